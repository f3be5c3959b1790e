use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Count {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long)]
    ask_anthropic: bool,
    #[arg(long, requires = "ask_anthropic")]
    model: Option<String>,
}

impl Count {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let counts = match self.ask_anthropic {
            true => workbench.count_files_with_anthropic(&self.files, &self.model.unwrap_or_default())?,
            false => workbench.count_files(&self.files)?,
        };
        let rows = counts.files.iter().map(|file| vec![file.tokens.to_string(), file.path.clone()]);
        let table = session.table(&["tokens", "file"], rows);
        let total = counts.files.iter().map(|file| file.tokens).sum();
        let note = match &counts.model {
            Some(model) => session.say(msg!("cli-counted-by-anthropic", count = total, model = model)),
            None => session.tokens(total, counts.tokenizer, counts.exact),
        };
        Ok(Reply::new(json!(counts), table).with_note(note))
    }
}
