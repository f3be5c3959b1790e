//! The folders that paths are judged against. Only `real` may look at the disk.

use std::path::{Component, Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Places<'a> {
    /// The project's folder, which is also the working folder.
    pub root: &'a Path,
    pub home: Option<&'a Path>,
    /// An absolute path with its links resolved, as far as it exists.
    pub real: &'a dyn Fn(&Path) -> PathBuf,
}

impl Places<'_> {
    /// `path` from the folder `from`, with `~` worked out. Its `..` are left, as links decide what they mean.
    pub fn joined(&self, from: &Path, path: &str) -> PathBuf {
        match (path.strip_prefix('~'), self.home) {
            (Some(rest), Some(home)) if rest.is_empty() || rest.starts_with('/') => {
                home.join(rest.trim_start_matches('/'))
            }
            // Somebody else's home, or one that is not known: anywhere but here.
            (Some(_), _) => Path::new("/").join(path),
            (None, _) => from.join(path),
        }
    }

    pub fn absolute(&self, path: &str) -> PathBuf {
        normal(&self.joined(self.root, path))
    }
}

/// `path` without `.`, and with each `..` taken back as far as it can be.
pub fn normal(path: &Path) -> PathBuf {
    let mut parts: Vec<Component> = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.into_iter().collect()
}

/// By their texts alone. A path that starts at `/` or `~` is inside no relative folder.
pub fn is_inside(path: &str, folder: &str) -> bool {
    let start = |text: &str| text.chars().next().filter(|first| "/~".contains(*first));
    let (inner, outer) = (normal(Path::new(path)), normal(Path::new(folder)));
    start(path) == start(folder) && inner.strip_prefix(outer).is_ok_and(|rest| !rest.starts_with(".."))
}
