## Skills

review-upload-field = An upload is refused for the field “{ $field }”. Remove it, or move it under “metadata”.
review-upload-host-field = Claude Code knows the field “{ $field }”, but an upload is refused for it.
review-upload-reserved = An upload is refused if its name contains “{ $word }”.
review-upload-ascii = An upload’s name may have only the letters a–z, digits and hyphens.
review-upload-tag = An upload is refused for the tag { $tag } in its description. Write it without angle brackets.
review-upload-size = An upload may be { $limit } MB at most, and this skill’s files add up to more.
review-description-short =
    The description is too short to say both what the skill does and when to use it.{ $language ->
        [en] {""}
       *[other] {" "}Aim for 50 to 200 Chinese characters.
    }
review-description-long = The description has { $length } characters, and every conversation pays for them. In Chinese, aim for { $limit } at most.
review-description-cut = The description and “when to use” are together longer than the host lists, so the model never sees their end.
review-price-as-argument =
    Claude Code replaces the “{ $placeholder }” in this price with a word of the skill’s arguments.{ $others ->
        [0] {""}
        [one] {" "}The same goes for 1 more price.
       *[other] {" "}The same goes for { $others } more prices.
    }
review-fix-escape-prices = Put a backslash before each price
review-no-trigger = The description does not say when to use the skill. Add a sentence such as “Use when the user asks for…”.
review-no-function = The description says when to use the skill, but not what it does. Start with that.
review-pronoun = The description says “{ $words }”, and the model cannot tell who is speaking. Write in the third person: “Books a flight”.
review-similar-skill = “{ $other }” is described in much the same words, so the model may pick the wrong one. Add what this skill is not for.
review-body-lines = The instructions have { $length } lines, all loaded on each use. Keep them within { $limit }, and move details to references/.
review-body-characters = The instructions have { $length } Chinese characters, all loaded on each use. Keep them within { $limit }, and move details to references/.
review-body-tokens = The instructions take { $about }{ $tokens } tokens, all loaded on each use. Keep them within { $limit }, and move details to references/.
review-many-jobs = “{ $words }” suggests several jobs in one skill. Make one skill for each, so that each has a clear trigger.
review-link-absolute = The link to { $target } works on one computer only. Put the file in the skill, and link to it from there.
review-link-outside = The link to { $target } leaves the skill, so it breaks when the skill is shared alone.
review-file-unmentioned =
    The instructions never mention { $file }{ $others ->
        [0] {""}
        [one] {" "}or one other file
       *[other] {" "}or { $others } other files
    }. The model finds such a file only by way of another, or never. Link to it and say when to open it, or remove it.

## Conventions

review-convention-english = This project’s conventions ask for names and descriptions in English.
review-convention-chinese = This project’s conventions ask for descriptions in Chinese.
review-convention-prefix = This project’s conventions ask for skill names that start with “{ $prefix }”.
review-convention-metadata = This project’s conventions ask for “{ $key }” in each skill’s metadata.

## Tools

review-parameter-undescribed =
    { $count ->
        [one] The parameter { $names } has no description
       *[other] The parameters { $names } have no description
    }, so the model must guess what to send.
review-example = The example { $value } does not fit “{ $name }”. The model will copy it, and be refused.
review-sample =
    The sample call “{ $sample }” { $problem ->
        [missing] lacks the required “{ $name }”
        [value] has a value for “{ $name }” that does not fit
       *[whole] does not fit the input
    }, so it cannot end as expected.
review-name-vague = “{ $name }” does not say what the tool acts on. Use a verb and its object, such as refund_ticket.
review-name-clash = “{ $name }” and “{ $other }” mean the same to a model. Merge the tools, or put the difference in the names.
review-similar-tool = “{ $other }” is described in much the same words, so the model may pick the wrong one. Say when not to use this tool.
review-error-no-next-step = The error { $code } does not say what to do next, so the model will repeat the call or give up.
review-list-unpaged = Nothing limits how long this list can be, and one long result can crowd out the conversation. Add paging, or a parameter for the limit.
review-result-no-id = The result has no id, so the model cannot name what it got in a later call.
review-write-unsafe-retry = If this call times out, trying again could do it twice. Add an idempotency key, or a tool that checks the outcome.
review-fix-idempotency-key = Declare { $name } as the idempotency key
review-fix-guard = Allow for calls that leave it out

## Providers

review-strict-open = { $provider }’s strict mode refuses “{ $name }”, which allows fields that it does not list. Set “additionalProperties” to false.
review-strict-optional = { $provider }’s strict mode refuses the optional “{ $name }”. Make it required, and let it be null.
review-strict-keyword = { $provider }’s strict mode refuses this “{ $keyword }” in “{ $name }”. Say it in the description, and enforce it with a rule.
review-strict-recursion = { $provider }’s strict mode refuses a schema that contains itself, as the one in “{ $name }” does.
review-strict-limit =
    The input has { $count } { $what ->
        [options] options
        [levels] levels
        [optional] optional parameters
        [unions] parameters of more than one type
       *[parameters] parameters
    }. { $provider }’s strict mode takes { $limit } at most.
review-gemini-tool-name = Gemini refuses a tool whose name does not start with a letter or an underscore.
review-gemini-name = Gemini refuses the parameter name “{ $name }”. Use letters, digits and underscores, with no digit first.
review-gemini-keyword =
    Gemini’s “parameters” form refuses this “{ $keyword }” in “{ $name }”. { $keyword ->
        [const] Use a choice with one option.
        [exclusiveMinimum] Use a plain minimum.
        [exclusiveMaximum] Use a plain maximum.
        [enum] Its options must be text.
        [type] It takes one type only.
        [oneOf] Use “anyOf”.
       *[other] Write the schema out without it.
    }
review-codex-schema = The input schema is so large that Codex drops the description of every parameter.

## Settings

review-permission-malformed = “{ $rule }” is not a rule, and has no effect. Write a tool’s name, with any pattern in round brackets: Bash(make *).
review-permission-field = “{ $rule }” is ignored, as a rule cannot name the tool’s main field. Write { $meant }.
review-permission-colon = “{ $rule }” looks for a real colon, as “:*” is a wildcard only at the end. Use a space in place of the colon.
review-permission-write = “{ $rule }” is ignored, as paths are checked only for Read and Edit. Write { $meant }, which covers this tool too.
review-permission-specifier = “{ $rule }” is skipped, as settings cannot look at an MCP tool’s input. Use a policy in the contract.
review-permission-wide = “{ $rule }” allows nothing. A wildcard in an allow rule must follow a server’s name: mcp__server__*.
review-settings-misnamed = No tool is called “{ $name }”, so this never matches. Did you mean { $meant }?
review-settings-no-tool = “{ $name }” matches none of this server’s tools.
review-hook-server = The matcher “{ $name }” is a server’s name, and matches no tool. For all of its tools, write { $meant }
review-hook-pattern = The matcher “{ $name }” is not a valid regular expression. For “any text”, write a dot before the star.
review-hook-rule = The matcher “{ $name }” is written like a permission rule, but it sees only the tool’s name. Write { $meant }, and put the rule in the hook’s “if”.

## The project

review-too-many-skills = { $count } skills are enabled. Past { $limit }, the model picks the wrong one more often. Turn off those that this project does not need.
review-listing-full =
    { $count ->
        [one] The host’s list of skills is full, so 1 skill loses its description, or part of it.
       *[other] The host’s list of skills is full, so { $count } skills lose their description, or part of it.
    } This may hit { $name }. Shorten descriptions, or turn off skills that this project does not need.
review-budget =
    { $budget ->
        [startup] What loads at start-up takes
        [tool] This tool’s definition takes
        [skill_listing] This skill’s entry in the listing takes
       *[skill_body] This skill’s instructions take
    } { $about }{ $tokens } tokens. The budget in toolwright.yaml is { $limit }.

## The shape of settings

review-settings-key = “{ $key }” is skipped. It must be spelt “{ $meant }”.
review-settings-not-list = “{ $key }” must be a list, in square brackets. As it is, it does nothing.
review-settings-mode = { $mode } is not a permission mode, so the default one applies.
review-hook-no-list = This entry has no “hooks” list, so nothing runs. The matcher stands beside that list, and each hook inside it.
review-permission-domain = “{ $rule }” matches no page. Name only the site: WebFetch(domain:example.com).
review-permission-blank = “{ $rule }” holds a no-break space, which does not match an ordinary one. Type the space again.
