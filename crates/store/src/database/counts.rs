//! Token counts kept from one process to the next.

use toolwright_formats::Message;

use super::Database;

impl Database {
    /// Empty if none are kept.
    pub fn counts(&self, project: &str) -> Result<Vec<u8>, Message> {
        let rows = self.rows("SELECT entries FROM counts WHERE project = ?", [project], |row| row.get(0))?;
        Ok(rows.into_iter().next().unwrap_or_default())
    }

    pub fn keep_counts(&self, project: &str, entries: &[u8]) -> Result<(), Message> {
        self.execute("INSERT OR REPLACE INTO counts VALUES (?, ?)", (project, entries)).map(drop)
    }
}
