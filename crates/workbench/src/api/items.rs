//! Making, renaming and removing items.

use serde::{Deserialize, Serialize};
use toolwright_formats::Message;
use toolwright_formats::diff::Diff;
use toolwright_formats::project::ItemKind;

use super::wire;

wire! { Deserialize;
    pub struct NewItem {
        pub kind: ItemKind,
        pub name: String,
        pub source: NewItemSource,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum NewItemSource {
        /// An `ItemTemplate.id`. With none, the first of the item's kind.
        Template { id: Option<String> },
        /// For a skill.
        Guide { answers: GuideAnswers },
    }

    /// The six questions of the new-skill guide. `rules` and `never` take one a line.
    #[derive(Default)]
    pub struct GuideAnswers {
        /// The problem that it solves, said as what it does.
        pub problem: String,
        /// Who uses it, and when.
        pub audience: String,
        /// When it should not be used: the other half of that question.
        pub not_when: String,
        pub input: String,
        pub output: String,
        pub rules: String,
        pub never: String,
    }
}

wire! { Serialize;
    pub struct ItemTemplate {
        pub id: String,
        pub kind: ItemKind,
        pub title: Message,
        pub summary: Message,
    }

    pub struct NewItemPreview {
        /// As the model would get it.
        pub description: String,
        /// As `Item.tokens`.
        pub tokens: usize,
        /// A skill's body, rendered.
        pub html: Option<String>,
        /// The paths that saving it would write.
        pub files: Vec<String>,
    }

    /// A change that has been made.
    pub struct Applied {
        /// For `undo_plan`. Null if only drafts changed.
        pub plan: Option<i64>,
        /// The item or file that resulted.
        pub path: Option<String>,
    }

    pub struct FileChange {
        pub path: String,
        pub moved_to: Option<String>,
        /// Null if it only moves.
        pub diff: Option<Diff>,
    }
}
