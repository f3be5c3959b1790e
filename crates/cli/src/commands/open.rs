use std::env;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use crate::reply::Reply;
use crate::session::Session;

const WINDOW: &str = "toolwright-desktop";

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
        let beside = env::current_exe().map(|this| this.with_file_name(format!("{WINDOW}{}", env::consts::EXE_SUFFIX)));
        let program = beside.ok().filter(|program| program.is_file()).unwrap_or_else(|| WINDOW.into());
        // The window outlives this process, and must not keep a caller's pipes open.
        let started =
            Command::new(program).arg(&folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let window = started.map_err(|error| match error.kind() {
            ErrorKind::NotFound => msg!("cli-window-missing", program = WINDOW),
            _ => msg!("cli-window-failed", program = WINDOW, detail = error.to_string()),
        })?;
        let folder = folder.display().to_string();
        Ok(Reply::new(json!({"folder": folder, "pid": window.id()}), session.say(msg!("cli-opening", path = &folder))))
    }
}
