## Hooks

chain-hooks-ran =
    { $count ->
        [1] A hook ran, and lets the call go on.
       *[other] { $count } hooks ran, and let the call go on.
    }
chain-hooks-unheard = Hooks match this call, but none of them gave an answer.
chain-hook-decides =
    { $decision ->
        [allow] Allowed by the hook “{ $hook }”.
        [ask] Needs approval: the hook “{ $hook }” says to ask.
       *[deny] Blocked by the hook “{ $hook }”.
    }
chain-hook-decides-because =
    { $decision ->
        [allow] Allowed by a hook: { $reason }
        [ask] Needs approval, says a hook: { $reason }
       *[deny] Blocked by a hook: { $reason }
    }
chain-hook-silent = The hook “{ $hook }” ran, and had nothing to say.
chain-hook-context = A hook tells the model: { $text }
chain-hook-tells-user = A hook tells the user, and not the model: { $text }
chain-hook-rewrote = The hook “{ $hook }” changed the input. The model is not told.
chain-hook-replaced = The hook “{ $hook }” replaced the result.
chain-hook-stops-agent = The hook “{ $hook }” stops the agent. { $reason }
chain-hook-defers = The hook “{ $hook }” defers the call. A headless run would pause here, so you are asked instead.
chain-hook-new-rules = The hook “{ $hook }” also changes permissions for later calls. That is not simulated.
chain-hook-exit-ignored = The hook “{ $hook }” ended with exit code 2, which means nothing to a permission request.
chain-hook-async = The hook “{ $hook }” was started in the background, so it decides nothing.
chain-hook-spent = The hook “{ $hook }” runs only once, and has run.
chain-hook-untrusted = The hook “{ $hook }” was not run, because the folder is not trusted.
chain-hook-needs-model = A hook of type { $kind } needs a model, so it is not simulated.
chain-hook-incomplete = A hook does not say its type or what to run, so it never runs.
chain-hook-would-run = The hook “{ $hook }” would run, and might decide otherwise.
chain-hook-fails-open = The hook “{ $hook }” failed, and the call goes on without it. { $cause }
chain-hook-fails-closed = The hook “{ $hook }” failed, and is set to block when it does. { $cause }
chain-hook-failed-exit = It ended with exit code { $code }, and only 2 blocks. { $detail }
chain-hook-failed-json = Its answer starts like JSON, and is not valid JSON.
chain-hook-failed-event = Its hookSpecificOutput lacks “hookEventName”: “{ $event }”.
chain-hook-failed-decision = Its decision, { $decision }, is not one that this event knows.
chain-hook-failed-start = It could not be started: { $detail }
chain-hook-failed-tool = Its tool answered with an error: { $detail }
chain-hook-failed-signal = It was ended by a signal.
chain-hook-failed-size = It wrote too much.
chain-hook-failed-status = Its address answered with HTTP { $status }.
chain-hook-failed-time = It did not finish within { $seconds } s.
chain-post-hooks-no-result = Nothing ran, so there is no result for hooks to see.
tell-hook-blocked = A hook blocked this call, and it was not run.
tell-hook-failed = A required check could not be made.

## Permission

chain-usual =
    { $case ->
        [reads-inside] Allowed: it only reads, inside the working folders.
        [read-only-command] Allowed: Claude Code knows this command to be read-only.
        [accepted-edit] Allowed: this mode accepts edits inside the working folders.
        [needs-none] Allowed: starting a subagent needs no permission.
        [outside] Needs approval: it reaches outside the working folders.
        [protected] Needs approval: .git, .claude and .mcp.json are protected, whatever the allow rules say.
        [unclear] Needs approval: the command cannot be understood in full, so no allow rule covers it.
       *[unruled] Needs approval: no rule allows it.
    }
chain-permission-part = { $subject } — { $reason }
chain-permission-hides = { $rule } denies the whole tool, so Claude Code does not even offer it to the model.
chain-always-asks = Needs approval: the tool is marked as always needing a person.
chain-fault-asks = Injected fault: the user is asked, and refuses.
chain-subagent-lacks = Denied: { $tool } is not among the tools of the subagent { $agent }.
chain-built-in-not-run = { $tool } is Claude Code’s own tool. It is judged here, and never run.
chain-skill-loaded = The instructions of { $skill } enter the context. Its grants and hooks apply from here on.
tell-not-run = Permission was given. The tool is not run in a simulation.
permission-covers =
    { $kind ->
        [server] Every tool of the server { $subject }
        [tools] Every tool whose name fits { $subject }
        [command] Exactly the command “{ $subject }”
        [command-start] Commands that start with “{ $subject }”
        [command-pattern] Commands that fit “{ $subject }”, where * is any text
        [read] Reading { $subject }
        [edit] Changing or writing { $subject }
        [domain] Fetching pages from { $subject }
        [agent] Starting the subagent { $subject }
        [skill] Loading the skill { $subject }
        [input] Calls of { $tool } with { $subject }
       *[tool] Every call of { $subject }
    }
edit-repeated-key = A key is written twice in this file, so the form cannot tell which to change. Remove one in Source.

## Trust

trust-out-of-date = What the folder would run has just changed. Look at the list again.
chain-sandbox-untrusted = Not run: the folder is not trusted, or what it runs has changed since it was.
server-untrusted = A server is started only in a trusted folder.
grant-read = May read { $path }
grant-write = May write to { $path }
grant-network = May use the network
grant-variable = Is given the variable { $name }

## What goes amiss without stopping the call

chain-hook-failed-place = Its { $key } counts only inside hookSpecificOutput.
chain-hook-passes-policy = The hook “{ $hook }” wrote an input that policy { $number } would have changed. Policies change the input before hooks, and only once.
chain-never-judged = This call would stop before anyone is asked, so no policy was applied. { $cause }
