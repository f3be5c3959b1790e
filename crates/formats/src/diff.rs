//! Two versions of a file, compared for display.

use std::time::Duration;

use serde::Serialize;
use similar::{ChangeTag, TextDiff};
use ts_rs::TS;

use crate::text::plain;

const CONTEXT_LINES: usize = 3;
/// Past this, a diff is still right but may be longer than it need be.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    Same,
    Added,
    Removed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DiffPart {
    pub text: String,
    /// These words are what differs within the line.
    pub changed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DiffLine {
    pub kind: LineKind,
    pub old_line: Option<usize>,
    pub new_line: Option<usize>,
    pub parts: Vec<DiffPart>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct Diff {
    /// One side is not text, so there are no hunks.
    pub binary: bool,
    pub added: usize,
    pub removed: usize,
    pub hunks: Vec<Vec<DiffLine>>,
}

impl Diff {
    pub fn new(before: &[u8], after: &[u8]) -> Self {
        let (Ok(before), Ok(after)) = (str::from_utf8(before).map(plain), str::from_utf8(after).map(plain)) else {
            return Self { binary: true, ..Self::default() };
        };
        let diff = TextDiff::configure().timeout(PATIENCE).diff_lines(&before, &after);
        let lines = |op| {
            diff.iter_inline_changes(op).map(|change| DiffLine {
                kind: match change.tag() {
                    ChangeTag::Equal => LineKind::Same,
                    ChangeTag::Insert => LineKind::Added,
                    ChangeTag::Delete => LineKind::Removed,
                },
                old_line: change.old_index().map(|index| index + 1),
                new_line: change.new_index().map(|index| index + 1),
                parts: change
                    .iter_strings_lossy()
                    .map(|(changed, text)| DiffPart { text: text.trim_end_matches('\n').to_owned(), changed })
                    .collect(),
            })
        };
        let groups = diff.grouped_ops(CONTEXT_LINES);
        let hunks: Vec<Vec<DiffLine>> = groups.iter().map(|ops| ops.iter().flat_map(lines).collect()).collect();
        let count = |kind| hunks.iter().flatten().filter(|line| line.kind == kind).count();
        Self { binary: false, added: count(LineKind::Added), removed: count(LineKind::Removed), hunks }
    }
}
