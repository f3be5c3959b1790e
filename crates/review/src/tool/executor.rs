//! A real backend is described fully enough to be called.

use toolwright_formats::contract::{Executor, HttpExecutor, Tool};
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let Some(executor) = &tool.contract.run.executor else { return Vec::new() };
    let is_address =
        |url: &str| ["http://", "https://", "${"].iter().any(|start| url.to_ascii_lowercase().starts_with(start));
    let (key, message) = match executor {
        Executor::Command(command) if command.argv.first().is_none_or(|program| program.trim().is_empty()) => {
            ("argv", msg!("executor-no-program"))
        }
        Executor::Http(http) if !is_address(&http.url) => ("url", msg!("executor-no-address")),
        Executor::Http(http) if !HttpExecutor::fixes_host(&http.url) => ("url", msg!("executor-host-not-fixed")),
        Executor::Mcp(mcp) if mcp.server.is_empty() => ("server", msg!("executor-no-server")),
        Executor::Mcp(mcp) if !review.project.servers.by_name.contains_key(&mcp.server) => {
            ("server", msg!("server-unknown", server = &mcp.server))
        }
        _ => return Vec::new(),
    };
    vec![tool.finding("executor-incomplete", Severity::Warning, field!["run", executor.kind(), key], message)]
}
