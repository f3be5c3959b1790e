//! Simulated calls.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toolwright_formats::Message;

use super::{Database, from_json, now, to_json};

const RUNS_KEPT: u32 = 2000;
const RUNS_LISTED: u32 = 50;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredRun<Call, Trace> {
    pub id: i64,
    pub at: i64,
    pub call: Call,
    pub trace: Trace,
}

impl Database {
    /// Removes the run `replaces`, if one is named.
    pub fn add_run<Call: Serialize, Trace: Serialize>(
        &self,
        project: &str,
        tool: &str,
        call: Call,
        trace: Trace,
        replaces: Option<i64>,
    ) -> Result<StoredRun<Call, Trace>, Message> {
        self.atomically(|| {
            let at = now();
            self.execute("INSERT INTO runs (project, tool, at, call, trace) VALUES (?, ?, ?, ?, ?)", (project, tool, at, to_json(&call), to_json(&trace)))?;
            let id = self.connection.last_insert_rowid();
            let prune = "DELETE FROM runs WHERE project = ?1
                         AND (id IS ?2 OR id <= (SELECT id FROM runs WHERE project = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?3))";
            self.execute(prune, (project, replaces, RUNS_KEPT))?;
            Ok(StoredRun { id, at, call, trace })
        })
    }

    /// The latest runs, newest first: of one tool, or with one id, or all.
    pub fn runs<Call: DeserializeOwned, Trace: DeserializeOwned>(
        &self,
        project: &str,
        tool: Option<&str>,
        id: Option<i64>,
    ) -> Result<Vec<StoredRun<Call, Trace>>, Message> {
        let sql = "SELECT id, at, call, trace FROM runs
                   WHERE project = ?1 AND tool = coalesce(?2, tool) AND id = coalesce(?3, id) ORDER BY id DESC LIMIT ?4";
        let read = |row: &rusqlite::Row| {
            Ok(StoredRun { id: row.get(0)?, at: row.get(1)?, call: from_json(row, 2)?, trace: from_json(row, 3)? })
        };
        self.rows(sql, (project, tool, id, RUNS_LISTED), read)
    }
}
