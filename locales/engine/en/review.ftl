## Skills and tools

review-cut-text = YAML reads “{ $lost }” as a comment, so the model never sees it. If it is part of the text, put the whole text in quotes.
review-missing-tool = This project has no tool named “{ $name }”.

## Skills

review-name-missing = The skill has no name. Some hosts use the folder’s, and others refuse the skill.
review-name-not-folder = The skill is named “{ $name }”, but its folder is “{ $folder }”. The two must be the same.
review-skill-duplicate = { $other } is also named “{ $name }”. A host loads only one of the two.
review-skill-description-missing = The skill has no description, so the model cannot tell when to use it, and most hosts skip it.
review-description-too-long = The description has { $length } characters. The specification allows { $limit }: an upload refuses more, and Codex cuts it.
review-compatibility-too-long = The compatibility note has { $length } characters. The limit is { $limit }.
review-list-for-text = “{ $field }” must be text, but YAML reads this as a list. Text in square brackets needs quotes.
review-group-for-text = “{ $field }” must be text, but YAML reads this as a group of named values. Text with braces or colons needs quotes.
review-scalar-for-text = “{ $field }” must be text, but without quotes YAML reads this as a number, or as true or false.
review-not-texts = “{ $field }” must be text, or a list of texts.
review-body-empty = The skill has no instructions, so using it tells the model nothing.
review-missing-file = The link leads to { $target }, and the skill has no such file.
review-missing-skill = This project has no skill named “{ $name }”.

## Tools

review-prefixed-name = The host calls this tool { $name }, which has { $length } characters. The limit is { $limit }. Shorten the tool’s name or the server’s.
review-tool-duplicate = { $other } is also named “{ $name }”. Providers refuse two tools with one name.
review-tool-description-missing = The description does not say what the tool does, so the model has only the name to go by.
review-root-union = The input has “{ $keyword }” at its top level, which providers refuse. List all the parameters in one object, and add a rule for those that must go together.
review-input-not-object = The input must have the type “object”, with its parameters under “properties”. Providers refuse anything else.
review-property-key = Anthropic refuses the parameter name “{ $name }”, and Claude Code drops the tool. Use up to { $limit } of the letters a–z and A–Z, digits, underscores, dots and hyphens.
review-required-unknown = “{ $name }” is required, but there is no such parameter, so the model cannot know what to send.
review-default =
    The default of “{ $name }”, { $value }, { $keyword ->
        [type] is not of the parameter’s type
        [enum] is not one of its options
        [minimum] is below its minimum
        [maximum] is above its maximum
        [minLength] is too short
        [maxLength] is too long
        [pattern] does not match its pattern
        [format] is not in its format
       *[other] breaks its “{ $keyword }” limit
    }.
review-choice-empty = “{ $name }” is a choice with no options, so no value can pass.
review-error-undeclared = The error { $code } is not among the tool’s errors, so the model gets no message and no next step.
review-unreachable-mock = This answer is never given, because answer { $number } above it matches every call.
review-policy-no-effect = This policy does nothing. Make it ask, block, or set a value.
review-policy-unknown-input = This policy sets “{ $name }”, but the tool has no such parameter.
review-idempotency-key = The idempotency key “{ $name }” is not one of the tool’s parameters, so a retry could take effect twice.
review-page-not-read-only = Each page calls the tool again, so only a read-only tool can be paged.
review-page-offset-taken = Paging adds a parameter named “{ $name }”, and the tool already has one. Rename it, or let the backend do the paging.

## Schemas

review-schema-reference = A reference ($ref) in “{ $name }” cannot be followed. It must point inside the same schema, as nothing is fetched. ({ $detail })
review-schema-parameter = “{ $name }” must be a group of settings, such as “type: string”, and not just { $value }.
review-schema-type = “{ $name }” has the type { $value }, which does not exist. Use string, integer, number, boolean, object, array or null.
review-schema-required = In “{ $name }”, “required” must list parameter names, each once. It belongs to the object that holds them.
review-schema-pattern = The pattern of “{ $name }” is not a valid regular expression: { $value }
review-schema-list = In “{ $name }”, “{ $keyword }” must be a list with valid items, and not { $value }.
review-schema-number = In “{ $name }”, “{ $keyword }” must be a number, without quotes or a unit, and not { $value }.
review-schema-count = In “{ $name }”, “{ $keyword }” must be a whole number of 0 or more, and not { $value }.
review-schema-text = In “{ $name }”, “{ $keyword }” must be text, and not { $value }.
review-schema-group = In “{ $name }”, “{ $keyword }” must be a group of named values, and not { $value }.
review-schema-other = In “{ $name }”, JSON Schema 2020-12 does not allow { $value } for “{ $keyword }”.

## Fixes

review-fix-set-name = Name it { $name }
review-fix-type-object = Set the type to object
review-fix-require = Require { $name } instead
review-fix-unrequire = Stop requiring { $name }
