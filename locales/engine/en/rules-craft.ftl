rule-convention-title = A house convention is broken
rule-convention-why = The team has stated its own rules under “conventions” in toolwright.yaml: a language, a prefix for skill names, or metadata that each skill carries.
rule-convention-bad =
    conventions: {"{"}language: en{"}"}
    description: 汇总本周任务。
rule-convention-good =
    conventions: {"{"}language: en{"}"}
    description: Sums up the week’s tasks.

rule-upload-refused-title = An upload would be refused
rule-upload-refused-why = claude.ai and Anthropic’s API take only the specification’s six fields, an ASCII name without “claude” or “anthropic”, no tags in the description, and 30 MB. This is checked when “targets” in toolwright.yaml lists “upload”.
rule-upload-refused-bad =
    name: claude-fares
    argument-hint: route
rule-upload-refused-good = name: fares

rule-price-as-argument-title = A price is read as an argument
rule-price-as-argument-why = In a skill’s instructions, Claude Code replaces $0, $1 and so on with the words that the skill was started with. It does so inside a price too, unless a backslash comes first.
rule-price-as-argument-bad = Each extra bag costs $1.50.
rule-price-as-argument-good = Each extra bag costs \$1.50.

rule-description-cut-title = The host cuts the description
rule-description-cut-why = Claude Code lists only the first 1,536 characters of “description” and “when_to_use” together. Triggers past that point have no effect.
rule-description-cut-bad =
    description: (900 characters)
    when_to_use: (900 characters)
rule-description-cut-good =
    description: (300 characters)
    when_to_use: (200 characters)

rule-description-length-title = The description is too short or too long
rule-description-length-why = A few words cannot say both what and when, and every conversation pays for a long description. In Chinese, 50 to 200 characters is the advice.
rule-description-length-bad = description: Refunds.
rule-description-length-good = description: Refunds an unused ticket. Use when a traveller cancels a trip.

rule-description-no-trigger-title = The description does not say when
rule-description-no-trigger-why = The model chooses a skill by its description alone. Without the situations that call for it, the skill is passed over.
rule-description-no-trigger-bad = description: Works out the fees for checked bags on any route.
rule-description-no-trigger-good = description: Works out the fees for checked bags. Use when a traveller asks what luggage costs.

rule-description-no-function-title = The description does not say what
rule-description-no-function-why = A trigger alone leaves the model to guess whether the skill can do what is asked.
rule-description-no-function-bad = description: Use when a traveller asks about their luggage.
rule-description-no-function-good = description: Works out the fees for checked bags. Use when a traveller asks what luggage costs.

rule-description-pronoun-title = The description speaks as “I” or to “you”
rule-description-pronoun-why = It is placed among the model’s own instructions, where “I” and “you” could be the model, the user or the skill. Quoted requests and “use when you…” are fine.
rule-description-pronoun-bad = description: I can help you book a flight.
rule-description-pronoun-good = description: Books a flight.

rule-similar-skill-title = A close neighbour, and no “not for”
rule-similar-skill-why = Two skills that are described in the same words compete for the same requests. Saying what each is not for settles it.
rule-similar-skill-bad = description: Changes a booked flight. Use when plans change.
rule-similar-skill-good = description: Changes a booked flight. Use when plans change. Not for cancelling.

rule-body-too-long-title = The instructions are too long
rule-body-too-long-why = They are loaded whole on each use, and Claude Code keeps only their first 5,000 tokens after compaction. Stay within 5,000 tokens and 500 lines, or 3,800 Chinese characters.
rule-body-too-long-bad =
    ## Fees by route
    (600 lines of tables)
rule-body-too-long-good = For the fees on a route, read [the fee tables](references/fees.md).

rule-many-jobs-title = One skill has several jobs
rule-many-jobs-why = A catch-all has no clear trigger, and each use loads the instructions for all of its other jobs.
rule-many-jobs-bad =
    name: utils
    description: Handles refunds, reports and various other tasks.
rule-many-jobs-good =
    name: refund-a-ticket
    description: Refunds an unused ticket.

rule-link-absolute-title = A link works on one computer only
rule-link-absolute-why = A path that starts at a home folder or a drive leads nowhere for anyone else.
rule-link-absolute-bad = See [the fees](/Users/me/fees.md).
rule-link-absolute-good = See [the fees](references/fees.md).

rule-link-outside-title = A link leaves the skill
rule-link-outside-why = A skill is shared as one folder, and what lies outside stays behind. A link to another of the project’s skills is fine, unless skills are uploaded.
rule-link-outside-bad = See [the fees](../../docs/fees.md).
rule-link-outside-good = See [the fees](references/fees.md).

rule-file-unmentioned-title = A file is not mentioned in the instructions
rule-file-unmentioned-why = The model opens what SKILL.md points to. A file that only another file links to is more than one level deep and often read in part, and one with no link is never read.
rule-file-unmentioned-bad = SKILL.md -> references/index.md -> references/fees.md
rule-file-unmentioned-good = SKILL.md -> references/fees.md

rule-parameter-undescribed-title = A parameter has no description
rule-parameter-undescribed-why = A name and a type rarely tell the model the format, the unit or where to get the value.
rule-parameter-undescribed-bad = flight: {"{"}type: string{"}"}
rule-parameter-undescribed-good = flight: {"{"}type: string, description: A flight number such as TW101{"}"}

rule-example-invalid-title = An example does not fit
rule-example-invalid-why = The model copies a schema’s examples, and Anthropic refuses those that do not fit. A sample call that does not fit never reaches what it was meant to test.
rule-example-invalid-bad = adults: {"{"}type: integer, examples: [two]{"}"}
rule-example-invalid-good = adults: {"{"}type: integer, examples: [2]{"}"}

rule-name-vague-title = The name is vague
rule-name-vague-why = Where tools load by search, the name is all that the model sees at first.
rule-name-vague-bad = name: process_data
rule-name-vague-good = name: refund_ticket

rule-name-clash-title = Two names mean the same
rule-name-clash-why = Names that differ only by a synonym, word order or letter case leave the model to pick at random.
rule-name-clash-bad = get_fare, fetch_fare
rule-name-clash-good = get_published_fare, get_client_fare

rule-similar-tool-title = A similar tool, and no “when not to use”
rule-similar-tool-why = Tools that are described in the same words get each other’s calls. Say when this one is wrong, and which to use then.
rule-similar-tool-bad = does: Returns the fare of a flight.
rule-similar-tool-good =
    does: Returns the fare of a flight.
    not_for: [{"{"}when: The client has a contract, instead: get_client_fare{"}"}]

rule-error-no-next-step-title = An error gives no next step
rule-error-no-next-step-why = A model that is told only what went wrong repeats the call, or gives up.
rule-error-no-next-step-bad = SEAT_TAKEN: {"{"}message: The seat is taken{"}"}
rule-error-no-next-step-good = SEAT_TAKEN: {"{"}message: The seat is taken, next: Offer another free seat{"}"}

rule-list-unpaged-title = A list has no paging
rule-list-unpaged-why = A list that is short in a test may have thousands of items in use, and all of them enter the context.
rule-list-unpaged-bad = name: list_bookings
rule-list-unpaged-good =
    name: list_bookings
    output: {"{"}page: {"{"}list: bookings, size: 20{"}"}{"}"}

rule-result-no-id-title = The result has no id
rule-result-no-id-why = To act on what a tool found or made, the model must be able to name it in the next call.
rule-result-no-id-bad = keep: [bookings.passenger]
rule-result-no-id-good = keep: [bookings.id, bookings.passenger]

rule-write-unsafe-retry-title = A write is not safe to try again
rule-write-unsafe-retry-why = After a timeout, nobody knows whether the call took effect. Without an idempotency key or a tool to check with, a second try may pay or book twice.
rule-write-unsafe-retry-bad = behavior: {"{"}read_only: false{"}"}
rule-write-unsafe-retry-good = behavior: {"{"}read_only: false, idempotency_key: request_id{"}"}

rule-strict-refused-title = A provider’s strict mode would refuse the input
rule-strict-refused-why = Strict modes need every object closed and take only some keywords; OpenAI’s also needs every parameter required. This is checked when “targets” in toolwright.yaml lists “openai-strict” or “anthropic-strict”.
rule-strict-refused-bad =
    type: object
    properties: {"{"}seat: {"{"}type: string{"}"}{"}"}
rule-strict-refused-good =
    type: object
    properties: {"{"}seat: {"{"}type: string{"}"}{"}"}
    required: [seat]
    additionalProperties: false

rule-gemini-refused-title = Gemini would refuse the tool
rule-gemini-refused-why = Gemini has narrower rules for names, and its “parameters” form lacks references, constants and exclusive bounds. This is checked when Gemini is the host, or “targets” in toolwright.yaml lists “gemini”.
rule-gemini-refused-bad = adults: {"{"}type: integer, exclusiveMinimum: 0{"}"}
rule-gemini-refused-good = adults: {"{"}type: integer, minimum: 1{"}"}

rule-schema-too-large-title = The schema is too large for Codex
rule-schema-too-large-why = Codex drops every description from a schema of over 5,000 bytes. This is checked when Codex is the host, or “targets” in toolwright.yaml lists “codex”.
rule-schema-too-large-bad = One tool with 60 described parameters
rule-schema-too-large-good = Three tools, each with the parameters of one task

rule-permission-never-matches-title = A permission rule can never match
rule-permission-never-matches-why = Claude Code skips a rule that is malformed or names no tool. A skipped deny rule looks like protection and gives none.
rule-permission-never-matches-bad = "deny": ["Bash:*", "Write(docs/**)"]
rule-permission-never-matches-good = "deny": ["Bash", "Edit(docs/**)"]

rule-hook-never-matches-title = A hook’s matcher can never match
rule-hook-never-matches-why = A matcher is a list of exact tool names, or else a regular expression. If it fits no tool, the hook never runs, and nothing says so.
rule-hook-never-matches-bad = "matcher": "mcp__fares"
rule-hook-never-matches-good = "matcher": "mcp__fares__.*"

rule-too-many-skills-title = Too many skills are enabled
rule-too-many-skills-why = Somewhere between 20 and 50 skills, the model starts to choose badly and hosts start to drop descriptions. The limit is 50, or “conventions.max_skills” in toolwright.yaml.
rule-too-many-skills-bad = 80 skills, all on
rule-too-many-skills-good = 25 skills on, and the rest off or started by hand

rule-listing-full-title = The host’s list of skills is full
rule-listing-full-why = In a 200,000-token window, Claude Code gives its list of skills 8,000 characters and then lists skills by name only, the least used first. Codex shortens every description. A skill without its description is seldom picked.
rule-listing-full-bad = 15 skills with descriptions of 800 characters
rule-listing-full-good = 15 skills with descriptions of 300 characters

rule-budget-exceeded-title = A budget is exceeded
rule-budget-exceeded-why = A budget that toolwright.yaml states fails the check when it is exceeded, so that growth is noticed before it is merged. Personal skills are not counted.
rule-budget-exceeded-bad =
    budgets: {"{"}tool: 300{"}"}
    (a tool of 450 tokens)
rule-budget-exceeded-good =
    budgets: {"{"}tool: 300{"}"}
    (a tool of 280 tokens)
