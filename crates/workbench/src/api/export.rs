//! Exports, in every format.

use serde::{Deserialize, Serialize};
pub use toolwright_exchange::adaptation::{Adaptation, Effect as AdaptationEffect};
pub use toolwright_formats::config::exports::{ExportFormat, LANGUAGES, SkillAgent};
use toolwright_formats::diff::Diff;
use toolwright_formats::project::ItemKind;
use toolwright_formats::{Language, Message};

use super::wire;

wire! { Deserialize;
    #[derive(Default, Serialize)]
    pub struct ExportRequest {
        /// The folder, which may be relative to the project. Empty previews a format that is one text.
        pub target: String,
        /// The paths of the chosen items. Their saved files are exported, not their drafts.
        pub items: Vec<String>,
        /// The `ExportFile.path` of each file changed there that may be overwritten. The others are left.
        pub overwrite: Vec<String>,
        /// The `ExportPreview.fingerprint` that the user saw. `export` refuses if it is out of date.
        pub fingerprint: Option<String>,
        #[serde(default)]
        #[ts(as = "Option<ExportFormat>", optional)]
        pub format: ExportFormat,
        /// For `skills`. With none, `.agents/skills`.
        #[serde(default)]
        #[ts(as = "Option<Vec<SkillAgent>>", optional)]
        pub agents: Vec<SkillAgent>,
        /// For `spec`. With none, that of the one in the folder, or else the user's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub language: Option<Language>,
    }
}

wire! { Serialize;
    /// What a format starts with.
    pub struct ExportOffer {
        pub format: ExportFormat,
        /// The paths of the items that it can take.
        pub takes: Vec<String>,
        /// Those that it takes unless the user chooses.
        pub items: Vec<String>,
        /// Where it last went, or usually goes.
        pub target: Option<String>,
        /// It can be previewed and copied with no folder.
        pub is_text: bool,
    }

    #[derive(Default)]
    pub struct ExportPreview {
        /// With links resolved. Null if no folder was given.
        pub target: Option<String>,
        pub files: Vec<ExportFile>,
        /// Such as a draft that differs, or an item that is left out for its errors.
        pub notices: Vec<Message>,
        /// It does not depend on `overwrite`.
        pub fingerprint: String,
        /// The chosen items' definitions or specification.
        pub text: Option<String>,
        /// Of each item that is not exported as it is.
        pub changes: Vec<ItemAdaptations>,
        /// How to put the files to use.
        pub next_steps: Vec<Message>,
        /// `toolwright.yaml` has this very export.
        pub remembered: bool,
    }

    pub struct ItemAdaptations {
        pub kind: ItemKind,
        pub name: String,
        /// The agents' folders that it holds for. Empty if it holds for the whole export.
        pub folders: Vec<String>,
        pub adaptations: Vec<Adaptation>,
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

    /// An entry of `exports` in `toolwright.yaml`.
    pub struct RememberedExport {
        pub format: ExportFormat,
        /// As it is written there.
        pub out: String,
        /// Null if the entry names something that the project lacks.
        pub request: Option<ExportRequest>,
        /// The files that an export would change.
        pub stale: Vec<String>,
        /// Why it cannot be made, or not in full.
        pub problems: Vec<Message>,
    }
}
