use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};
use toolwright_workbench::{Options, Workbench};

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Monitor {
    #[arg(long)]
    hook: bool,
}

impl Monitor {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = Workbench::new(Options::command_line());
        if self.hook {
            // It never fails: exit code 2 would block the agent's call.
            workbench.introduce_subagent(&serde_json::from_reader(std::io::stdin().lock()).unwrap_or_default());
            return Ok(Reply::nothing());
        }
        Ok(Reply::new(json!({"pid": workbench.open_monitor()?}), session.say(msg!("cli-opening-monitor"))))
    }
}
