//! Which files an export to another repository adds, changes, removes or must not touch.

use serde::{Deserialize, Serialize};
use toolwright_formats::named_enum;
use toolwright_formats::text::content_hash;
use ts_rs::TS;

pub const SKILLS_FOLDER: &str = ".claude/skills";
pub const MCP_TOOLS_FILE: &str = "tools/mcp-tools.json";

named_enum! {
    #[ts(rename = "ExportStatus")]
    Status {
        Added = "added",
        /// It is there as an earlier export left it, and will be replaced.
        Updated = "updated",
        /// An earlier export wrote it, and the skill no longer has it.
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
    /// The hash of what the last export wrote.
    pub exported: Option<String>,
}

impl File {
    pub fn status(&self) -> Status {
        match (&self.present, &self.wanted) {
            (present, wanted) if present == wanted => Status::Unchanged,
            (None, _) => Status::Added,
            (Some(present), _) if self.exported != Some(content_hash(present)) => Status::ChangedThere,
            (Some(_), Some(_)) => Status::Updated,
            (Some(_), None) => Status::Removed,
        }
    }
}
