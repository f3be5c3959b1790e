//! `toolwright export`, one file for each kind of format.

mod mcp;
mod repo;

use clap::Subcommand;
use toolwright_workbench::model::Message;

use crate::reply::Reply;
use crate::session::Session;

#[derive(Subcommand)]
pub enum Export {
    Mcp(mcp::ExportMcp),
    Repo(repo::ExportRepo),
}

impl Export {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        match self {
            Self::Mcp(command) => command.run(session),
            Self::Repo(command) => command.run(session),
        }
    }
}
