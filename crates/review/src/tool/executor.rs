//! A real backend is described fully enough to be called.

use toolwright_formats::contract::{Executor, HttpExecutor, Tool};
use toolwright_formats::{Finding, Severity, field, msg};
use toolwright_policy::is_template;

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let Some(executor) = &tool.contract.run.executor else { return Vec::new() };
    let is_address =
        |url: &str| ["http://", "https://", "${"].iter().any(|start| url.to_ascii_lowercase().starts_with(start));
    let is_json =
        |text: &str| text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    let (key, message) = match executor {
        Executor::Command(command) if command.argv.first().is_none_or(|program| program.trim().is_empty()) => {
            ("argv", msg!("executor-no-program"))
        }
        Executor::Command(command) if command.spliced_code().is_some() => ("argv", msg!("executor-spliced-code")),
        Executor::Http(http) if !is_address(&http.url) => ("url", msg!("executor-no-address")),
        Executor::Http(http) if !HttpExecutor::fixes_host(&http.url) => ("url", msg!("executor-host-not-fixed")),
        Executor::Http(http) if http.url.contains("/{") && !is_template(&http.url) => {
            ("url", msg!("executor-single-braces"))
        }
        Executor::Http(http) if http.body.as_ref().and_then(|body| body.as_str()).is_some_and(is_json) => {
            ("body", msg!("executor-body-is-text"))
        }
        Executor::Mcp(mcp) if mcp.server.is_empty() => ("server", msg!("executor-no-server")),
        Executor::Mcp(mcp) if let Err(cause) = review.project.servers.named(&mcp.server) => ("server", cause),
        _ => return Vec::new(),
    };
    vec![tool.finding("executor-incomplete", Severity::Warning, field!["run", executor.kind(), key], message)]
}
