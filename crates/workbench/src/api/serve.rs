//! The project as an MCP server, and the servers beside it.

use serde::{Deserialize, Serialize};
use toolwright_context::{Feature, ToolListChange};
use toolwright_formats::diff::Diff;
use toolwright_formats::{Message, named_enum};
use ts_rs::TS;

use super::{Cost, wire};

/// How `.mcp.json` starts the project's server.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ServeEntry {
    /// Real backends answer.
    pub live: bool,
    /// A hook in the local settings tells the monitor which subagent calls.
    pub names_subagents: bool,
}

named_enum! {
    /// Of two servers with one name, Claude Code takes the one whose scope comes first here.
    ServerScope {
        Managed = "managed",
        /// The user's own, for this project alone.
        Local = "local",
        Project = "project",
        User = "user",
    }
}

named_enum! {
    /// Who vouches for running a server. What it says is untrusted at every level.
    ServerTrust {
        Managed = "managed",
        Personal = "personal",
        /// It came with the folder, which the user trusts.
        Approved = "approved",
        Unapproved = "unapproved",
    }
}

wire! { Serialize;
    pub struct ServerDraft {
        pub name: String,
        /// Empty if the name is the folder's.
        pub written_name: String,
        pub instructions: String,
        pub cost: Cost,
        /// `toolwright.yaml` has a draft.
        pub dirty: bool,
    }

    pub struct ServeObstacle {
        /// The file to mend.
        pub path: String,
        pub message: Message,
    }

    pub struct OwnServer {
        /// Why an agent could not start it.
        pub obstacle: Option<ServeObstacle>,
        /// How many a server that started now would offer.
        pub tools: usize,
        pub entry: Option<ServeEntry>,
        /// The entry's name in `.mcp.json`, if that is not the server's.
        pub listed_as: Option<String>,
        pub notices: Vec<Message>,
        pub features: Vec<Feature>,
    }

    pub struct OtherServers {
        pub servers: Vec<OtherServer>,
        /// The files that could not be read.
        pub problems: Vec<Message>,
        /// Whether `read_server` may run.
        pub trusted: bool,
    }

    pub struct OtherServer {
        pub name: String,
        pub scope: ServerScope,
        /// The file that lists it.
        pub source: String,
        /// What it runs or contacts. Null if it is no longer listed.
        pub summary: Option<String>,
        pub trust: ServerTrust,
        pub shadowed_by: Option<ServerScope>,
        /// Null until it has been read.
        pub reading: Option<ServerReading>,
        /// What has changed since the user last acknowledged it.
        pub notice: Option<ServerNotice>,
    }

    pub struct ServerReading {
        pub at: i64,
        /// Why it could not be reached. The rest is then empty.
        pub problem: Option<Message>,
        pub revision: String,
        pub announces_changes: bool,
        pub instructions: Cost,
        pub tools: usize,
    }

    pub struct ServerNotice {
        pub change: ToolListChange,
        pub instructions: Option<Diff>,
        /// What the host would tell a model in mid-conversation. Its notes say what it would not.
        pub told: Cost,
    }
}
