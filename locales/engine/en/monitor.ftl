monitor-window = Toolwright monitor
monitor-title = Monitor
monitor-on-top = Stay on top
monitor-clear = Clear
monitor-empty = No server is running
monitor-empty-hint = Add the project to Claude Code on Toolwright’s Servers screen, then start Claude Code in its folder. Its calls appear here.
monitor-cannot-watch = Servers cannot be found, because { $path } cannot be watched: { $detail }
monitor-other-version = A server of another version of Toolwright is running. Its calls are not shown.

## Agents

monitor-agents = Agents
monitor-context = Added to the context
monitor-context-hint = The arguments and answers of this agent’s calls so far. A subagent has a context of its own.
monitor-server-mocks = Mocks answer
monitor-server-live = Real backends
monitor-server-ended = Ended
monitor-earlier-subagents = Earlier subagents not shown: { $count }
monitor-no-calls = No calls yet
monitor-unnamed-agent = Unnamed agent
monitor-call-count =
    { $count ->
        [one] 1 call
       *[other] { $count } calls
    }
monitor-tokens =
    { $exact ->
        [true] { $count }
       *[false] ≈{ $count }
    } tokens

## Calls

monitor-calls = Calls
monitor-details = Details of { $tool }
monitor-running = Running
monitor-held = Waiting for you
monitor-asked-there = Asked in the agent
monitor-no-such-tool = No such tool
monitor-withdrawn = Never ran
monitor-input = Input
monitor-answer = What the model got
monitor-show-all = Show all { $count } characters
monitor-more = …and { $count } more characters, which are not shown
monitor-gate =
    { $gate }: { $state ->
        [passed] passed
        [stopped] stopped the call
        [asks] asks
        [skipped] skipped
       *[ahead] not reached yet
    }

## Approval

monitor-asks = { $agent } needs your approval
monitor-waiting = { $count } more waiting
monitor-stakes =
    { $live ->
        [true] The real backend of { $server } will act on it.
       *[false] A mock of { $server } will answer. Nothing real is touched.
    }
monitor-approve = Approve
monitor-deny = Deny
