//! Earlier versions of each file.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toolwright_formats::Message;

use super::{Database, from_json, now, to_json};

const VERSIONS_KEPT: u32 = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredVersion<Origin> {
    pub id: i64,
    pub at: i64,
    pub origin: Origin,
    pub text: String,
}

impl Database {
    /// Newest first.
    pub fn versions<Origin: DeserializeOwned>(
        &self,
        project: &str,
        path: &str,
    ) -> Result<Vec<StoredVersion<Origin>>, Message> {
        let read = |row: &rusqlite::Row| {
            Ok(StoredVersion { id: row.get(0)?, at: row.get(1)?, origin: from_json(row, 2)?, text: row.get(3)? })
        };
        self.rows(
            "SELECT id, at, origin, text FROM versions WHERE project = ? AND path = ? ORDER BY id DESC",
            [project, path],
            read,
        )
    }

    /// Does nothing if `text` is the newest version already.
    pub fn add_version(&self, project: &str, path: &str, origin: impl Serialize, text: &str) -> Result<(), Message> {
        const OF_FILE: &str = "FROM versions WHERE project = ?1 AND path = ?2";
        self.atomically(|| {
            let insert = format!(
                "INSERT INTO versions (project, path, at, origin, text) SELECT ?1, ?2, ?3, ?4, ?5
                 WHERE ?5 IS NOT (SELECT text {OF_FILE} ORDER BY id DESC LIMIT 1)"
            );
            self.execute(&insert, (project, path, now(), to_json(&origin), text))?;
            let prune = format!("DELETE {OF_FILE} AND id <= (SELECT id {OF_FILE} ORDER BY id DESC LIMIT 1 OFFSET ?3)");
            self.execute(&prune, (project, path, VERSIONS_KEPT)).map(drop)
        })
    }

    /// The history of the file `from`, or of every file in the folder `from`, follows a rename.
    pub fn move_versions(&self, project: &str, from: &str, to: &str) -> Result<(), Message> {
        let sql = "UPDATE versions SET path = ?3 || substr(path, length(?2) + 1)
                   WHERE project = ?1 AND (path = ?2 OR substr(path, 1, length(?2) + 1) = ?2 || '/')";
        self.execute(sql, [project, from, to]).map(drop)
    }
}
