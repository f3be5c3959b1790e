//! Which files an export adds, changes, removes or must not touch.

use serde::{Deserialize, Serialize};
use toolwright_formats::named_enum;
use ts_rs::TS;

pub const SKILLS_FOLDER: &str = ".claude/skills";
pub const MCP_TOOLS_FILE: &str = "tools/mcp-tools.json";

named_enum! {
    #[ts(rename = "ExportStatus")]
    Status {
        Added = "added",
        /// It is there as an earlier export left it, and will be replaced.
        Updated = "updated",
        /// An earlier export wrote it, and the project no longer has it.
        Removed = "removed",
        Unchanged = "unchanged",
        /// It differs, and is not as an export left it. Only the user's word overwrites it.
        ChangedThere = "changed_there",
    }
}

/// One file of the target.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    /// Relative to the target.
    pub path: String,
    /// What should be there. `None` if nothing should.
    pub wanted: Option<Vec<u8>>,
    pub executable: bool,
    pub present: Option<Vec<u8>>,
    /// Replacing `present` loses nobody's work: an export wrote it, or `wanted` keeps all that is theirs.
    pub is_replaceable: bool,
}

impl File {
    pub fn status(&self) -> Status {
        match (&self.present, &self.wanted) {
            (present, wanted) if present == wanted => Status::Unchanged,
            (None, _) => Status::Added,
            _ if !self.is_replaceable => Status::ChangedThere,
            (Some(_), Some(_)) => Status::Updated,
            (Some(_), None) => Status::Removed,
        }
    }
}
