## Why something is not exported

export-out-of-date = Files have changed since the preview. Look at it once more.
export-unsaved = { $name } has never been saved, so it is left out.
export-draft-differs = { $name } has unsaved edits. Its saved version is exported.
export-folder-taken = { $path } is left out: another chosen skill has the same name.
export-tool-has-errors = { $name } is left out of the tools: it has an error at { $path }, line { $line }.
export-skill-left-out = { $name } is left out. { $cause }
export-skill-undescribed = It has no description, and no agent loads a skill without one.
export-needs-folder = Choose a folder for the { $format } export.
export-wrong-kind = { $name } is not of a kind that the { $format } export takes.
export-plugin-in-project = A plugin needs a folder of its own. Here it would replace the project’s settings.
export-hook-has-errors = { $path } has an error. Fix it first: without it, the hook would leave a tool unguarded.
export-hooks-disabled = { $path } there has disableAllHooks set, so the hook will not run.
export-no-policies = None of the chosen tools has a policy, so there is nothing for a hook to do.
export-settings-broken = { $path } has an error at line { $line }. { $cause }
export-manifest-broken = { $path }, the list of what was exported there, cannot be read ({ $detail }). Mend it or delete it.
export-manifest-outside = { $path } lists { $file }, which is outside its folder. Mend it or delete it.
export-manifest-newer = { $path } was written by a newer Toolwright.

## What to do with the files

export-next-plugin = To install it, type “/plugin marketplace add { $folder }” in Claude Code, then “/plugin install { $name }@{ $marketplace }”.
export-next-plugin-serve = Its tools need the toolwright command on that computer, and answer from their mocks. Their names start with { $prefix }__.
export-next-plugin-rules = The project’s permission rules and hooks are not part of it. The contracts’ own rules and policies are.
export-next-zip = Upload each zip as it is, in claude.ai’s skill settings or through Anthropic’s API.
export-next-hook = The hook guards the tools of the MCP server called { $server }. It needs the toolwright command wherever Claude Code runs: without it, those tools are blocked.
export-next-hook-twice = It is meant for your real server. The simulator and “toolwright serve” apply the policies themselves, so with the hook in this project they apply twice.

## The exported hook at work

hook-bad-event = The call is blocked: the hook’s input is not JSON, or is over { $limit } MB ({ $detail }).
hook-wrong-event = The call is blocked: this hook answers only PreToolUse events that name a tool.
hook-unknown-tool = The call is blocked: the policies of { $name } are missing. Export the hook again.

## What was changed or lost of a tool

adapt-tool-name = The name { $from } is not accepted, so it is { $to }. Calls come back under that name.
adapt-parameter-name = The parameter { $from } is now { $to }, a name that is accepted. Your code must map it back.
adapt-root-union = The input was a choice between several sets of parameters. It is now one set, and the choice is no longer enforced.
adapt-flattened = { $names }: a choice between sets of fields became one set, and is no longer enforced.
adapt-merged = { $names }: the parts under allOf are merged into one.
adapt-inlined = { $names }: a shared definition ($ref) is written out in place.
adapt-one-of = { $names }: “exactly one of” (oneOf) became “any of” (anyOf).
adapt-too-deep = { $names }: it contains itself or is too large to write out, so from there the model sends JSON as text. Your code must parse it.
adapt-free-form = { $names }: a value of no fixed shape cannot be described, so the model sends JSON as text. Your code must parse it.
adapt-not-enforced = { $names }: { $keyword } is not accepted. The description says it instead, so nothing enforces it.
adapt-in-words = { $names }: { $keyword } is now said in the description.
adapt-dropped = { $names }: { $keyword } is not accepted, and is left out.
adapt-required = { $names }: was optional, and is now required but may be null. Your code must read null as not given.
adapt-closed = Fields that are not listed are now refused in: { $names }.
adapt-free-names = Its parameters have no fixed names, which Gemini cannot be told, so the model can send none. Put them inside one named parameter.
adapt-free-names-not-strict = Strict mode is off for this tool: its parameters have no fixed names, so the model could send none.
adapt-not-strict = Strict mode is off for this tool: it has { $count } { $what ->
        [parameters] fields
        [options] options
        [levels] levels of nesting
       *[characters] characters of names and options
    }, and the limit is { $limit }.
adapt-const = { $names }: a fixed value (const) became a choice of one.
adapt-bound = { $names }: { $keyword } became the nearest whole number that is allowed.
adapt-nullable = { $names }: that it may be null is now written as nullable.
adapt-deferred = It is loaded by search (defer_loading), so the request also needs a tool search tool.
adapt-no-checks = { $count ->
        [one] Its rule or policy has
       *[other] Its { $count } rules and policies have
    } no place in a definition. Your code must do the checking.
adapt-no-output = The shape of its result has no place in a definition.
adapt-no-imported = These imported fields have no place in this definition: { $fields }.
adapt-no-hints = It may be destructive, and a definition cannot say so. Your code must ask before it runs.
adapt-mcp-object = Its input now says that it is an object, as MCP requires.
adapt-mcp-output = The shape of its result is left out: older MCP clients take only an object there.
adapt-plugin-name-too-long = In the plugin it is called { $name }: { $length } characters, where { $limit } is the limit. Shorten its name or the server’s.
adapt-plugin-mocks = In the plugin its mocks answer. Its backend’s scripts and servers are not copied.
adapt-hook-rule-state = The rule “{ $check }” looks into the mocks’ lists, which a hook does not have. The backend must check it.
adapt-hook-policy-state = Policy { $number } looks into the mocks’ lists. For the hook they are always empty.

## What was changed or lost of a skill

adapt-skill-is-there = This is where the skill itself is, so nothing is written.
adapt-skill-name = Its name and its folder’s must be the same and valid, so both are { $name }.
adapt-skill-mended = Slips in how SKILL.md was saved or typed are mended in the copy.
adapt-not-open = It keeps { $fields } for Claude Code, so this copy will not pass a check against the open format.
adapt-codex-sidecar = “Only the user may start it” is carried over to Codex in { $path }.
adapt-when-to-use = when_to_use is added to the description.
adapt-fields-dropped = Left out, as the open format has no such field: { $fields }.
adapt-fields-moved = Moved under metadata: { $fields }.
adapt-field-cut = Its { $field } is cut to { $limit } characters.
adapt-angle-brackets = An upload’s description may not have < or >, so they became ‹ and ›.
adapt-guard-manual = The model may start this skill by itself there: the open format has no disable-model-invocation.
adapt-guard-manual-but-codex = In agents other than Codex, the model may start this skill by itself: the open format has no disable-model-invocation.
adapt-guard-hidden = Users may start this skill themselves there: the open format has no user-invocable.
adapt-guard-allowed = allowed-tools is kept, but it names Claude Code’s tools. Do not count on it to grant or to limit anything there.
adapt-guard-disallowed = No tool is taken away while the skill runs there: the open format has no disallowed-tools.
adapt-guard-hooks = Its hooks do not run there, so whatever they check goes unchecked.
adapt-guard-fork = It runs in the main conversation there, not in a subagent: the open format has no context.
adapt-guard-paths = It may load for any file there: the open format has no paths.
adapt-body-for-claude-code = Its text has what only Claude Code fills in, runs or finds: { $marks }
adapt-plugin-names = Tool names that start with { $from } now start with { $to }.
adapt-plugin-paths = Its text names its folder, { $folder }, which is elsewhere in a plugin. Write ${"{"}CLAUDE_SKILL_DIR{"}"} instead.

## For the model, where a schema cannot say it

carry-default = Default: { $value }.
carry-format = Format: { $value }.
carry-options = Must be one of: { $value }.
carry-examples = Examples: { $value }.
carry-unique = No item may repeat.
carry-above = Must be greater than { $value }.
carry-below = Must be less than { $value }.
carry-multiple = Must be a multiple of { $value }.
carry-keyword = Must also meet the JSON Schema keyword { $keyword }: { $value }
carry-name = Also called “{ $name }”.
carry-sets = Give { $union ->
        [oneOf] exactly
       *[anyOf] at least
    } one of these: { $sets }.
carry-json = { $shape ->
        [object] A JSON object
       *[value] Any JSON value
    }, written as a string.
carry-values = The schema of its values: { $value }

## The specification. These are Markdown.

spec-title = { $name }: specification
spec-generated = Made by Toolwright from the project’s contracts and skills. Change those and export again, since edits here are not kept.
spec-instructions = **Server instructions,** which the model reads at start: { $text }
spec-order = What every call goes through
spec-order-steps = 1. Fill in the defaults, and check the input against its schema. Report every problem at once.
    2. Check the rules. One that fails ends the call with its error.
    3. Apply the policies that set a value: once each, in order. Check the result as in steps 1 and 2, and tell the model what changed.
    4. Judge the policies that ask or block, on the changed input.
    5. Do the work, then trim the result as its Output section says.
spec-effect-reads = Reads only
spec-effect-writes = Writes
spec-effect-destroys = Writes, destructive
spec-effect-depends = Depends on the input
spec-tool = Tool { $name }
spec-names = Claude Code calls it { $name }. Its contract is { $path }.
spec-description = Description, as the model reads it
spec-input = Input
spec-rules = Rules
spec-policies = Policies
spec-output = Output
spec-errors = Errors
spec-behaviour = Behaviour
spec-samples = Samples
spec-schema = JSON Schema
spec-yes = yes
spec-no = no
spec-always = Always
spec-when = when { $condition }
spec-policy-sets = Set { $field } to { $value }
spec-policy-removes = Remove { $field }
spec-policy-asks = Ask a person
spec-policy-blocks = Block the call
spec-output-unstated = The contract does not state the result’s shape.
spec-keep = The model gets only { $fields }.
spec-page-sliced = { $list } is sent { $size } items at a time, from the input `offset`. The result gains `page`, with `total`, `offset`, `shown` and `next_offset`.
spec-page-backend = The backend sends { $list } a page at a time. Its paging fields: { $fields }
spec-cap = A result is cut to { $tokens } tokens, and says so.
spec-errors-none = The contract names no errors.
spec-retry-never = Never
spec-retry-same = The same call
spec-retry-with-changes = With a changed input
spec-read-only = Read-only: { $value }
spec-destructive = Destructive: { $value }
spec-concurrency-safe = Safe to run beside other calls: { $value }
spec-idempotency = Idempotency key: { $key }. The same key and input must give the first answer again, with no second effect. The same key with another input is an error.
spec-needs = Called after: { $tools }
spec-timeout = Times out after { $seconds } s
spec-check-with = After a timeout, the model finds out what happened from { $tool }, with { $input }
spec-backend = Backend ({ $kind }): { $summary }
spec-given-refusal = The person refuses
spec-given-mode = Mode { $mode }
spec-given-fault = Fault { $fault }
spec-skill = Skill { $name }
spec-skill-manual = Only the user may start it
spec-skill-grants = May use without asking: { $names }
spec-skill-withholds = May not use: { $names }
spec-skill-files = Files, read on demand: { $names }
spec-costs = Costs
spec-costs-basis = In tokens, for the host `{ $host }` and the tokenizer `{ $tokenizer }`{ $exact ->
        [true] .
       *[false] , as estimates.
    } Before the first message, all of this takes { $total }.
spec-column-tool = Tool
spec-column-does = What it does
spec-column-effect = Effect
spec-column-item = Tool or skill
spec-column-at-start = At start
spec-column-loaded = Once loaded
spec-column-cap = A result, at most
spec-column-field = Field
spec-column-type = Type
spec-column-required = Required
spec-column-default = Default
spec-column-limits = Limits
spec-column-description = Description
spec-column-must-hold = Must hold
spec-column-else = Otherwise
spec-column-when = When
spec-column-then = Then
spec-column-reason = Reason
spec-column-code = Code
spec-column-message = Message
spec-column-next = Next step
spec-column-retry = Retry
spec-column-status = Backend’s status
spec-column-case = Case
spec-column-input = Input
spec-column-given = Given
spec-column-expected = Expected
