## Reading a source

import-too-large = The document is larger than { $limit } MB, so it was not read.
import-not-text = This is neither a zip archive nor text in UTF-8. If it is a text file, save it again as UTF-8.
import-empty = There is nothing in it.
import-fenced = The text starts with a Markdown code fence (```). Remove the fence lines around it.
import-web-page = This is a web page or XML. For a file on a site such as GitHub, use its “Raw” link.
import-not-json = The JSON is broken at line { $line }, column { $column }. Look for a comment, or a missing or extra comma.
import-not-yaml = It could not be read as JSON or YAML. Line { $line }: { $cause }
import-is-server-list = This lists servers, not their tools. Import from one of the servers: give its command or its address.
import-is-contract = This is a Toolwright contract already. Copy it into the project’s tools folder.
import-unknown-format = This is not tool JSON (MCP, Anthropic, OpenAI or Gemini), an OpenAPI document or a skill.
import-openapi-version = OpenAPI { $version } is not supported. Versions 2.0, 3.0 and 3.1 are.
import-too-many-tools = It has more than { $limit } tools, so it was not read.
import-no-tools = It has no tools.
import-no-tools-because = It has no tools. { $cause }
import-no-skills = No skill was found there. A skill is a folder with a SKILL.md in it.
import-read-again = The source has to be read again.
import-no-such-item = The source has nothing called “{ $name }”.
import-link-neither = That address is neither an MCP server nor a file to import. { $server } { $file }
import-group-taken = The group “{ $group }” holds another kind of import. Choose another name.
import-record-newer = { $path } was written by a newer Toolwright. Update Toolwright to import again.

## Servers

import-needs-trust = A server from .mcp.json is started only in a trusted folder. Trust the folder first; on the command line, add --trust.
import-no-command = Give the command that starts the server, or its address.
import-unclosed-quote = A quotation mark in the command is not closed.
import-bad-variable = Write each variable as NAME=value.
import-bad-header = Write each header as Name: value.
import-revision = The server speaks MCP { $revision }.
import-stray-line = Warning: the server printed a log line on stdout, which can break other clients: { $line }
import-entry-replaced = Its tools are those of “{ $server }” in .mcp.json, so that entry is changed to what you typed. To keep both servers, choose another group.
import-secret-left-out = A secret that you typed is not written to .mcp.json. Set { $variable } to it before you next start Toolwright or an agent.

## Tools

import-not-a-function = Entry { $place } ({ $what }) is not a function with a name, and is left out.
import-one-page = This is only one page of the server’s list. Import from the server itself to get them all.
import-renamed = “{ $from }” is called “{ $to }” here, since that name is taken, too long or not allowed.
import-tool-unwritable = It is too large or too deeply nested to be a contract.
import-has-draft = It has unsaved edits. They are kept, and you are asked if they overlap these changes.
import-hint-withdrawn = The source no longer makes a claim about its behaviour that you had confirmed, so it counts as unsafe again.
import-not-exposed = toolwright.yaml exposes only some groups, and { $group } is not among them.
import-updated-fields = Updated from the source: { $fields }
import-clashing-fields =
    { $theirs ->
        [true] Changed on both sides, and the source’s version is taken: { $fields }
       *[false] Changed on both sides, and yours is kept: { $fields }
    }
import-status =
    { $status ->
        [new] New
        [changed] Changed
        [clash] Changed on both sides
        [unchanged] Unchanged
        [deleted] Deleted here
        [vanished] Gone from the source
       *[blocked] Cannot be imported
    }

## OpenAPI

import-one-to-one = Do not take a whole API one to one. These { $count } operations cost about { $tokens } tokens, and a model chooses worse among many like tools. Take the few that a task needs, and shape them around that task.
import-sends-to = Live calls go to { $host }.
import-base-url-query = Give the API’s address without the part from ? or # on: each operation’s path is added to its end.
import-no-address = The document names no server. Give the API’s address, or set { $variable } to it.
import-needs-variable =
    { $optional ->
        [true] If the API asks for it, set
       *[false] For live calls, set
    } { $variable } to { $holds ->
        [basic] user:password in Base64
        [token] an access token
        [header] the whole Authorization header
       *[key] your API key
    }.
import-security-unsupported = The sign-in method “{ $scheme }” cannot be sent, so live calls may be refused.
import-method-unsupported = { $method } { $path } is left out: that method cannot be sent.
import-webhooks = Webhooks are left out, since they are calls that the API makes.
import-deprecated = The API marks it as deprecated.
import-reference-unread = { $reference } leads to another file, or nowhere, and was not followed. A schema there takes any value, and a parameter or a body there is missing. Bundle the document into one file first.
import-input-schema-cut = The input’s schema is very large, so its farthest parts take any value.
import-output-schema-cut = The result’s schema is very large, so its farthest parts take any value.
import-parameter-unplaced = The parameter { $name } has no place in the request, and is left out.
import-parameter-fixed = The parameter { $name } is set by the contract, so the model does not give it.
import-parameter-renamed =
    The { $place ->
        [path] path
        [query] query
        [header] header
        [cookie] cookie
       *[body] body
    } parameter “{ $wire }” is “{ $key }” for the model, and is sent under its own name.
import-body-as-text = The body ({ $kind }) is sent as the text that the model gives. A binary file cannot be sent.
import-file-as-text = The file “{ $name }” is sent as the text that the model gives. A binary file cannot be sent.
import-result-is-file = It answers with a file ({ $kind }), which reaches the model as text and may be unreadable.

## Skills

import-archive-broken = The archive could not be read. ({ $detail })
import-archive-escapes = The archive was refused: “{ $path }” would be written outside its folder.
import-too-many-files = It has more than { $limit } files, so it was not read.
import-skills-too-large = Its files come to more than { $limit } MB, so it was not read.
import-link-left-out = { $path } is a link, and is left out.
import-file-left-out = { $path } is left out: it holds an agent’s settings, or its name is not safe on every system.
import-file-name-unread = { $path } is left out: its name is not in UTF-8, as in some archives made on Windows. Unzip the archive there, and import the folder.
import-lone-skill-file = Only SKILL.md is imported. To bring the skill’s other files too, import its folder.
import-skill-not-text = Its SKILL.md is not text in UTF-8, so it cannot be read. Save it again as UTF-8.
import-skill-grants = While it is loaded, it may use these without asking: { $tools }
import-skill-hooks = It has hooks, which run commands. Read them before an agent loads it.
import-skill-scripts =
    { $count ->
        [one] It has 1 script. Read it before an agent runs it.
       *[other] It has { $count } scripts. Read them before an agent runs them.
    }

## The command

cli-help-import = Import tools or skills from a file, a folder, an address or a running MCP server
cli-help-import-names = The file or folder (- reads stdin), then the items to take. With no names, all of them
cli-help-import-command = The command that starts an MCP server
cli-help-import-url = An MCP server, an OpenAPI document, an archive or a git repository
cli-help-import-git = A git repository of skills. #BRANCH may follow
cli-help-import-server = A server of .mcp.json. Needs --trust
cli-help-import-header = A header to send. A secret is not written to any file
cli-help-import-env = A variable for the server’s command. A secret is not written to any file
cli-help-import-group = The subfolder of tools/ to import into
cli-help-import-base-url = Where an OpenAPI document’s calls go, in place of the server that it names
cli-help-import-timeout = How long to wait: 30 for a server and 120 for a download by default
cli-help-import-theirs = Where both sides have changed, take the source’s version
cli-help-import-dry-run = Show what would be imported, and write nothing
cli-help-import-undo = Take back the last import
cli-column-import-name = Name
cli-column-import-status = Status
cli-column-import-file = File
cli-import-no-source = Say what to import: a FILE, --url, --git, --server, or a command after --.
cli-import-remark = { $name }: { $remark }
cli-import-entry = The server is entered in { $path }.
cli-import-dry-run = Nothing was written.
cli-imported =
    { $count ->
        [0] No tool or skill has changed.
        [one] Imported 1 item. “toolwright import --undo” takes it back.
       *[other] Imported { $count } items. “toolwright import --undo” takes them back.
    }
cli-import-undone =
    { $count ->
        [one] The last import is taken back: 1 file.
       *[other] The last import is taken back: { $count } files.
    }
