//! One type for everything that is wrong with a file, whoever noticed it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Edit, FieldPath, Message};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// It will not load, or will be refused.
    Error,
    /// It will behave wrongly.
    Warning,
    /// A matter of craft.
    Advice,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub path: String,
    /// Counts from 1.
    pub line: usize,
    /// The form field that it concerns. `["body"]` is a skill's body; empty is the whole file.
    pub field: FieldPath,
    pub message: Message,
    pub fix: Option<Fix>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Fix {
    pub title: Message,
    #[serde(skip)]
    pub action: FixAction,
}

#[derive(Debug, Clone, PartialEq)]
pub enum FixAction {
    /// Replaces bytes of the file.
    Splice { range: std::ops::Range<usize>, text: String },
    /// Edits fields of the contract or the frontmatter.
    Edit(Vec<Edit>),
    /// Gives the file another name in its folder.
    RenameFile(&'static str),
    /// Gives a skill another `body`, and a new `file` that holds `text`.
    MoveSection { body: String, file: String, text: String },
}

impl Finding {
    pub fn new(rule: &'static str, severity: Severity, path: &str, line: usize, message: Message) -> Self {
        Self { rule, severity, path: path.to_owned(), line, field: FieldPath::default(), message, fix: None }
    }

    pub fn error(rule: &'static str, path: &str, line: usize, message: Message) -> Self {
        Self::new(rule, Severity::Error, path, line, message)
    }

    #[must_use]
    pub fn at(mut self, field: FieldPath) -> Self {
        self.field = field;
        self
    }

    #[must_use]
    pub fn fixed_by(mut self, title: Message, action: FixAction) -> Self {
        self.fix = Some(Fix { title, action });
        self
    }

    /// Whether `check --fix` mends it. Personal files serve every project, and moving a section
    /// changes what the model reads, so it has to be asked for.
    pub fn is_fixed_unseen(&self, move_sections: bool) -> bool {
        let is_wanted = |fix: &Fix| move_sections || !matches!(fix.action, FixAction::MoveSection { .. });
        self.fix.as_ref().is_some_and(is_wanted) && !self.path.starts_with("~/")
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
