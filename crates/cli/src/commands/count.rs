use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::Message;

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Count {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Count {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let counts = workbench.count_files(&self.files)?;
        let rows = counts.files.iter().map(|file| vec![file.tokens.to_string(), file.path.clone()]);
        let table = session.table(&["tokens", "file"], rows);
        let total = counts.files.iter().map(|file| file.tokens).sum();
        Ok(Reply::new(json!(counts), table).with_note(session.tokens(total, counts.tokenizer)))
    }
}
