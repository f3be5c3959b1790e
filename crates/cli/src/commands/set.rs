use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use crate::findings;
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
        let errors_before = workbench.find(&self.name)?.errors;
        let saved = workbench.set_field(&self.name, &self.field, &self.text)?;
        let json = json!({"path": saved.path, "findings": findings::to_json(session, &saved.findings)});
        let done = session.say(msg!("cli-saved", path = &saved.path));
        let broke_it = saved.item.is_some_and(|item| item.errors > errors_before);
        Ok(Reply::new(json, paragraphs([done, findings::to_text(session, &workbench, &saved.findings)?]))
            .failed_if(broke_it))
    }
}
