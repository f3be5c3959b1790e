//! How to undo each plan that was applied.

use std::path::{Path, PathBuf};

use toolwright_formats::plan::{Plan, Step};
use toolwright_formats::{Message, msg};

use super::{Database, StoredDraft, from_json, to_json};

/// Exports are not counted: every one can be undone.
const PLANS_KEPT: u32 = 100;

impl Database {
    /// `drafts` are those that the plan dropped.
    pub fn add_plan(&self, project: &str, undo: &[Step], drafts: &[StoredDraft]) -> Result<i64, Message> {
        self.atomically(|| {
            self.execute("INSERT INTO plans (project, drafts) VALUES (?, ?)", (project, to_json(&drafts)))?;
            let id = self.connection.last_insert_rowid();
            for (position, step) in (0_u32..).zip(undo) {
                let (action, path, other, before, after, executable) = match step {
                    Step::Write { path, before, after, executable } => {
                        ("write", path, None, before, after, *executable)
                    }
                    Step::Move { from, to } => ("move", from, Some(to), &None, &None, false),
                    Step::Trash { path } => ("trash", path, None, &None, &None, false),
                    Step::Link { path, target } => ("link", path, Some(target), &None, &None, false),
                    Step::RemoveEmptyFolder { path } => ("remove_folder", path, None, &None, &None, false),
                };
                let row = (
                    id,
                    position,
                    action,
                    path.to_string_lossy(),
                    other.map(|path| Path::to_string_lossy(path)),
                    before,
                    after,
                    executable,
                );
                self.execute("INSERT INTO undo_steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)?;
            }
            const NOT_EXPORTS: &str =
                "FROM plans WHERE project = ?1 AND id NOT IN (SELECT plan FROM exports WHERE plan NOT NULL)";
            let prune =
                format!("DELETE {NOT_EXPORTS} AND id <= (SELECT id {NOT_EXPORTS} ORDER BY id DESC LIMIT 1 OFFSET ?2)");
            self.execute(&prune, (project, PLANS_KEPT))?;
            Ok(id)
        })
    }

    /// The steps that undo a plan, and the drafts to bring back.
    pub fn undo_of(&self, project: &str, plan: i64) -> Result<(Plan, Vec<StoredDraft>), Message> {
        let mut drafts = self.rows(
            "SELECT drafts FROM plans WHERE project = ? AND id = ? AND NOT undone",
            (project, plan),
            |row| from_json(row, 0),
        )?;
        let drafts = drafts.pop().ok_or_else(|| msg!("nothing-to-undo"))?;
        let read = |row: &rusqlite::Row| {
            let path = PathBuf::from(row.get::<_, String>(1)?);
            let other = || row.get::<_, String>(2).map(PathBuf::from);
            Ok(match row.get::<_, String>(0)?.as_str() {
                "write" => Step::Write { path, before: row.get(3)?, after: row.get(4)?, executable: row.get(5)? },
                "move" => Step::Move { from: path, to: other()? },
                "link" => Step::Link { path, target: other()? },
                "trash" => Step::Trash { path },
                _ => Step::RemoveEmptyFolder { path },
            })
        };
        let sql = "SELECT action, path, other_path, before, after, executable FROM undo_steps WHERE plan = ? ORDER BY position";
        Ok((self.rows(sql, [plan], read)?, drafts))
    }

    pub fn mark_undone(&self, plan: i64) -> Result<(), Message> {
        self.atomically(|| {
            self.execute("UPDATE plans SET undone = 1 WHERE id = ?", [plan])?;
            self.execute("DELETE FROM undo_steps WHERE plan = ?", [plan]).map(drop)
        })
    }
}
