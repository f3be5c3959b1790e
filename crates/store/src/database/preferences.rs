//! What the user has chosen, and the folders that they have opened.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toolwright_formats::Message;

use super::{Database, from_json, now, to_json};

impl Database {
    pub fn preference<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Message> {
        Ok(self.rows("SELECT value FROM preferences WHERE name = ?", [name], |row| from_json(row, 0))?.pop())
    }

    pub fn set_preference(&self, name: &str, value: &impl Serialize) -> Result<(), Message> {
        self.execute("REPLACE INTO preferences VALUES (?, ?)", (name, to_json(value))).map(drop)
    }

    /// The latest few, each with when it was opened.
    pub fn recent_projects(&self) -> Result<Vec<(String, i64)>, Message> {
        self.rows("SELECT project, opened_at FROM recent_projects ORDER BY opened_at DESC LIMIT 8", [], |row| {
            row.try_into()
        })
    }

    pub fn remember_project(&self, project: &str) -> Result<(), Message> {
        self.execute("REPLACE INTO recent_projects VALUES (?, ?)", (project, now())).map(drop)
    }

    pub fn forget_project(&self, project: &str) -> Result<(), Message> {
        self.execute("DELETE FROM recent_projects WHERE project = ?", [project]).map(drop)
    }
}
