use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::Message;

use super::repo::closing_words;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct ExportMcp {
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    group: Option<String>,
    #[arg(long)]
    force: bool,
}

impl ExportMcp {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let listed = workbench.mcp_tools(self.group.as_deref())?;
        let reply = match self.out {
            None => {
                let json = json!({"tools": listed.tools});
                let text = format!("{json:#}");
                Reply::new(json, text)
            }
            Some(out) => {
                let record = workbench.export_mcp(&session.resolve(&out), self.group.as_deref(), self.force)?;
                let json = json!({
                    "tools": listed.tools,
                    "target": record.target,
                    "written": record.written,
                    "kept": record.kept,
                });
                let text = closing_words(session, Some(&record), &record.kept);
                Reply::new(json, text).failed_if(!record.kept.is_empty())
            }
        };
        Ok(reply.with_problems(listed.left_out))
    }
}
