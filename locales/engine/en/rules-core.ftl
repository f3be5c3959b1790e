rule-not-utf8-title = The file is not UTF-8
rule-not-utf8-why = Hosts read files as UTF-8, so text in another encoding reaches the model garbled, or not at all. Toolwright never rewrites such a file.
rule-not-utf8-bad = SKILL.md, saved as GBK or UTF-16
rule-not-utf8-good = SKILL.md, saved as UTF-8

rule-unreadable-title = The file cannot be read
rule-unreadable-why = The system refuses to open the file or folder, so a host that runs as you cannot load it either.
rule-unreadable-bad = SKILL.md, which only another account may read
rule-unreadable-good = SKILL.md, which your account may read

rule-too-large-title = The file or skill is too large
rule-too-large-why = A huge file, or a skill with thousands of files, is usually data or a build folder that got in by mistake. It is not read in full.
rule-too-large-bad = SKILL.md, with a year of bookings pasted in
rule-too-large-good = SKILL.md, with a link to assets/bookings.csv

rule-broken-link-title = A symbolic link leads nowhere
rule-broken-link-why = The link’s target is gone, or the link leads back to itself. Hosts skip it without a word.
rule-broken-link-bad = {"."}claude/skills/fares -> ../../deleted/fares
rule-broken-link-good = {"."}claude/skills/fares -> ../../skills/fares

rule-newer-format-title = The file is from a newer Toolwright
rule-newer-format-why = This version could misread the file, so it leaves it untouched. Update Toolwright, and change the number only if it is a slip.
rule-newer-format-bad = format: 2
rule-newer-format-good = format: 1

rule-full-width-colon-title = A full-width colon follows a key
rule-full-width-colon-why = YAML knows only the ASCII colon. With a full-width one the field does not exist, and the file may not load.
rule-full-width-colon-bad = name：weekly-report
rule-full-width-colon-good = name: weekly-report

rule-space-after-colon-title = No space follows a colon
rule-space-after-colon-why = Without an ordinary space after the colon, YAML reads the key and its value as one word.
rule-space-after-colon-bad = name:weekly-report
rule-space-after-colon-good = name: weekly-report

rule-unquoted-colon-title = Text with a colon needs quotes
rule-unquoted-colon-why = YAML takes a colon and a space for the start of another field, so strict hosts refuse the file.
rule-unquoted-colon-bad = description: Covers: fees and refunds
rule-unquoted-colon-good = description: "Covers: fees and refunds"

rule-unquoted-text-title = Text with special marks needs quotes
rule-unquoted-text-why = At the start of a value, brackets, braces, stars and quotation marks have a meaning in YAML.
rule-unquoted-text-bad = argument-hint: [from] [to]
rule-unquoted-text-good = argument-hint: "[from] [to]"

rule-yaml-indent-title = A line is wrongly indented
rule-yaml-indent-why = Indentation tells YAML what belongs to what. Only spaces count, and a line that continues a text must be indented.
rule-yaml-indent-bad =
    description: Explains fares
    and change fees.
rule-yaml-indent-good =
    description: Explains fares
      and change fees.

rule-yaml-syntax-title = The YAML is not valid
rule-yaml-syntax-why = The file cannot be parsed, so it does not load. Other checks wait until this is mended.
rule-yaml-syntax-bad = description: "Explains fares.
rule-yaml-syntax-good = description: "Explains fares."

rule-missing-field-title = A required field is missing
rule-missing-field-why = Without this field, the part of the file around it cannot be used.
rule-missing-field-bad =
    rules:
      - error: NO_SUCH_SEAT
rule-missing-field-good =
    rules:
      - check: input.seat != "13A"
        error: NO_SUCH_SEAT

rule-field-type-title = A field holds the wrong kind of value
rule-field-type-why = Each field takes one kind of value, such as text, a list or a switch. Anything else is refused or ignored.
rule-field-type-bad = user-invocable: sometimes
rule-field-type-good = user-invocable: false

rule-unknown-field-title = A field has no effect
rule-unknown-field-why = Nothing reads this key, so what it says does not happen. Start a key of your own with “x-”.
rule-unknown-field-bad =
    behavior:
      readonly: true
rule-unknown-field-good =
    behavior:
      read_only: true

rule-name-invalid-title = The name is not allowed
rule-name-invalid-why = A name has 1 to 64 characters: for a skill, lowercase letters, digits and single hyphens; for a tool, ASCII letters, digits, underscores and hyphens. Others are refused.
rule-name-invalid-bad = name: Weekly Report
rule-name-invalid-good = name: weekly-report

rule-name-duplicate-title = Two items share a name
rule-name-duplicate-why = Providers refuse two tools with one name, and a host loads only one of two such skills. An exact copy of a skill is not reported.
rule-name-duplicate-bad =
    flights.tool.yaml  name: search
    hotels.tool.yaml   name: search
rule-name-duplicate-good =
    flights.tool.yaml  name: search_flights
    hotels.tool.yaml   name: search_hotels

rule-description-missing-title = There is no description
rule-description-missing-why = The model chooses by description. Most hosts skip a skill that has none, and a tool is left with only its name.
rule-description-missing-bad = description:
rule-description-missing-good = description: Explains fares. Use when asked about a fee.

rule-cut-by-comment-title = A # cuts the text short
rule-cut-by-comment-why = In unquoted text, a space and a # start a comment. The file loads, and the model never sees the rest of the line.
rule-cut-by-comment-bad = description: Posts to the #sales channel
rule-cut-by-comment-good = description: "Posts to the #sales channel"

rule-missing-tool-title = A tool that is named does not exist
rule-missing-tool-why = The model is sent to a tool that the project lacks, so it guesses or gives up. A host’s own tools, and other servers’, are not reported.
rule-missing-tool-bad = Call the `hold_saet` tool.
rule-missing-tool-good = Call the `hold_seat` tool.

rule-skill-file-name-title = The main file is not named SKILL.md
rule-skill-file-name-why = Hosts look for exactly this name, in capitals, and do not find the skill under another.
rule-skill-file-name-bad = fare-rules/skill.md
rule-skill-file-name-good = fare-rules/SKILL.md

rule-frontmatter-title = The frontmatter is missing or broken
rule-frontmatter-why = Hosts read the name and description from a block that starts on line 1 and stands between two lines of three hyphens.
rule-frontmatter-bad =
    name: fare-rules
    description: Explains fares.
rule-frontmatter-good =
    ---
    name: fare-rules
    description: Explains fares.
    ---

rule-byte-order-mark-title = The file starts with a byte-order mark
rule-byte-order-mark-why = Some editors put this invisible mark before the first line. Some hosts then miss the frontmatter, and skip the skill.
rule-byte-order-mark-bad = SKILL.md, saved as “UTF-8 with BOM”
rule-byte-order-mark-good = SKILL.md, saved as “UTF-8”

rule-name-missing-title = The skill has no name
rule-name-missing-why = The specification requires a name. Some hosts use the folder’s, and others refuse the skill.
rule-name-missing-bad = description: Explains fares.
rule-name-missing-good =
    name: fare-rules
    description: Explains fares.

rule-name-not-folder-title = The name differs from the folder’s
rule-name-not-folder-why = Some hosts go by the name and some by the folder, so the skill is called one thing here and another there.
rule-name-not-folder-bad = fares/SKILL.md  name: fare-rules
rule-name-not-folder-good = fare-rules/SKILL.md  name: fare-rules

rule-description-too-long-title = The description is over the limit
rule-description-too-long-why = The specification allows 1,024 characters. A longer description is refused or cut.
rule-description-too-long-bad = description: Explains fares. First ask for… (every step follows)
rule-description-too-long-good = description: Explains fares. Use when asked about a fee.

rule-compatibility-too-long-title = The compatibility note is over the limit
rule-compatibility-too-long-why = The specification allows 500 characters. Say what the skill needs, and keep how to install it in the instructions.
rule-compatibility-too-long-bad = compatibility: First download… (a whole installation guide)
rule-compatibility-too-long-good = compatibility: Needs Python 3 and git.

rule-misspelt-field-title = A field’s name is misspelt
rule-misspelt-field-why = Hosts ignore keys that they do not know, so a near miss does nothing. For the name or description, the skill may not load. In a contract, a misspelt rule or policy would let through the calls that it is there to stop.
rule-misspelt-field-bad = allowed_tools: Read
rule-misspelt-field-good = allowed-tools: Read

rule-body-empty-title = The skill has no instructions
rule-body-empty-why = The model chooses the skill, loads it, and learns nothing.
rule-body-empty-bad = (nothing after the frontmatter)
rule-body-empty-good =
    1. Ask for the ticket number.
    2. Quote the change fee.

rule-missing-file-title = A link leads to no file
rule-missing-file-why = The model tries to read the file, fails, and goes on without it. Links that leave the skill are not followed.
rule-missing-file-bad = See [the fees](fees.md)
rule-missing-file-good = See [the fees](references/fees.md)

rule-missing-skill-title = A skill that is named does not exist
rule-missing-skill-why = The model is told to use a skill that the project lacks, often one that was renamed or removed.
rule-missing-skill-bad = Use the `refunds` skill.
rule-missing-skill-good = Use the `refund-a-ticket` skill.

rule-name-too-long-with-prefix-title = The name is too long with its prefix
rule-name-too-long-with-prefix-why = Claude Code and Codex put the server’s name before the tool’s, and the whole may have only 64 characters.
rule-name-too-long-with-prefix-bad = mcp__airline_booking_desk__search_flights_by_route_date_and_cabin_class
rule-name-too-long-with-prefix-good = mcp__airline__search_flights

rule-input-not-object-title = The input is not an object
rule-input-not-object-why = Providers accept only a group of named parameters, even for a tool that takes one value.
rule-input-not-object-bad =
    input:
      type: string
rule-input-not-object-good =
    input:
      type: object
      properties:
        flight: {"{"}type: string{"}"}

rule-input-root-union-title = The input has alternatives at its top
rule-input-root-union-why = Providers refuse anyOf, oneOf and allOf at the top of an input. List every parameter, and let a rule say which go together.
rule-input-root-union-bad =
    input:
      oneOf:
        - required: [ticket]
        - required: [email]
rule-input-root-union-good =
    rules:
      - check: input.ticket is defined or input.email is defined

rule-schema-invalid-title = The schema is not valid
rule-schema-invalid-why = Providers refuse a schema that is not JSON Schema 2020-12, and with it the whole request. A $ref must stay inside the schema.
rule-schema-invalid-bad = seats: {"{"}type: int{"}"}
rule-schema-invalid-good = seats: {"{"}type: integer{"}"}

rule-property-key-title = A parameter’s name is refused
rule-property-key-why = Anthropic allows up to 64 ASCII letters, digits, underscores, dots and hyphens. Claude Code drops a tool with any other name.
rule-property-key-bad = flight number: {"{"}type: string{"}"}
rule-property-key-good = flight_number: {"{"}type: string{"}"}

rule-required-unknown-title = A required name is not a parameter
rule-required-unknown-why = The model must send a value that nothing describes, so its calls fail.
rule-required-unknown-bad =
    required: [flight_no]
    properties:
      flight: {"{"}type: string{"}"}
rule-required-unknown-good =
    required: [flight]
    properties:
      flight: {"{"}type: string{"}"}

rule-default-invalid-title = A default does not fit its parameter
rule-default-invalid-why = The default is filled in when the model leaves the parameter out, and the call then fails through no fault of the model’s.
rule-default-invalid-bad = minutes: {"{"}maximum: 30, default: 60{"}"}
rule-default-invalid-good = minutes: {"{"}maximum: 30, default: 15{"}"}

rule-choice-empty-title = A choice has no options
rule-choice-empty-why = No value can pass, so every call that gives this parameter fails.
rule-choice-empty-bad = cabin: {"{"}enum: []{"}"}
rule-choice-empty-good = cabin: {"{"}enum: [economy, business]{"}"}

rule-error-undeclared-title = An error is used but not declared
rule-error-undeclared-why = The model gets a bare code, with no message and no next step.
rule-error-undeclared-bad =
    rules:
      - check: input.seat != "13A"
        error: NO_SUCH_SEAT
    errors: {"{}"}
rule-error-undeclared-good =
    errors:
      NO_SUCH_SEAT:
        message: There is no such seat.
        next: Pick one from get_seat_map.

rule-unreachable-mock-title = A mock answer is never given
rule-unreachable-mock-why = The first answer that matches is used, so nothing below one without a condition is reached.
rule-unreachable-mock-bad =
    - result: {"{"}held: true{"}"}
    - when: input.seat == "2B"
      error: SEAT_TAKEN
rule-unreachable-mock-good =
    - when: input.seat == "2B"
      error: SEAT_TAKEN
    - result: {"{"}held: true{"}"}

rule-policy-no-effect-title = A policy does nothing
rule-policy-no-effect-why = It neither asks, blocks nor sets a value, so the calls that it was meant to catch go through.
rule-policy-no-effect-bad = - when: input.amount > 500
rule-policy-no-effect-good =
    - when: input.amount > 500
      then: ask

rule-policy-unknown-input-title = A policy sets a parameter that does not exist
rule-policy-unknown-input-why = The value that was meant to be limited is left as the model sent it.
rule-policy-unknown-input-bad =
    - when: input.minutes > 30
      set: {"{"}mins: 30{"}"}
rule-policy-unknown-input-good =
    - when: input.minutes > 30
      set: {"{"}minutes: 30{"}"}

rule-idempotency-key-unknown-title = The idempotency key is not a parameter
rule-idempotency-key-unknown-why = No call carries the key, so a retry cannot be told from a new request and may take effect twice.
rule-idempotency-key-unknown-bad =
    idempotency_key: request
    # The parameter is request_id.
rule-idempotency-key-unknown-good = idempotency_key: request_id

rule-page-not-read-only-title = A tool that writes is paged
rule-page-not-read-only-why = Each page calls the tool again, which would repeat its effect.
rule-page-not-read-only-bad =
    output:
      page: {"{"}list: refunds, size: 20{"}"}
    behavior: {"{"}read_only: false{"}"}
rule-page-not-read-only-good =
    output:
      page: {"{"}list: refunds, size: 20{"}"}
    behavior: {"{"}read_only: true{"}"}

rule-page-offset-taken-title = Paging clashes with a parameter
rule-page-offset-taken-why = Paging adds a parameter named “offset”. If the tool has one of its own, the two cannot be told apart.
rule-page-offset-taken-bad =
    properties:
      offset: {"{"}type: integer{"}"}
rule-page-offset-taken-good =
    properties:
      utc_offset: {"{"}type: integer{"}"}

rule-expression-syntax-title = A condition or template cannot be read
rule-expression-syntax-why = It cannot be worked out, so every call that reaches it fails.
rule-expression-syntax-bad = check: input.cabin = "economy"
rule-expression-syntax-good = check: input.cabin == "economy"

rule-unknown-variable-title = A condition reads an unknown name
rule-unknown-variable-why = Only input, state and today can be read. A parameter starts with “input.”, and text needs quotes.
rule-unknown-variable-bad = check: amount > 0
rule-unknown-variable-good = check: input.amount > 0

rule-unknown-function-title = A condition uses an unknown function
rule-unknown-function-why = There is no filter, test or method of this name, so the call fails when it gets here.
rule-unknown-function-bad = check: input.seats | size > 0
rule-unknown-function-good = check: input.seats | length > 0

rule-unknown-input-title = A condition reads a parameter that does not exist
rule-unknown-input-why = No call has this value. Usually the name is misspelt, or the parameter was renamed.
rule-unknown-input-bad = check: input.ammount > 0
rule-unknown-input-good = check: input.amount > 0

rule-unguarded-optional-title = An optional parameter is read unguarded
rule-unguarded-optional-why = A call that leaves the parameter out fails here. Test that it is there first, or give it a default.
rule-unguarded-optional-bad = when: input.bags > 2
rule-unguarded-optional-good = when: input.bags is defined and input.bags > 2

rule-settings-syntax-title = The settings are not valid JSON
rule-settings-syntax-why = None of the file’s permission rules or hooks apply. JSON allows no comments and no trailing commas.
rule-settings-syntax-bad = {"{"}"permissions": {"{"}"deny": ["Bash",]{"}}"}
rule-settings-syntax-good = {"{"}"permissions": {"{"}"deny": ["Bash"]{"}}"}

rule-server-name-title = The host respells the server’s name
rule-server-name-why = Other characters than ASCII letters, digits, underscores and hyphens are replaced, so permission rules with the name as written never match.
rule-server-name-bad = server: booking desk
rule-server-name-good = server: booking_desk

rule-silence-unmatched-title = A silenced finding names no rule or item
rule-silence-unmatched-why = The entry silences nothing. Its rule or item is misspelt, or the item has been removed.
rule-silence-unmatched-bad =
    - rule: missing-files
      item: fare-rules
      reason: The build makes it.
rule-silence-unmatched-good =
    - rule: missing-file
      item: fare-rules
      reason: The build makes it.

rule-project-missing-title = The project’s folder is gone
rule-project-missing-why = It was moved or deleted, or its drive is not connected. Drafts are kept until it is back.
rule-project-missing-bad = The folder is on a drive that was unplugged.
rule-project-missing-good = The drive is connected, or the folder is opened in its new place.

rule-loose-draft-title = A draft belongs to no item
rule-loose-draft-why = The file has unsaved changes, but the skill that held it is gone, so no host would load it.
rule-loose-draft-bad = fare-rules/references/fees.md
rule-loose-draft-good =
    fare-rules/SKILL.md
    fare-rules/references/fees.md

rule-database-title = Toolwright’s database cannot be used
rule-database-why = Your files can still be edited and saved, but drafts, history and undo last only until Toolwright closes.
rule-database-bad = TOOLWRIGHT_HOME names a read-only folder.
rule-database-good = TOOLWRIGHT_HOME names a folder that you can write to.

## Backends and scenarios

rule-executor-incomplete-title = The real backend cannot be called
rule-executor-incomplete-why = It lacks a program, an address with a fixed host, or a server that .mcp.json has, or it would run the model’s text as code. Mocks still answer, but every live call fails.
rule-executor-incomplete-bad = url: api.example.com/holds
rule-executor-incomplete-good = url: https://api.example.com/holds
rule-secret-in-contract-title = A secret is written in the contract
rule-secret-in-contract-why = Contracts are committed and shared. A variable is filled in only when the call is made, and its value is kept out of traces. A contract with this finding is not exported to a repository.
rule-secret-in-contract-bad = Authorization: Bearer 8f2c41d9
rule-secret-in-contract-good = Authorization: Bearer ${"{"}BOOKING_TOKEN{"}"}
rule-scenario-missing-item-title = A step names a tool or skill that does not exist
rule-scenario-missing-item-why = The step cannot be taken, so the scenario fails.
rule-scenario-missing-item-bad = call: hold_seats
rule-scenario-missing-item-good = call: hold_seat
rule-scenario-unknown-step-title = A step uses a result that it cannot have
rule-scenario-unknown-step-why = An input can use only the calls before it. The calls of one parallel group are asked for together, so none of them has another’s result.
rule-scenario-unknown-step-bad = A step uses steps.hold.result, and the step “hold” comes after it.
rule-scenario-unknown-step-good = The step “hold” comes first.

rule-settings-shape-title = A rule or a hook is in the wrong shape
rule-settings-shape-why = The file is valid JSON, but this part is not where or how Claude Code looks for it, so it guards nothing.
rule-settings-shape-bad = "deny": "Bash(rm *)"
rule-settings-shape-good = "deny": ["Bash(rm *)"]
