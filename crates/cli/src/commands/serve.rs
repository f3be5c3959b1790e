use std::io::Write;

use clap::Args;
use serde_json::json;
use toolwright_workbench::model::{Message, msg};
use toolwright_workbench::{ServeNews, ServeOptions};

use crate::reply::Reply;
use crate::session::Session;

#[derive(Args)]
pub struct Serve {
    #[arg(long, value_name = "ADDR")]
    http: Option<String>,
    #[arg(long)]
    live: bool,
    #[arg(long)]
    group: Option<String>,
}

impl Serve {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let (Self { http, live, group }, wants_json, language) = (self, session.common.json, session.language);
        // On stdio, stdout belongs to the protocol. A stream that nobody reads is no reason to stop serving.
        let report = move |news| match news {
            ServeNews::Notice(notice) => drop(writeln!(std::io::stderr(), "{}", notice.text(language))),
            ServeNews::Listening { url, token } => {
                let text = match &token {
                    _ if wants_json => json!({"url": url, "token": token}).to_string(),
                    Some(token) => msg!("cli-serving", url = url, token = token).text(language),
                    None => msg!("cli-serving-own-token", url = url).text(language),
                };
                writeln!(std::io::stdout(), "{text}").ok();
            }
        };
        session
            .open()?
            .serve(&ServeOptions { http, live, group, looks_above: session.common.project.is_none() }, report)?;
        Ok(Reply::nothing())
    }
}
