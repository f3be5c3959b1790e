//! The desk as an MCP server, in the revisions with a handshake and in those without.

mod call;
mod elicitation;
mod http;

use std::sync::Arc;

pub use http::{HttpDoor, serve_http};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig, SubscriptionFilter, Tool,
};
use rmcp::service::{NotificationContext, RequestContext, ServerInitializeError, SubscriptionContext};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::Value;
use toolwright_formats::{Message, msg};

use crate::Desk;
use elicitation::Suspended;

#[derive(Clone)]
struct Handler {
    desk: Arc<Desk>,
    suspended: Arc<Suspended>,
}

impl Handler {
    fn new(desk: &Arc<Desk>) -> Self {
        Self { desk: Arc::clone(desk), suspended: Arc::default() }
    }
}

/// It ends when the client closes the input.
pub fn serve_stdio(desk: &Arc<Desk>) -> Result<(), Message> {
    until_stopped(desk, async {
        match Handler::new(desk).serve(rmcp::transport::stdio()).await {
            Ok(service) => service.waiting().await.map(drop).map_err(failed),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(failed(error)),
        }
    })
}

fn until_stopped(desk: &Desk, serving: impl Future<Output = Result<(), Message>>) -> Result<(), Message> {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().map_err(failed)?;
    let ending = runtime.block_on(async {
        tokio::select! {
            biased;
            stop = stop_signal() => stop.map_err(failed),
            ending = serving => ending,
        }
    });
    desk.post.close();
    // A read of stdin cannot be cancelled, so it is not waited for.
    runtime.shutdown_background();
    ending
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
use tokio::signal::ctrl_c as stop_signal;

fn failed(error: impl ToString) -> Message {
    msg!("serve-failed", detail = error.to_string())
}

/// What an import kept may not be of the protocol's types, and must not take the tool off the list.
fn listed(definition: &Value) -> Option<Tool> {
    serde_json::from_value(definition.clone()).ok().or_else(|| {
        let mut core = definition.as_object()?.clone();
        core.retain(|key, _| ["name", "description", "inputSchema"].contains(&key.as_str()));
        serde_json::from_value(core.into()).ok()
    })
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        let project = &self.desk.menu().project;
        let mut info =
            ServerConfig::new(ServerCapabilities::builder().enable_tools().enable_tool_list_changed().build());
        info.server_info = Implementation::new(project.server(), env!("CARGO_PKG_VERSION"));
        info.instructions = project.config.instructions.as_ref().map(|text| text.trim().to_owned());
        info
    }

    async fn list_tools(
        &self,
        request: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        if request.is_some_and(|request| request.cursor.is_some()) {
            return Err(ErrorData::invalid_params("Unknown cursor: the list has one page", None));
        }
        Ok(ListToolsResult::with_all_items(self.desk.menu().definitions.iter().filter_map(listed).collect()))
    }

    fn get_tool(&self, name: &str) -> Option<Tool> {
        self.desk.menu().find(name).and_then(|(_, definition)| listed(definition))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        // A task of its own, so that a call whose client has left is still seen to its end and recorded.
        tokio::spawn(call::answer(self.clone(), request, context)).await.map_err(call::crashed)?
    }

    async fn on_initialized(&self, context: NotificationContext<RoleServer>) {
        let mut menus = self.desk.menu.subscribe();
        tokio::spawn(async move {
            while menus.changed().await.is_ok() && context.peer.notify_tool_list_changed().await.is_ok() {}
        });
    }

    fn accepted_subscription_filter(&self, _: &SubscriptionFilter) -> Option<SubscriptionFilter> {
        let mut filter = SubscriptionFilter::default();
        filter.tools_list_changed = Some(true);
        Some(filter)
    }

    async fn listen(&self, context: SubscriptionContext) -> Result<(), ErrorData> {
        let mut menus = self.desk.menu.subscribe();
        loop {
            tokio::select! {
                () = context.cancelled() => return Ok(()),
                // The sink turns down what the client did not ask for.
                Ok(()) = menus.changed() => drop(context.sink().notify_tool_list_changed().await),
            }
        }
    }
}
