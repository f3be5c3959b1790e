use clap::Args;
use serde_json::json;
use toolwright_workbench::api::{NewItem, NewItemSource};
use toolwright_workbench::model::{ItemKind, Message, msg};

use crate::arguments::one_of;
use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct New {
    #[arg(value_parser = one_of(ItemKind::NAMES))]
    kind: ItemKind,
    name: String,
    #[arg(long)]
    template: Option<String>,
}

impl New {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let item = NewItem { kind: self.kind, name: self.name, source: NewItemSource::Template { id: self.template } };
        let files = workbench.preview_new(&item)?.files;
        let path = workbench.save(&workbench.create(&item)?)?.path;
        let lines: Vec<String> = files.iter().map(|file| session.say(msg!("cli-created", path = file))).collect();
        Ok(Reply::new(json!({"name": item.name, "path": path, "files": files}), lines.join("\n")))
    }
}
