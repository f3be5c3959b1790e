//! The project as an MCP server, and the servers beside it.

use crate::api::*;

methods! {
    own_server() -> OwnServer;
    /// Changes the draft of `toolwright.yaml`, which `save` writes. Null leaves a field as it is.
    draft_own_server(name: Option<String>, instructions: Option<String>) -> ServerDraft;
    discard_server_draft() -> ();
    /// Adds the project's server to `.mcp.json`, changes it there, or with null removes it.
    set_serve_entry(entry: Option<ServeEntry>) -> Applied;
    /// Starts the monitor, and gives the id of its process.
    open_monitor() -> u32;

    /// Those of every scope, as they were last read. It contacts none.
    other_servers() -> OtherServers;
    /// Starts or contacts a server, for its instructions and tools. It needs trust.
    read_server(scope: ServerScope, name: String) -> OtherServers;
    /// Takes a server's changes as known.
    acknowledge_server(scope: ServerScope, name: String) -> OtherServers;
}
