use clap::Args;
use serde_json::json;
use toolwright_workbench::api::Level;
use toolwright_workbench::model::Message;

use crate::arguments::one_of;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Preview {
    name: Option<String>,
    #[arg(long, value_parser = one_of(&[("1", Level::Start), ("2", Level::Use), ("3", Level::Demand)]))]
    level: Option<Level>,
}

impl Preview {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let path = self.name.map(|name| workbench.find(&name)).transpose()?.map(|item| item.path);
        let preview = workbench.preview(path.as_deref(), self.level.unwrap_or(Level::Whole))?;
        let note = session.tokens(preview.tokens, preview.tokenizer);
        Ok(Reply::new(json!(preview), preview.text).with_note(note))
    }
}
