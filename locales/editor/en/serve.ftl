serve-title = Servers
serve-lead = Try your tools in a real agent, and see what other servers tell it.

## The project’s own

serve-connect = Try it in Claude Code
serve-not-added = Not added yet
serve-not-added-hint =
    Claude Code would get { $count ->
        [one] the 1 saved tool
       *[other] the { $count } saved tools
    }. Mocks answer, so no backend is needed, and every call passes your rules and policies.
serve-is-added = Added to .mcp.json
serve-is-added-hint =
    Start Claude Code in this folder and approve the server. It gets { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }. After rewording one, start a new conversation.
serve-cannot-start = The server cannot start
serve-open-file = Open { $path }
serve-add = Add to Claude Code
serve-remove = Remove
serve-open-monitor = Open monitor
serve-live = Call real backends
serve-live-hint = What the agent does is then real. A tool with no backend still uses its mocks.
serve-subagents = Name subagents in the monitor
serve-subagents-hint = Adds a hook to your local settings. Without it, all calls show under Claude Code itself.
serve-entry-added = Added to .mcp.json
serve-entry-changed = Saved. It applies when Claude Code next starts.
serve-entry-removed = Removed from .mcp.json
serve-listed-as = .mcp.json still calls the server “{ $name }”, so rules written for its new name will not match.
serve-rename = Rename it there
serve-own = What this server says
serve-own-hint = An agent reads it once, when it connects.
serve-name = Server name
serve-name-hint = Claude Code calls each tool mcp__{ $name }__…, and permission rules use that name.
serve-instructions = Instructions
serve-instructions-hint = What the tools are for, and how they fit together. It is in every conversation, even while the tools wait for a search.

## Others

serve-others = What other servers say
serve-others-hint = Their instructions reach the model, but they are somebody else’s words. Nothing in them changes what a gate decides.
serve-others-none = No other server is set up for this project, for you, or by your organisation.
serve-scope-managed = Managed
serve-scope-local = You, in this project
serve-scope-project = Project
serve-scope-user = You, everywhere
serve-trust-managed = Set by your organisation
serve-trust-personal = Added by you
serve-trust-approved = Trusted to run
serve-trust-unapproved = Not trusted to run
serve-trust-hint = Who vouches for running it. What it says is never trusted.
serve-source = Listed in { $source }:
serve-unlisted = It was listed in { $source }.
serve-shadowed = Claude Code uses another server of this name instead ({ $scope }).
serve-read = Connect and read
serve-read-again = Read again
serve-reading =
    Read { $when } · { $count ->
        [one] 1 tool
       *[other] { $count } tools
    } · MCP { $revision } · { $announces ->
        [true] announces changes
       *[false] does not announce changes
    }
serve-its-instructions = Its instructions (untrusted)
serve-no-instructions = It gives no instructions.
serve-changed = It has changed since you last looked
serve-vanished = This server has gone
serve-added = New: { $tools }
serve-removed = Gone: { $tools }
serve-reworded = { $name } has changed
serve-instructions-changed = Its instructions have changed
serve-told = What the model is told in mid-conversation
serve-seen = Mark as seen

## The protocol and the host

serve-features = What MCP allows, and what the host does
serve-features-hint = A host need not use all that the protocol offers.
serve-protocol-allows = The protocol
serve-host-does = This host
serve-support =
    { $support ->
        [yes] Yes
        [partly] Partly
        [no] No
        [your_code] Your code
       *[unconfirmed] Unconfirmed
    }
