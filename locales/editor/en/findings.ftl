findings-explain = Explain or silence { $rule }
findings-why = Why?
findings-done = Done
findings-silence = Silence…
findings-silence-submit = Silence
findings-silence-done = Silenced { $rule }
findings-reason = Why is it fine here?
findings-reason-hint = Kept in toolwright.yaml for everyone on the project. Other items are still checked.
findings-silenced = { $count } silenced
findings-restore = Report again
findings-restore-done = { $rule } is reported again

findings-granularity = Granularity
findings-granularity-aim = Aim for one tool for each business action: one thing that a user asks to have done.
findings-tools = Tools concerned
findings-evidence = Evidence
findings-suggestion = Suggestion
