//! The results in the return-value lab. They may hold customers' data, so they stay out of the project.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use toolwright_formats::Message;

use super::{Database, from_json, to_json};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredResult<Origin> {
    pub id: i64,
    pub origin: Origin,
    pub value: Value,
}

impl Database {
    /// Adds all of them or none.
    pub fn add_results(&self, project: &str, path: &str, results: &[(impl Serialize, Value)]) -> Result<(), Message> {
        let sql = "INSERT INTO results (project, path, origin, value) VALUES (?, ?, ?, ?)";
        self.atomically(|| {
            results.iter().try_for_each(|(origin, value)| {
                self.execute(sql, (project, path, to_json(origin), to_json(value))).map(drop)
            })
        })
    }

    /// Oldest first.
    pub fn results<Origin: DeserializeOwned>(
        &self,
        project: &str,
        path: &str,
    ) -> Result<Vec<StoredResult<Origin>>, Message> {
        let sql = "SELECT id, origin, value FROM results WHERE project = ? AND path = ? ORDER BY id";
        self.rows(sql, (project, path), |row| {
            Ok(StoredResult { id: row.get(0)?, origin: from_json(row, 1)?, value: from_json(row, 2)? })
        })
    }

    /// One of the tool's results, or with no id all of them.
    pub fn remove_results(&self, project: &str, path: &str, id: Option<i64>) -> Result<(), Message> {
        let sql = "DELETE FROM results WHERE project = ?1 AND path = ?2 AND id = coalesce(?3, id)";
        self.execute(sql, (project, path, id)).map(drop)
    }

    pub fn move_results(&self, project: &str, from: &str, to: &str) -> Result<(), Message> {
        self.execute("UPDATE results SET path = ?3 WHERE project = ?1 AND path = ?2", (project, from, to)).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::Connection;
    use serde_json::json;

    use super::super::MIGRATIONS;
    use super::*;

    #[test]
    fn a_database_of_the_first_version_gains_results_and_keeps_its_drafts() {
        let folder = tempfile::tempdir().unwrap();
        let old = Connection::open(folder.path().join("toolwright.db")).unwrap();
        old.execute_batch(MIGRATIONS[0]).unwrap();
        old.execute_batch("INSERT INTO drafts VALUES ('p', 'a', NULL, 'typed'); PRAGMA user_version = 1;").unwrap();
        drop(old);

        Database::open(folder.path()).unwrap().add_results("p", "a", &[("pasted", json!({"id": 7}))]).unwrap();
        let database = Database::open(folder.path()).unwrap();
        assert_eq!(database.drafts("p").unwrap()[0].text, "typed");
        assert_eq!(database.results::<String>("p", "a").unwrap()[0].value, json!({"id": 7}));
        assert_eq!(database.results::<String>("other", "a").unwrap(), []);
    }
}
