//! What the monitor, and the hook that names subagents for it, need.

use serde_json::Value;
use toolwright_agent::link::{self, Agent, Lookout, News, ServerId};
use toolwright_formats::{Message, msg};

use crate::Workbench;

impl Workbench {
    /// Follows every server that this user runs, whatever its project. `on_news` runs on other threads.
    pub fn watch_servers(&self, on_news: impl Fn(ServerId, News) + Send + Sync + 'static) -> Result<Lookout, Message> {
        Lookout::start(self.shared.options.data_folder.as_deref().ok_or_else(|| msg!("no-data-folder"))?, on_news)
    }

    /// MCP does not say which of Claude Code's agents calls. A PreToolUse hook is told, and passes its input on here.
    pub fn introduce_subagent(&self, hook_input: &Value) {
        let text = |key: &str| hook_input[key].as_str();
        if let (Some(folder), Some(use_id), Some(id)) =
            (&self.shared.options.data_folder, text("tool_use_id"), text("agent_id"))
        {
            link::introduce(
                folder,
                use_id,
                &Agent { id: id.to_owned(), name: text("agent_type").unwrap_or(id).to_owned() },
            );
        }
    }
}
