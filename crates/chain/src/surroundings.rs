//! All that a call depends on besides its contract and the mocks' state.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toolwright_clients::mcp::{self, Connections};
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::servers::Transport;
use toolwright_formats::settings::Settings;
use toolwright_formats::skill::Skill;
use toolwright_formats::variables::Environment;
use toolwright_formats::{Message, Project, msg};
use toolwright_policy::places::Places;

use crate::secrets::Secrets;

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub project: &'a Project,
    pub host: Host,
    pub tokenizer: Tokenizer,
    /// YYYY-MM-DD.
    pub today: &'a str,
    /// Reads a mock's `result_file`, by its path in the project.
    pub read_file: &'a dyn Fn(&str) -> Result<String, Message>,
    /// The project's folder.
    pub root: &'a Path,
    pub home: Option<&'a Path>,
    /// Whether the project's hooks, real executors and servers may run.
    pub trusted: bool,
    pub environment: &'a Environment,
    pub connections: &'a Arc<Connections>,
    /// Those of the subagents that the call is made in.
    pub agent_rules: &'a [&'a Settings],
}

impl<'a> Surroundings<'a> {
    /// Starts or contacts a server of `.mcp.json`.
    pub fn server_tools(&self, name: &str) -> Result<Vec<String>, Message> {
        if !self.trusted {
            return Err(msg!("server-untrusted"));
        }
        let mut secrets = Secrets::new(self.environment);
        let transport = self.transport_of(name, &mut secrets)?;
        let server = mcp::Server { name, transport: &transport, folder: self.root };
        self.connections.tool_names(server).map_err(|cause| secrets.message(cause))
    }

    pub(crate) fn transport_of(&self, name: &str, secrets: &mut Secrets) -> Result<Transport, Message> {
        secrets.expand_server(&self.project.servers.named(name)?.transport)
    }

    pub(crate) fn places(&self) -> Places<'a> {
        Places { root: self.root, home: self.home, real: &with_links_resolved }
    }

    pub(crate) fn folder_of(&self, skill: &Skill) -> PathBuf {
        self.places().absolute(skill.folder())
    }
}

/// As far as the path exists.
fn with_links_resolved(path: &Path) -> PathBuf {
    let resolved = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.to_owned())
}
