use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use super::check;
use crate::layout::paragraphs;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Set {
    name: String,
    field: String,
    #[arg(allow_hyphen_values = true)]
    text: String,
}

impl Set {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let saved = workbench.set_field(&self.name, &self.field, &self.text)?;
        let json = json!({"path": saved.path, "findings": check::to_json(session, &saved.findings)});
        let done = session.say(msg!("cli-saved", path = &saved.path));
        Ok(Reply::new(json, paragraphs([done, check::to_text(session, &workbench, &saved.findings)])))
    }
}
