use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};
use toolwright_workbench::{Options, Workbench};

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Open {
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Open {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let named = session.resolve(&self.folder.unwrap_or_default());
        let folder = named.canonicalize().ok().filter(|folder| folder.is_dir());
        let folder = folder.ok_or_else(|| msg!("cli-no-such-folder", path = named.display().to_string()))?;
        let pid = Workbench::new(Options::command_line()).open_window(&folder)?;
        let folder = folder.display().to_string();
        Ok(Reply::new(json!({"folder": folder, "pid": pid}), session.say(msg!("cli-opening", path = &folder))))
    }
}
