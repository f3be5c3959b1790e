//! What a model hears when a server's tools change in the middle of a conversation.

use serde::Serialize;
use serde_json::Value;
use toolwright_formats::config::{Host, name_for_host};
use toolwright_formats::diff::Diff;
use toolwright_formats::msg;
use ts_rs::TS;

use crate::budget::DEFAULT_WINDOW;
use crate::{Note, Seen, Viewer};

// Claude Code's own words, which have to be exact to be counted.
const ADDED: &str = "The following deferred tools are now available via ToolSearch. Their schemas are NOT loaded — calling them directly will fail with InputValidationError. Use ToolSearch with query \"select:<name>[,<name>...]\" to load tool schemas before calling them:";
const REMOVED: &str =
    "The following deferred tools are no longer available. Do not search for them — ToolSearch will return no match:";
const DISCONNECTED: &str = "The following deferred tools are no longer available (their MCP server disconnected). Do not search for them — ToolSearch will return no match:";

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ToolListChange {
    pub added: Vec<String>,
    pub removed: Vec<String>,
    pub changed: Vec<ChangedTool>,
    /// The server itself has gone, and all its tools are among `removed`.
    pub vanished: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ChangedTool {
    pub name: String,
    pub diff: Diff,
}

impl ToolListChange {
    /// Both are tools as MCP lists them. With no `after`, the server has gone.
    pub fn between(before: &[Value], after: Option<&[Value]>) -> Self {
        let name = |tool: &Value| tool["name"].as_str().unwrap_or_default().to_owned();
        let only_in = |one: &[Value], other: &[Value]| {
            one.iter().filter(|tool| namesake(tool, other).is_none()).map(name).collect()
        };
        let now = after.unwrap_or_default();
        let changed = now.iter().filter_map(|tool| {
            let earlier = namesake(tool, before).filter(|earlier| *earlier != tool)?;
            let diff = Diff::new(format!("{earlier:#}").as_bytes(), format!("{tool:#}").as_bytes());
            Some(ChangedTool { name: name(tool), diff })
        });
        Self {
            added: only_in(now, before),
            removed: only_in(before, now),
            changed: changed.collect(),
            vanished: after.is_none(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty() && self.changed.is_empty() && !self.vanished
    }
}

fn namesake<'a>(tool: &Value, among: &'a [Value]) -> Option<&'a Value> {
    among.iter().find(|other| other["name"] == tool["name"])
}

impl Viewer<'_> {
    /// A server's instructions as the host passes them on.
    pub fn instructions(&self, text: &str) -> Seen {
        let mut seen = Seen::default();
        self.keep_server_text(&mut seen, text.trim(), false, str::to_owned);
        seen
    }

    pub fn list_notice(&self, server: &str, change: &ToolListChange) -> Seen {
        let silent = |note| Seen { passages: Vec::new(), notes: vec![note] };
        match self.host {
            Host::ClaudeCode if self.defers_by_default(DEFAULT_WINDOW) => {}
            Host::ClaudeCode => return silent(Note::fact(msg!("notice-search-off"))),
            Host::Codex => return silent(Note::assumption(msg!("notice-codex"))),
            _ => return silent(Note::fact(msg!("notice-api"))),
        }
        let paragraph = |(opening, tools): (&str, &Vec<String>)| {
            let mut names = Vec::from_iter(
                tools.iter().map(|tool| format!("mcp__{}__{}", name_for_host(server), name_for_host(tool))),
            );
            names.sort();
            (!names.is_empty()).then(|| format!("{opening}\n{}", names.join("\n")))
        };
        let parts = [(ADDED, &change.added), (if change.vanished { DISCONNECTED } else { REMOVED }, &change.removed)];
        let mut seen = Seen::from(Vec::from_iter(parts.into_iter().filter_map(paragraph)).join("\n\n").as_str());
        seen.notes.extend(change.vanished.then(|| Note::assumption(msg!("notice-vanished"))));
        seen.notes.extend((!change.changed.is_empty()).then(|| Note::fact(msg!("notice-changed"))));
        seen
    }
}
