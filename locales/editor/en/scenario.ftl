scenario-new = New scenario
scenario-new-invitation = Or try several calls in a row, and see what a failure leaves behind.
scenario-new-detail = A scenario is a series of calls, with what should come of them.
scenario-new-submit = Create scenario
scenario-name = Name
scenario-name-example = Refund after a timeout
scenario-copy-name = { $name } (copy)
scenario-start-from = Start from
scenario-start-empty = No steps
scenario-start-copy = A copy of “{ $name }”
scenario-about = What it shows
scenario-about-example = The hold times out, so the model checks before it tries again.

## Steps

scenario-steps = Steps
scenario-steps-guide = What the model does, in order.
scenario-steps-invitation = Start with the first call that the model would make.
scenario-step-number = Step { $number }
scenario-step-call = Call
scenario-step-skill = Load skill
scenario-step-unknown = Not a step that can be played
scenario-add-step = Add step
scenario-add-step-to = Add to step { $number }
scenario-add-call = Call a tool
scenario-add-call-hint = One call, and how it should end
scenario-add-load_skill = Load a skill
scenario-add-load_skill-hint = Its hooks and permissions apply from here on
scenario-add-parallel = Call several in parallel
scenario-add-parallel-hint = The model asks for them in one turn
scenario-add-subagent = Start a subagent
scenario-add-subagent-hint = A helper with its own tools and permissions
scenario-duplicate-step = Duplicate step { $number }
scenario-parallel-guide = Safe calls overlap, and the others queue.
scenario-skill = Skill

## A call

scenario-tool = Tool
scenario-built-in = Built in: its permission is checked, but it is not run
scenario-earlier-result = What { $name } gave back
scenario-earlier-input = What was sent to { $name }
scenario-earlier-outcome = How { $name } ended
scenario-first-item = first item
scenario-take-value = Take { $name } from an earlier step
scenario-type-value = Type { $name } instead
scenario-fault = Fault
scenario-no-fault = Nothing goes wrong
scenario-refuses = Refused if asked
scenario-expects = Expects
scenario-no-sandbox = No sandbox works on this computer, so commands were not run. You can play the whole scenario again without one.
scenario-id = Known as
scenario-id-hint = in later steps

## A subagent

scenario-subagent-name = The subagent’s name
scenario-subagent-tools = The subagent’s tools
scenario-subagent-mode = The subagent’s permission mode
scenario-subagent-tool-count =
    { $count ->
        [one] Has { $count } tool
       *[other] Has { $count } tools
    }
scenario-subagent-rule-count =
    { $count ->
        [one] { $count } rule of its own
       *[other] { $count } rules of its own
    }
scenario-tools-all = The same tools as the agent that starts it
scenario-tools-some = Only these tools
scenario-tools-none = None yet. Pick them from the list
scenario-mode-parent = The same mode as the agent that starts it
scenario-rules-allow = Allow
scenario-rules-ask = Ask
scenario-rules-deny = Deny
scenario-rules-allow-example = Tools that it may use without asking
scenario-rules-ask-example = Tools that need the user’s approval
scenario-rules-deny-example = Tools that it may never use
scenario-rules-guide = These join the project’s rules. Deny wins over ask, and ask over allow.

## What mocks have recorded

scenario-starting = At the start
scenario-starting-guide = What the mocks have recorded already, such as an earlier booking.
scenario-add-list = Fill a list
scenario-expected = Expected at the end
scenario-expected-guide = What the mocks should have recorded, such as exactly one hold.
scenario-expect-list = Check a list
scenario-no-lists = No mock records to a list yet. Set that up under a tool’s Mocks.
scenario-list-way = What to check in { $name }
scenario-list-count = has this many items
scenario-list-items = has exactly these items
scenario-list-length = Number of items in { $name }

## Playing

scenario-play-title = What happens
scenario-resize-play = Width of the play pane
scenario-play = Play
scenario-playing = Playing…
scenario-play-hint = Play the draft with mocks
scenario-play-live = Play live…
scenario-before = See how it plays out
scenario-before-hint = Press Play. Mocks answer and their time is simulated, so nothing real is touched and a timeout takes no waiting.
scenario-told = Call by call
scenario-show-gates = Show its nine gates
scenario-call-title = Step { $number }: { $name }
scenario-open-in-runs = Open in Runs
