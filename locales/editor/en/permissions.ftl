permissions-title = Permissions
permissions-lead = What the model may do unasked, what it must ask for, and what it may never do.
permissions-edit = Edit
permissions-edit-item = Edit { $name }
permissions-view = View
permissions-view-item = View { $name }
permissions-add = Add
permissions-apply = Apply
permissions-argument = Argument { $number }
permissions-add-argument = Add argument
permissions-value-of = Value of { $name }
permissions-name-taken = { $name } is already in the list.

## Modes and folders

permissions-mode = Mode in force
permissions-mode-change = Change mode
permissions-mode-from = From: { $file }
permissions-mode-default-hint = With no rule, a call asks first, unless it only reads the project’s files.
permissions-mode-acceptEdits-hint = The project’s files are read and changed unasked. Other calls ask first.
permissions-mode-plan-hint = The model only reads. Even an allow rule does not let it change files unasked.
permissions-mode-auto-hint = With no rule, another model decides. Toolwright cannot simulate that.
permissions-mode-dontAsk-hint = Nobody is asked: a call that would ask is refused.
permissions-mode-bypassPermissions-hint = Everything runs unasked, unless a deny or ask rule names it.
permissions-mode-unset = Not set in this file
permissions-mode-overruled = { $path } sets another mode, and that one wins.
permissions-defaults = When no rule matches
permissions-defaults-hint = The mode decides. It allows more inside the working folders than outside.
permissions-default-mode = Default mode
permissions-folders = Additional folders
permissions-folders-hint = They count as working folders, like the project’s own.
permissions-folders-choose = Choose a folder…
permissions-folders-placeholder = Type a path and press Enter

## Settings files

permissions-files = Settings files
permissions-files-hint = Rules and hooks from all of them apply. The first that sets a mode wins.
permissions-goes-into = { $file }. { $reach }
permissions-scope-managed = Managed settings
permissions-scope-managed-hint = Set by your organisation. They cannot be changed here.
permissions-scope-local = Local settings
permissions-scope-local-hint = Only for you, in this project.
permissions-scope-project = Project settings
permissions-scope-project-hint = For everyone who works on this project.
permissions-scope-user = Personal settings
permissions-scope-user-hint = Only for you, in every project.
permissions-file-absent = No file yet
permissions-file-broken = Cannot be read
permissions-file-broken-notice = { $path } cannot be read, so none of its rules or hooks apply.
permissions-form-waits = Its rules and hooks are shown here once the file can be read.
permissions-file-dirty = Unsaved
permissions-file-counts =
    { $rules ->
        [one] 1 rule
       *[other] { $rules } rules
    }, { $hooks ->
        [one] 1 hook
       *[other] { $hooks } hooks
    }

## Rules

permissions-rules = Rules
permissions-rules-hint = Deny beats ask, and ask beats allow, across all settings files.
permissions-rules-pooled = Deny beats ask, and ask beats allow, whichever file a rule is in and however exact it is.
permissions-no-rules = No rules yet. A rule can refuse a dangerous command, or let a harmless tool run unasked.
permissions-add-rule = Add rule
permissions-new-rule = New rule
permissions-edit-rule = Edit rule
permissions-decision = Decision
permissions-decision-deny = Deny
permissions-decision-deny-hint = The call is refused, in every mode.
permissions-decision-ask = Ask
permissions-decision-ask-hint = A person must approve the call.
permissions-decision-allow = Allow
permissions-decision-allow-hint = The call runs unasked.
permissions-tool = Tool
permissions-tool-hint = Pick one, or type a name. In a name, * stands for any text.
permissions-tool-whole = This covers every call of the tool. To look at its input, add a policy to its contract.
permissions-write-whole = This covers every call of Write. For certain files pick Edit, whose rules cover writing too.
permissions-tool-Bash = Runs a shell command
permissions-tool-Read = Reads a file
permissions-tool-Edit = Changes a file
permissions-tool-Write = Creates or replaces a file
permissions-tool-WebFetch = Fetches a web page
permissions-tool-Agent = Starts a subagent
permissions-tool-Skill = Loads a skill
permissions-whole-server = Every tool of this server
permissions-which-calls = Which calls
permissions-written-as = Written as
permissions-shape-all = Every call
permissions-shape-starts = Commands that start with
permissions-shape-starts-hint = Whole words count: “ls” covers “ls -l”, but not “lsof”.
permissions-shape-command = This command or pattern
permissions-shape-command-hint = The whole command must match. A * stands for any text.
permissions-shape-named = Files or folders named
permissions-shape-named-hint = A plain name counts at any depth in the project. A * stands for any text, as in *.key.
permissions-shape-project = This path in the project
permissions-shape-personal = This path in ~/.claude
permissions-shape-project-hint = A folder covers all that is in it.
permissions-shape-home = This path in the home folder
permissions-shape-home-hint = A folder covers all that is in it.
permissions-shape-absolute = This full path on the computer
permissions-shape-absolute-hint = A folder covers all that is in it.
permissions-shape-domain = Pages of this site
permissions-shape-domain-hint = The site’s name alone, without https://. Its subdomains are not covered.
permissions-shape-subdomains = Pages of any subdomain of
permissions-shape-subdomains-hint = For example.com, that is docs.example.com but not example.com itself.
permissions-shape-agent = This subagent
permissions-shape-agent-hint = By its name. A * stands for any text.
permissions-shape-skill = This skill
permissions-shape-skill-hint = By its name.
permissions-shape-written = As it is written
permissions-shape-written-hint = This text stands in the rule’s brackets.

## Hooks

permissions-hooks = Hooks
permissions-hooks-hint = Your own checks, run around a call. In Toolwright they run once the folder is trusted.
permissions-no-hooks = No hooks yet. A hook can block a call by what is in it, or keep a log of calls.
permissions-add-hook = Add hook
permissions-new-hook = New hook
permissions-edit-hook = Edit hook
permissions-event-PreToolUse = Before the call
permissions-event-PreToolUse-hint = It can block the call, change its input or have someone asked.
permissions-event-PermissionRequest = When someone would be asked
permissions-event-PermissionRequest-hint = It can answer in their place.
permissions-event-PostToolUse = After the call succeeds
permissions-event-PostToolUse-hint = It can add to the result, or replace it.
permissions-event-PostToolUseFailure = After the call fails
permissions-event-PostToolUseFailure-hint = It can tell the model more about the failure.
permissions-hook-for-all = For every tool
permissions-hook-for = For { $tools }
permissions-hook-for-pattern = For the pattern { $matcher }, which matches { $tools }
permissions-hook-for-pattern-count = For the pattern { $matcher }, which matches { $count } of the tools here
permissions-hook-async = In the background
permissions-hook-blocks = Blocks if it fails
permissions-hook-only = Only calls that fit { $condition }
hook-event = When it runs
hook-tools = For which tools
hook-tools-names = These tools
hook-tools-all = Every tool
hook-tools-pattern = A pattern
hook-tools-pattern-hint = A regular expression, which may match any part of a tool’s name. In it, .* stands for any text.
hook-type = What it does
hook-type-command = Run a command
hook-type-http = Send the call to a web address
hook-type-mcp_tool = Call a tool of an MCP server
hook-type-prompt = Ask a model
hook-type-agent = Have a subagent check
hook-command = Command
hook-command-hint = It is handed the call as its input. Before a call, exit code 2 blocks it, and the model is told the error text.
hook-address-hint = The call is posted there, and the reply is the hook’s answer.
hook-variables = Environment variables that headers may use
hook-variables-hint = List a secret’s name here and write $NAME in the header, so that the file never holds it.
hook-server = Server
hook-server-tool = Its tool
hook-input = Input
hook-input-hint = A value can quote the call, as in { "${tool_name}" }.
hook-prompt = Question for the model
hook-prompt-hint = Claude Code runs this hook. Toolwright shows it as not simulated.
hook-more = Time limit, failure and condition
hook-timeout = Time limit
hook-blocks = Block the call if the hook fails
hook-blocks-hint = Otherwise a hook that breaks or runs out of time lets the call go on.
hook-async = Run in the background
hook-async-hint = The call does not wait, so the hook cannot block or change it.
hook-condition = Only for certain calls of

## Skills

permissions-skills = Added by skills
permissions-skills-hint = These apply only while the skill is loaded.
permissions-skills-grant = A skill’s allowed-tools only grants. It restricts nothing.
permissions-skills-grant-detail = The tools that it lists run unasked, and the model can still call all the others. To keep a tool away, deny it.
permissions-no-skills = No skill adds rules or hooks.

## Trying a call

trial-resize = Resize “Try a call”
trial-hint = It answers as you type, with your unsaved changes, and runs nothing.
trial-unknown-tool = This tool is not known here, so only its name is judged.
trial-mode-in-force = As in the settings: { $mode }
trial-skills = Loaded skills
trial-answer = Answer
trial-allow = Allowed
trial-ask = Asks first
trial-deny = Denied
trial-parts = Part by part
trial-other-rules = Other rules and remarks
trial-hooks = Hooks that run first, and might decide otherwise
trial-risk = Risk of this call
trial-risk-hint = A command that cannot be understood never counts as safe.

## MCP servers

servers-title = MCP servers
servers-of-project = This project’s servers
servers-hint = Programs and web services that give the model more tools.
servers-none = No servers yet. Add one to let a contract or a hook call its tools.
servers-edit = Edit servers
servers-add = Add server
servers-name = Name
servers-way = How it is reached
servers-way-program = Start a program
servers-way-address = At a web address
servers-program = Program
servers-program-hint = Its name or path alone. Each word after it is an argument.
servers-arguments = Arguments
servers-variables = Environment variables
servers-add-variable = Add variable
servers-address = Address
servers-headers = Headers
servers-add-header = Add header
servers-secret-hint = For a secret, write { "${NAME}" }: it is then read from the environment, and stays out of this file.
servers-unreachable = Toolwright cannot reach a server of the type “{ $type }”.
servers-list-tools = List its tools
servers-list-hint = This starts or contacts the server, so the folder must be trusted.
servers-tools-of = Tools of { $name }
servers-tool-count =
    { $count ->
        [0] It answered, and has no tools.
        [one] It has 1 tool.
       *[other] It has { $count } tools.
    }

## Trust

trust-heading = This folder
trust-is-empty = No trust needed yet
trust-is-empty-hint = It has no hooks, servers or real backends. You are asked before anything in it first runs.
trust-is-trusted = Trusted
trust-is-trusted-hint = Toolwright may run its hooks, servers, real backends and scripts.
trust-is-changed = Changed since you trusted it
trust-is-changed-hint =
    { $count ->
        [one] 1 thing that it would run is new or changed, and waits for you.
       *[other] { $count } things that it would run are new or changed, and wait for you.
    }
trust-is-untrusted = Not trusted
trust-is-untrusted-hint = Its hooks, servers, real backends and scripts do not run until you trust it.
trust-review = Review and trust…
trust-see = See what runs…
trust-withdraw = Withdraw trust
trust-title = Trust this folder?
trust-title-given = What this folder runs
trust-give = Trust this folder
trust-done = Done
trust-lead = Trust lets Toolwright run what is listed here when you try a call. If any of it is changed outside Toolwright, you are asked again.
trust-lead-empty = This folder has no hooks, servers or real backends. Trust lets Toolwright run its skills’ scripts, and whatever you add here yourself.
trust-lead-changed =
    { $count ->
        [one] Since you trusted this folder, 1 entry is new or has changed. It is marked below.
       *[other] Since you trusted this folder, { $count } entries are new or have changed. They are marked below.
    }
trust-new = New or changed
trust-files = Also covers the content of { $files }
trust-unsandboxed = Hooks and servers run outside any sandbox
trust-unsandboxed-detail = They can do whatever you can: read and change your files, and use the network. Trust them only if you know where they come from.
trust-no-sandbox = No sandbox works on this computer
trust-no-sandbox-detail = A tool’s command is refused, unless you choose to run it without one.
trust-kind-hook = Hooks
trust-kind-hook-hint = They run around each call that they match, even if a mock answers it.
trust-kind-server = MCP servers
trust-kind-server-hint = They are started or contacted when one of their tools is needed.
trust-kind-executor = Real backends
trust-kind-executor-hint = They run in live calls. A command gets a sandbox, with the grants shown.
trust-scripts = A skill’s script runs only when you try it, in the sandbox.
