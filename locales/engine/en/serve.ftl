## The command line

cli-help-serve = Offer the project’s tools to a real agent, as an MCP server. Mocks answer, unless --live
cli-help-serve-http = Listen on this loopback address or port, in place of stdio. TOOLWRIGHT_TOKEN sets the token
cli-help-serve-live = Call the real backends. The folder must be trusted
cli-help-serve-group = Only the tools of this group
cli-help-monitor = Open the window that shows served calls, and asks for approvals
cli-help-monitor-hook = Act as a Claude Code hook that tells the monitor which subagent calls
cli-opening-monitor = Opening the monitor.
cli-serving =
    Serving at { $url }
    Clients must send: Authorization: Bearer { $token }
cli-serving-own-token = Serving at { $url }, to clients that send the token in TOOLWRIGHT_TOKEN.

## Running

serve-started =
    { $server } offers { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }. { $live ->
        [true] Real backends answer.
       *[false] Mocks answer.
    }
serve-failed = The server stopped: { $detail }
serve-address = “{ $address }” is not an address on this computer. Give a port, such as 8808, or 127.0.0.1:8808.
serve-cannot-listen = Nothing can listen on { $address }: { $detail }
serve-token-weak = TOOLWRIGHT_TOKEN needs at least { $length } ASCII characters, with no spaces.
serve-config-broken = Mend line { $line } of toolwright.yaml first: { $cause }
serve-config-kept = toolwright.yaml has an error at line { $line }, so a running server keeps its last good version: { $cause }
serve-servers-kept = .mcp.json has an error at line { $line }, so a running server keeps its last good version: { $cause }
serve-fewer-guards = { $path } now has fewer rules or policies than before.
serve-left-out = { $path } is not served. Line { $line }: { $cause }
serve-last-good = { $path } has an error, so its last good version is still served. Line { $line }: { $cause }
serve-draft-differs =
    { $served ->
        [true] { $path } has unsaved changes. Its saved version is served.
       *[false] { $path } is not served until it is saved.
    }
serve-untrusted = The folder is not trusted, so calls to real backends will be refused.
serve-no-monitor = No monitor can follow this server: { $detail }
serve-question =
    A policy holds this call of { $tool }.
    { $reasons }
    Input: { $input }
serve-question-field = Approve this call
chain-served-no-policy = No policy applies. The host has run its own hooks.
chain-served-permitted = No policy asks. The host has applied its own rules.
chain-served-post-hooks = The host runs its own hooks on the answer.

## Setting up

serve-name-taken = .mcp.json already has another server named “{ $server }”. Give this project’s server a different name.
serve-name-ascii = A server’s name can have only the letters A to Z, digits, hyphens and underscores.
serve-outranked = { $source } has a server named “{ $server }” too, and Claude Code uses that one instead.
serve-no-program = The toolwright command is not installed, and an agent needs it to start the server.
serve-program-off-path = The toolwright command is not on the PATH, so .mcp.json has to name it as { $path }. That works on this computer only.
serve-file-unread = The servers in { $path } could not be read. Line { $line }: { $cause }

## A change in mid-conversation

notice-changed = A reworded tool gets no notice. Once loaded, its old definition stays for that conversation; the next one gets the new text.
notice-vanished = The wording for a server that has gone comes from other people’s transcripts.
notice-search-off = With tool search off there is no notice. New tools join the list, and removed or reworded ones stay as they were until the next conversation.
notice-codex = What Codex tells the model of a change is not known.
notice-api = The API has no such notice. The model just gets the list that your code sends with its next request.

## The protocol and the hosts

feature-unconfirmed = No source that we have says.
feature-revision = Connecting
feature-revision-protocol = Up to 2025-11-25, a handshake. From 2026-07-28, none: each request stands alone.
feature-revision-claude-code = Tries 2026-07-28 first, and falls back to the handshake.
feature-revision-api = The MCP client in your agent decides.
feature-instructions = Server instructions
feature-instructions-protocol = Any text, given when a client connects. The client may ignore it.
feature-instructions-claude-code = Shown to the model at the start, under the server’s name, and cut at 4,096 characters.
feature-instructions-api = They reach the model only if your code puts them in the prompt.
feature-list-changes = A changed tool list
feature-list-changes-protocol = The server announces it, and the client may list the tools again.
feature-list-changes-claude-code = Tells the model of added and removed tools. A loaded tool keeps its old wording until the next conversation.
feature-list-changes-api = Each request carries whichever tools your code sends.
feature-elicitation = Asking the user
feature-elicitation-protocol = A server may ask through a form, if the client says that it can show one.
feature-elicitation-claude-code = Says that it can, so a held call is asked there when no monitor is open.
feature-elicitation-api = Unless your client shows forms, a held call needs the monitor.
feature-structured = Structured results
feature-structured-protocol = A result may carry JSON beside its text.
feature-structured-claude-code = The model gets the JSON, and the text is dropped.
feature-structured-codex = The model gets the JSON, and the text is dropped.
feature-structured-api = Your code chooses which the model gets.
feature-output-schema = Output schema
feature-output-schema-protocol = A tool may describe its result.
feature-output-schema-claude-code = The model never sees it, so it costs nothing.
feature-output-schema-codex = The model never sees it, so it costs nothing.
feature-output-schema-api = Your code can check results against it.
feature-hints = Read-only and destructive hints
feature-hints-protocol = A tool may claim them. They are not to be trusted from an untrusted server.
feature-hints-claude-code = Read-only calls may run side by side. No hint skips a permission prompt.
feature-hints-codex = A tool that claims to be read-only runs without asking.
feature-hints-api = The API has no field for them.
