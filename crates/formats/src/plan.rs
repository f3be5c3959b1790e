//! Every write is a plan: it can be shown, applied and undone.

use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    /// `None` is no file. It is refused unless the file still holds `before`. A file that
    /// exists keeps its mode; `executable` is for a new one.
    Write {
        path: PathBuf,
        before: Option<Vec<u8>>,
        after: Option<Vec<u8>>,
        executable: bool,
    },
    /// Renames a file, a folder or a link. It is refused if `to` exists.
    Move {
        from: PathBuf,
        to: PathBuf,
    },
    /// Sends a file or folder to the system's trash; of a link, only the link.
    Trash {
        path: PathBuf,
    },
    Link {
        path: PathBuf,
        target: PathBuf,
    },
    /// Removes a folder if nothing is left in it.
    RemoveEmptyFolder {
        path: PathBuf,
    },
}

impl Step {
    pub fn write_text(path: PathBuf, before: Option<&str>, after: &str) -> Self {
        Self::Write {
            path,
            before: before.map(Into::into),
            after: Some(after.into()),
            executable: after.starts_with("#!"),
        }
    }
}

pub type Plan = Vec<Step>;
