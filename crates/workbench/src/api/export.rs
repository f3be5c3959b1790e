//! Exports to another repository.

use serde::{Deserialize, Serialize};
use toolwright_formats::Message;
use toolwright_formats::diff::Diff;

use super::wire;

wire! { Deserialize;
    pub struct ExportRequest {
        /// The other repository's folder.
        pub target: String,
        /// The paths of the chosen items. Their saved files are exported, not their drafts.
        pub items: Vec<String>,
        /// The `ExportFile.path` of each file changed there that may be overwritten. The others are left.
        pub overwrite: Vec<String>,
        /// The `ExportPreview.fingerprint` that the user saw. `export` refuses if it is out of date.
        pub fingerprint: Option<String>,
    }
}

wire! { Serialize;
    pub struct ExportPreview {
        pub files: Vec<ExportFile>,
        /// Such as a draft that differs, or an item that is left out for its errors.
        pub notices: Vec<Message>,
        /// It does not depend on `overwrite`.
        pub fingerprint: String,
    }

    pub struct ExportFile {
        /// Relative to the target.
        pub path: String,
        pub status: toolwright_exchange::repo::Status,
        pub diff: Diff,
    }

    pub struct ExportRecord {
        /// For `undo_plan`. Null if there was nothing to write.
        pub plan: Option<i64>,
        pub at: i64,
        pub target: String,
        /// The files written or removed.
        pub written: Vec<String>,
        /// The files changed there, which were left as they were.
        pub kept: Vec<String>,
        pub undone: bool,
    }
}
