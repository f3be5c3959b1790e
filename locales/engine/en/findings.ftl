## Rules

no-such-rule = There is no rule named “{ $name }”. “toolwright explain” lists them.
no-such-rule-but = There is no rule named “{ $name }”. Did you mean { $meant }?
explain-bad = Bad
explain-good = Good
explain-subject =
    { $subject ->
        [any-file] Any file
        [skill-or-tool] Skills and tools
        [skill] Skills
        [tool] Tools
        [scenario] Scenarios
        [settings] Settings
       *[project] The project
    }

## Silencing

silence-needs-reason = Give a reason, so that the next person knows why this is fine.
silence-not-found = { $item } has no “{ $name }” finding to silence.
silence-not-allowed = This error stops the file from loading, so it cannot be silenced.
silence-not-listed = “{ $name }” is not silenced for { $item }.
silence-unknown-rule = There is no rule named “{ $name }”, so this entry silences nothing.
silence-unknown-item = There is no tool or skill named “{ $name }”, so this entry silences nothing.

## Moving a section

fix-move-section = Move “{ $heading }” to references/ (saves ≈{ $tokens } tokens)
moved-section-link = Read [{ $file }]({ $file }) when you need this part.

## The command line

cli-help-check-move-sections = With --fix, also move sections of long skills into references/
cli-help-check-format = How to print the findings
cli-help-explain = Explain a rule, or list them all
cli-help-explain-rule = The name in a finding’s brackets
cli-help-silence = Silence one rule’s findings for one item
cli-help-silence-item = A tool or skill, or the path of a file that belongs to neither
cli-help-silence-rule = The name in the finding’s brackets
cli-help-silence-reason = Why it is fine here
cli-help-silence-remove = Report the finding again
cli-help-granularity = Find tools that are cut too fine or too coarse
cli-column-rule = Rule
cli-column-severity = Severity
cli-column-finds = Finds
cli-label-help = help
cli-label-fix = fix
cli-label-suggestion = suggestion
cli-explain-fixable = has a fix
cli-check-explain = “toolwright explain { $name }” shows a bad and a good example.
cli-check-silenced =
    { $count ->
        [one] 1 finding is silenced in toolwright.yaml.
       *[other] { $count } findings are silenced in toolwright.yaml.
    }
cli-check-movable =
    { $count ->
        [one] “toolwright check --fix --move-sections” can shorten 1 skill.
       *[other] “toolwright check --fix --move-sections” can shorten { $count } skills.
    }
cli-silenced = Silenced { $name } for { $item }, in toolwright.yaml.
cli-unsilenced = { $name } is reported again for { $item }.
