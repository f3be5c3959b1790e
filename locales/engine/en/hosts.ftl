## Why a host cuts, drops or changes something

host-deferred = Only the name is loaded at start. The rest comes when the model searches for the tool.
host-deferred-unseen = Nothing of it is loaded until the model searches for it.
host-not-exposed = Its group is not among those that the project exposes.
host-denied = The rule { $rule } in { $path } denies it, which takes it out of the context.
host-bad-key = The whole tool is dropped, because of the parameter name “{ $key }”.
host-root-union = A choice of shapes at the top of the input is flattened into one. If that fails, the tool is skipped.
host-text-cut = The host cuts this text at { $limit } characters.
host-keyword-stripped = This host does not pass “{ $keyword }” on. If the model needs it, say it in the description.
host-enum-not-text = This host takes only text as choices.
host-schema-too-large = A schema over { $limit } bytes loses every description.
host-listing-full = The list of skills is over the host’s budget for it, and there is no room for this.
host-entry-in-full = In full, this entry would cost { $tokens } tokens.
host-shadowed = { $path } has the same name, and this host lists that one instead.
host-no-description = A skill with no description is skipped.
host-user-only = Only a person may start this skill, so the model is not told of it.
host-overridden =
    { $to ->
        [off] The settings turn this skill off.
        [name-only] The settings list only this skill’s name.
       *[user-invocable-only] The settings let only a person start this skill.
    }
host-other-folder = This host reads a project’s skills from { $folder }. It is shown as if it were there.
host-broken-frontmatter = This is the entry once the frontmatter is fixed. Until then a host skips the skill, or loads it with no fields.
host-command = The host runs this command first, and the model sees its output here. Toolwright never runs it, so that output is not counted.
host-command-off = The settings forbid commands in skills, so this one is not run.
host-filled-in = The host fills in { $placeholder }.
host-argument-missing = No argument was given for this, so it becomes empty.
host-arguments-appended = No placeholder takes the arguments, so they are added at the end.
host-no-substitution = Placeholders and injected commands are Claude Code’s. Here the model gets them as they are written.
host-forked = This skill runs in a subagent, so its body goes there and not into the conversation.
host-compaction-unknown = What this host keeps of a skill after compaction is not known.

## The profiles

host-fact-claude-code-search = Tool search is on by default: at start, only tool names and the server’s instructions are loaded.
host-fact-claude-code-listing = A skill’s description is cut at 1,536 characters. The list may take 1% of the window; past that, whole descriptions are dropped, and every name stays.
host-fact-claude-code-disabled = A personal skill hides a project skill of the same name. Settings can turn a skill off, or list only its name.
host-fact-claude-code-arguments = When a skill is loaded, its placeholders are filled in and its injected commands are run.
host-fact-claude-code-compaction = After compaction the list of skills is not sent again. Each skill that was used comes back as its first 5,000 tokens, newest first, up to 25,000 in all.
host-fact-claude-code-tool-cut = A tool’s description and the server’s instructions are cut at 4,096 characters, or 16,384 for a tool loaded by search.
host-fact-claude-code-lines = Each skill is one line, “- name: description”, and a token is reckoned as four characters. The list’s heading and the built-in skills, which take room too, are not counted.
host-fact-claude-code-order = The most used skills keep their descriptions. With no usage to go by, Toolwright takes them in the order of their folders.
host-fact-codex-search = Tools always wait for a search.
host-fact-codex-schema = Bounds, patterns, formats and defaults are stripped from schemas. A schema over 5,000 bytes loses its descriptions.
host-fact-codex-listing = A skill’s description is cut at 1,024 characters. The list may take 2% of the window; past that, descriptions are shortened evenly, and then skills are left out.
host-fact-codex-start = A waiting tool costs its name, the list is measured at four bytes a token, and its heading is not counted.
host-fact-api-search = Tools are loaded up front, unless they are marked to wait for a search.
host-fact-api-listing = Your agent lists skills as the open specification suggests, with no limit.
host-fact-anthropic-prompt = Using tools adds a fixed prompt of 286 to 804 tokens, by model. It is not counted here.
host-fact-openai-layout = Tools are counted as OpenAI lays them out for the model, not as JSON. All tools together cost 12 tokens more.
host-fact-openai-nested = OpenAI’s method covers top-level parameters. Nested ones are estimated the same way.
host-fact-gemini-schema = “parameters” takes only a subset of JSON Schema. Other keywords must be left out.
host-fact-gemini-tokenizer = Gemini has a tokenizer of its own. Another stands in for it here.
host-fact-unpublished-layout = How the provider lays tools out for the model is not published, so they are counted as compact JSON.

## Comparing and applying

not-a-skill = { $name } is a tool. Only skills take arguments.
what-if-no-home = There is no home folder to keep personal skills in.
what-if-cannot-move = { $name } cannot be moved from here: it is a link, is not saved yet, or is the project itself.
git-missing = Comparing needs git, which could not be started: { $detail }
git-failed = git could not read { $reference }: { $detail }
