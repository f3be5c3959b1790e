//! What the chain needs of a session, copied out so that a slow hook or backend holds up no typing.

use std::sync::Arc;

use toolwright_chain::Surroundings;
use toolwright_clients::mcp::Connections;
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::variables::Environment;
use toolwright_formats::{Project, msg};
use toolwright_store::Folder;

use crate::session::Session;

#[derive(Clone)]
pub struct Stage {
    /// With its drafts.
    pub project: Project,
    pub folder: Folder,
    pub host: Host,
    pub tokenizer: Tokenizer,
    trusted: bool,
    environment: Arc<Environment>,
    connections: Arc<Connections>,
}

impl Session {
    /// One on which the folder's hooks and executors run, if it is trusted. Finding that out reads their scripts.
    pub fn live_stage(&self) -> Stage {
        Stage { trusted: self.is_trusted(), ..self.stage() }
    }

    /// One on which nothing runs.
    pub fn stage(&self) -> Stage {
        Stage {
            project: self.drafted.clone(),
            folder: self.folder.clone(),
            host: self.viewer().host,
            tokenizer: self.tokenizer,
            trusted: false,
            environment: self.environment.clone(),
            connections: self.connections.clone(),
        }
    }
}

impl Stage {
    /// The same stage for another version of the project.
    pub fn showing(&self, project: Project, trusted: bool) -> Self {
        Self { project, trusted, ..self.clone() }
    }

    pub fn lend<T>(&self, work: impl FnOnce(&Surroundings) -> T) -> T {
        let read_file = |path: &str| {
            let text = self.folder.read_text(path).map_err(|problem| problem.message)?;
            text.ok_or_else(|| msg!("io-not-found", path = path))
        };
        work(&Surroundings {
            project: &self.project,
            host: self.host,
            tokenizer: self.tokenizer,
            today: &jiff::ZonedDateTime::now().date().to_string(),
            read_file: &read_file,
            root: &self.folder.root,
            home: self.folder.home.as_deref(),
            trusted: self.trusted,
            environment: &self.environment,
            connections: &self.connections,
            agent_rules: &[],
        })
    }
}
