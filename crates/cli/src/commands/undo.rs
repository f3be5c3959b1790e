use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use crate::reply::Reply;
use crate::session::Session;

pub fn run(session: &Session) -> Result<Reply, Message> {
    let workbench = session.open()?;
    let last =
        workbench.exports()?.into_iter().find_map(|record| Some((record.plan.filter(|_| !record.undone)?, record)));
    let (plan, record) = last.ok_or_else(|| msg!("cli-nothing-to-undo"))?;
    workbench.undo_plan(plan)?;
    let text = session.say(msg!("cli-undone", path = &record.target, count = record.written.len()));
    Ok(Reply::new(json!({"target": record.target, "restored": record.written}), text))
}
