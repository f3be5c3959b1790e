//! Unsaved text, written on every change so that it outlives a crash.

use serde::{Deserialize, Serialize};
use toolwright_formats::Message;

use super::Database;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDraft {
    pub path: String,
    /// The saved text that it started from. `None` for a new file.
    pub base: Option<String>,
    pub text: String,
}

impl Database {
    pub fn drafts(&self, project: &str) -> Result<Vec<StoredDraft>, Message> {
        let read = |row: &rusqlite::Row| Ok(StoredDraft { path: row.get(0)?, base: row.get(1)?, text: row.get(2)? });
        self.rows("SELECT path, base, text FROM drafts WHERE project = ?", [project], read)
    }

    pub fn keep_draft(&self, project: &str, draft: &StoredDraft) -> Result<(), Message> {
        self.execute("REPLACE INTO drafts VALUES (?, ?, ?, ?)", (project, &draft.path, &draft.base, &draft.text))
            .map(drop)
    }

    pub fn drop_draft(&self, project: &str, path: &str) -> Result<(), Message> {
        self.execute("DELETE FROM drafts WHERE project = ? AND path = ?", [project, path]).map(drop)
    }
}
