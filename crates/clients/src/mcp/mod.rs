//! Calls the tools of MCP servers. A server is started once, since it may keep state between calls.

mod connection;
mod http_client;
mod inspection;
mod overheard;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use rmcp::model::CallToolRequestParams;
use serde_json::Value;
use toolwright_formats::servers::Transport;
use toolwright_formats::{Message, msg};

use crate::Failure;
use connection::Connection;
pub use inspection::Inspection;

/// The most that one message from a server may hold.
pub const MAX_MESSAGE_BYTES: usize = 8 * 1024 * 1024;
/// For a server to start and shake hands, and to list its tools.
pub const START_TIME: Duration = Duration::from_secs(30);

/// A server with its variables filled in.
#[derive(Debug, Clone, Copy)]
pub struct Server<'a> {
    pub name: &'a str,
    pub transport: &'a Transport,
    /// Where a program is started.
    pub folder: &'a Path,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ToolResult {
    pub structured: Option<Value>,
    /// The text blocks, one a line. A block of another type is named in brackets.
    pub text: String,
    /// The content blocks themselves, images included.
    pub blocks: Vec<Value>,
    pub is_error: bool,
}

/// Dropping it ends the servers that it started.
pub struct Connections {
    open: Mutex<HashMap<String, (Transport, Arc<Connection>)>>,
    patience: Duration,
}

impl Default for Connections {
    fn default() -> Self {
        Self::waiting(START_TIME)
    }
}

impl Connections {
    /// With `patience` in place of [`START_TIME`].
    pub fn waiting(patience: Duration) -> Self {
        Self { open: Mutex::default(), patience }
    }

    pub fn call(&self, server: Server, tool: &str, input: &Value, time: Duration) -> Result<ToolResult, Failure> {
        let connection = self.connection(server).map_err(Failure::NotSent)?;
        let request = CallToolRequestParams::new(tool.to_owned());
        let request = request.with_arguments(input.as_object().cloned().unwrap_or_default());
        let result = connection.wait_for(connection.service.call_tool(request), time)?;
        let content = serde_json::to_value(&result.content).expect("it was read from JSON");
        Ok(ToolResult {
            structured: result.structured_content,
            text: text_of_blocks(&content).unwrap_or_default(),
            blocks: content.as_array().cloned().unwrap_or_default(),
            is_error: result.is_error == Some(true),
        })
    }

    pub fn tool_names(&self, server: Server) -> Result<Vec<String>, Message> {
        let tools = self.inspect(server)?.tools;
        Ok(tools.iter().filter_map(|tool| tool["name"].as_str().map(str::to_owned)).collect())
    }

    pub fn inspect(&self, server: Server) -> Result<Inspection, Message> {
        self.connection(server)?.inspect()
    }

    pub fn close(&self) {
        self.open().clear();
    }

    /// As `close`, but a server that is still busy with a call ends too.
    pub fn end(&self) {
        self.open().drain().for_each(|(_, (_, connection))| connection.end_program());
    }

    fn open(&self) -> MutexGuard<'_, HashMap<String, (Transport, Arc<Connection>)>> {
        self.open.lock().expect("nothing panics under this lock")
    }

    /// A server that has ended, or whose entry has changed, is started anew.
    fn connection(&self, server: Server) -> Result<Arc<Connection>, Message> {
        if let Some((transport, connection)) = self.open().get(server.name)
            && transport == server.transport
            && !connection.has_ended()
        {
            return Ok(Arc::clone(connection));
        }
        let connection = Arc::new(Connection::open(server, self.patience)?);
        self.open().insert(server.name.to_owned(), (server.transport.clone(), Arc::clone(&connection)));
        Ok(connection)
    }
}

fn silent(server: &str, patience: Duration) -> Message {
    msg!("server-silent", server = server, seconds = patience.as_secs() as usize)
}

/// `None` unless `content` is a list of MCP content blocks.
pub fn text_of_blocks(content: &Value) -> Option<String> {
    let text = |block: &Value| match block["type"].as_str()? {
        "text" => block["text"].as_str().map(str::to_owned),
        kind @ ("image" | "audio" | "resource" | "resource_link") => {
            Some(block["resource"]["text"].as_str().map_or_else(|| format!("[{kind}]"), str::to_owned))
        }
        _ => None,
    };
    Some(content.as_array()?.iter().map(text).collect::<Option<Vec<_>>>()?.join("\n"))
}
