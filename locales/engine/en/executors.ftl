## The sandbox

chain-sandbox-confined = The program runs in Toolwright’s own sandbox, which hosts do not have. Unless granted, it has no network, home folder or variables, and writes only to a scratch folder.
chain-sandbox-http = Toolwright sends the request only to the contract’s host, redirects included.
chain-sandbox-mcp = An MCP server is not confined, here or in any host.
chain-sandbox-off = The program runs without a sandbox, as you chose.
chain-sandbox-unavailable = Not run: no sandbox works on this computer. { $cause }
chain-sandbox-carried-on = The program finished, but may not have done all of its work. { $cause }
chain-execute-confined = No result: the sandbox stopped the call.
chain-no-executor = The contract has no real backend, so a mock answers.
sandbox-none-here = Toolwright has one only for Linux and macOS.
sandbox-not-installed = The program { $program } is not installed. On Linux it is in the package bubblewrap.
sandbox-refused = { $program } is installed, but the system does not let it work: { $detail }
sandbox-no-scratch = The scratch folder could not be made: { $detail }
sandbox-grant-missing = The sandbox grants { $path }, which does not exist. Create it, or remove the grant.
sandbox-hides-program = The program { $path } is in a folder that the sandbox hides. Grant reading it.
sandbox-sign-start = The sandbox could not be set up.
sandbox-sign-write = The sandbox seems to have stopped a write outside the scratch folder.
sandbox-sign-network = The sandbox seems to have stopped a network connection.
sandbox-sign-hidden = The program seems to need { $path }, which the sandbox hides.
sandbox-sign-forbidden = The sandbox seems to have stopped something that the program tried.
chain-argument-is-option = { $value } starts with a dash, so the program would take it for an option.
chain-path-vanishes = A value in the address’s path is empty, “.” or “..”, so it would name another resource.
chain-header-breaks = The value for the header { $header } holds a line break or another control character.
chain-redirect-elsewhere = The backend redirects to { $origin }, which is not the contract’s host. That was not followed.
tell-sandbox-refused = The tool could not be started safely, and was not run. Do not retry. Tell the user.
tell-sandbox-stopped = The tool tried something that it is not permitted to do, and was stopped.
tell-not-data = The call was not run. Change the input and call again.

## Backends

chain-command-answered = The program answered.
chain-server-answered = The server { $server } answered.
chain-http-status = The backend answered with HTTP { $status }.
chain-exit-code = The program ended with exit code { $code }.
chain-backend-said = { $cause } It said: { $output }
chain-backend-error = The backend answered with an error: { $message }
chain-no-program = The program { $program } was not found.
chain-not-started = { $program } could not be started: { $detail }
chain-signalled = The program was ended by a signal.
chain-no-answer = No answer came within { $limit }.
chain-output-too-large = The answer passed the limit of { $limit } MB, and was cut off.
chain-redirect-loop = The backend redirected more than { $limit } times.
chain-over-host-limit = Claude Code takes { $limit } tokens from a tool at most, and would put this result in a file. Give the output a token cap.
variable-unset = The environment variable { $name } is not set.
executor-several = A contract has one real backend at most: command, http or mcp.
executor-no-program = The command names no program.
executor-no-address = The backend’s address must start with https:// or http://.
executor-body-is-text = The body is JSON written as text, so it would be sent as one string. Give it as fields.
executor-no-server = Pick the server that answers.
executor-host-not-fixed = The address’s host must be written out, and followed by “/”, so that no call can change it.
server-unknown = There is no server “{ $server }” in .mcp.json.
script-unknown-kind = { $name } is not a Python, shell, JavaScript, Ruby or Perl script.
script-open-quote = A quotation mark in the arguments is not closed.
script-unsaved = Save the script first. It runs as it is on disk.
mock-no-live-answer = Only a real backend’s result, or one of the contract’s errors, can be saved as a mock.
review-written-secret = “{ $parameter }” seems to hold a secret, which would be shared with this file. Put it in an environment variable, and write ${"{"}NAME{"}"} here.
export-has-secret = { $name } is left out: line { $line } seems to hold a secret. Replace it with an environment variable.
tell-backend-failed = The tool failed. { $cause }
tell-server-error = Error: { $message }
tell-effect-unknown = It may have taken effect, wholly or in part. Do not repeat it before you have found out.

## Faults

fault-timeout = Timeout after the effect
fault-timeout-before-effect = Timeout before the effect
fault-backend-error = Backend error
fault-malformed-result = Malformed result
fault-huge-result = Huge result
fault-user-refuses = User refuses
chain-timeout-before-fault = Injected fault: the request never reaches the backend. The caller cannot know that.
chain-backend-fault = Injected fault: the backend fails before it acts.
chain-result-fault =
    Injected fault: { $fault ->
        [huge_result] the result is blown up to about 200 KB.
       *[malformed_result] an error page arrives in place of the result.
    }
chain-malformed-unchecked = The contract has no output schema, so the malformed result reaches the model unchecked.
executor-header-name = “{ $header }” cannot be a header’s name. Use letters, digits and dashes only.
executor-spliced-code = The call’s input is written into code, where it could run as code. Pass it as an argument of its own, after the code.
executor-single-braces = A name in single braces is sent as it stands. Insert the parameter instead.
servers-unread = .mcp.json could not be read at line { $line }. { $cause }
