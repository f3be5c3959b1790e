use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Silence {
    item: String,
    rule: String,
    #[arg(required_unless_present = "remove", allow_hyphen_values = true)]
    reason: Option<String>,
    #[arg(long, conflicts_with = "reason")]
    remove: bool,
}

impl Silence {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let (workbench, Self { item, rule, reason, .. }) = (session.open()?, self);
        let done = if let Some(reason) = &reason {
            let path = match workbench.find(&item) {
                Ok(found) => found.path,
                Err(_) if item.contains(['/', '.']) => item.clone(),
                Err(problem) => return Err(problem),
            };
            workbench.silence(&path, &rule, reason)?;
            msg!("cli-silenced", name = &rule, item = &item)
        } else {
            workbench.unsilence(&item, &rule)?;
            msg!("cli-unsilenced", name = &rule, item = &item)
        };
        Ok(Reply::new(json!({"rule": rule, "item": item, "reason": reason}), session.say(done)))
    }
}
