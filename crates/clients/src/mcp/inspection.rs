//! What a server says of itself, and every page of its tools.

use std::collections::HashSet;
use std::time::Instant;

use rmcp::model::{ClientRequest, ListToolsRequest, PaginatedRequestParams};
use rmcp::service::PeerRequestOptions;
use serde_json::Value;
use toolwright_formats::{Message, msg};

use super::connection::Connection;
use crate::Failure;

const MAX_PAGES: usize = 1000;
const MAX_TOOLS: usize = 10_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Inspection {
    /// Of the protocol, such as `2026-07-28`.
    pub revision: String,
    /// Empty, like `version`, if the server does not say.
    pub name: String,
    pub version: String,
    pub instructions: Option<String>,
    pub capabilities: Value,
    /// As the server sent them.
    pub tools: Vec<Value>,
    /// The first lines on a program's stdout that were no messages.
    pub stray_lines: Vec<String>,
}

impl Connection {
    pub fn inspect(&self) -> Result<Inspection, Message> {
        let peer = self.service.peer_info().ok_or_else(|| self.silent())?;
        let tools = match self.tools() {
            // One that offers only prompts or resources need not know the request.
            Err(cause) if cause.code == "server-refused" && peer.capabilities.tools.is_none() => Vec::new(),
            tools => tools?,
        };
        let info = peer.server_info.as_ref();
        Ok(Inspection {
            revision: peer.protocol_version.as_str().to_owned(),
            name: info.map(|info| info.name.clone()).unwrap_or_default(),
            version: info.map(|info| info.version.clone()).unwrap_or_default(),
            instructions: peer.instructions.clone(),
            capabilities: serde_json::to_value(&peer.capabilities).expect("it was read from JSON"),
            tools,
            stray_lines: self.overheard.stray_lines(),
        })
    }

    fn tools(&self) -> Result<Vec<Value>, Message> {
        let (mut tools, mut cursor, mut followed, began) = (Vec::new(), None, HashSet::new(), Instant::now());
        loop {
            let mut page = self.page(cursor, began)?;
            tools.append(page["tools"].as_array_mut().ok_or_else(|| msg!("server-no-list", server = &self.name))?);
            let Some(next) = page["nextCursor"].as_str() else { return Ok(tools) };
            if !followed.insert(next.to_owned()) {
                return Err(msg!("server-list-loops", server = &self.name));
            }
            if followed.len() == MAX_PAGES || tools.len() > MAX_TOOLS {
                return Err(msg!("server-list-endless", server = &self.name, pages = MAX_PAGES, tools = MAX_TOOLS));
            }
            cursor = Some(next.to_owned());
        }
    }

    /// It goes round rmcp's cache, since whoever inspects wants to know what has changed.
    fn page(&self, cursor: Option<String>, began: Instant) -> Result<Value, Message> {
        let request = ListToolsRequest::with_param(PaginatedRequestParams::default().with_cursor(cursor));
        let exchange = async {
            let (request, options) = (ClientRequest::ListToolsRequest(request), PeerRequestOptions::no_options());
            let pending = self.service.send_request_with_option(request, options).await?;
            Ok((pending.id.to_string(), pending.await_response().await?))
        };
        match self.wait_for(exchange, self.patience.saturating_sub(began.elapsed())) {
            Ok((id, read)) => {
                Ok(self.overheard.take_page(&id).unwrap_or_else(|| serde_json::to_value(read).unwrap_or_default()))
            }
            Err(Failure::NotSent(message) | Failure::Lost(message)) => Err(message),
            Err(Failure::TimedOut | Failure::TooLarge) => Err(self.silent()),
        }
    }

    fn silent(&self) -> Message {
        super::silent(&self.name, self.patience)
    }
}
