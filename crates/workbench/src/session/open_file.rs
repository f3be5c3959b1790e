//! One file's draft: its undo, and how it takes in changes made on disk.

use std::time::{Duration, Instant};

use toolwright_formats::Finding;
use toolwright_formats::merge::Merge;

use crate::api::DocumentFate;

/// Typing in one place is one undo step until a pause this long.
const TYPING_PAUSE: Duration = Duration::from_millis(800);
const UNDO_STEPS_KEPT: usize = 500;

#[derive(Debug, Clone)]
struct Snapshot {
    text: String,
    epoch: usize,
}

/// Tells whether a text parses. A merge of two that do must too.
pub type SyntaxCheck<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Debug, Clone, Default)]
pub struct OpenFile {
    pub text: String,
    /// The saved text that `text` was edited from.
    pub base: Option<String>,
    /// The saved text now. It differs from `base` in a conflict, and when the file has gone.
    pub disk: Option<String>,
    /// Why the file on disk could not be read.
    pub problem: Option<Finding>,
    pub conflict: Option<Merge>,
    /// For each epoch that has ended, the bases before and after, if the base moved. Text from
    /// an earlier epoch (an undo step, or a keystroke that was on its way) is carried through
    /// these, so that it never takes back somebody else's change.
    outside_changes: Vec<Option<(String, String)>>,
    /// Being absent is the same as being empty.
    is_optional: bool,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
    typing: Option<(String, Instant)>,
}

impl OpenFile {
    pub fn new(path: &str, base: Option<String>, text: String) -> Self {
        Self { disk: base.clone(), base, text, is_optional: super::is_optional(path), ..Self::default() }
    }

    pub fn unreadable(problem: Finding) -> Self {
        Self { problem: Some(problem), ..Self::default() }
    }

    pub fn epoch(&self) -> usize {
        self.outside_changes.len()
    }

    pub fn is_dirty(&self) -> bool {
        match self.problem {
            Some(_) => self.text != self.base.as_deref().unwrap_or_default(),
            None => self.saved_text() != Some(&self.text),
        }
    }

    pub fn saved_text(&self) -> Option<&str> {
        self.disk.as_deref().or(self.is_optional.then_some(""))
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { text: self.text.clone(), epoch: self.epoch() }
    }

    /// Takes the user's `text`, written in `epoch`. `typing_in` names the field, if it was typed.
    pub fn edit(&mut self, text: String, epoch: usize, typing_in: Option<String>, parses: SyntaxCheck) {
        if text == self.text {
            return;
        }
        let continues = self
            .typing
            .as_ref()
            .is_some_and(|(place, at)| Some(place) == typing_in.as_ref() && at.elapsed() < TYPING_PAUSE);
        if !continues {
            self.undo.push(self.snapshot());
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS_KEPT));
        }
        self.redo.clear();
        self.adopt(Snapshot { text, epoch }, parses);
        self.typing = typing_in.map(|place| (place, Instant::now()));
    }

    pub fn undo(&mut self, parses: SyntaxCheck) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(self.snapshot());
            self.adopt(earlier, parses);
        }
    }

    pub fn redo(&mut self, parses: SyntaxCheck) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(self.snapshot());
            self.adopt(later, parses);
        }
    }

    fn adopt(&mut self, Snapshot { mut text, epoch }: Snapshot, parses: SyntaxCheck) {
        for (before, after) in self.outside_changes.iter().skip(epoch).flatten() {
            match merged(before, &text, after, parses) {
                Ok(carried) => text = carried,
                Err(_) => {
                    self.base = Some(before.clone());
                    break;
                }
            }
        }
        self.text = text;
        self.typing = None;
        self.settle(parses);
    }

    /// Takes `text` as an edit of what is on disk now, which ends any conflict.
    pub fn replace_on_disk_version(&mut self, text: String) {
        self.undo.push(self.snapshot());
        self.redo.clear();
        self.rebase(text);
    }

    /// The file is about to be rewritten by us, as `disk`, and the draft likewise.
    pub fn rewrite(&mut self, disk: Option<String>, text: String) {
        if disk.is_none() {
            self.outside_changes.push(Some((self.text.clone(), text.clone())));
        }
        self.disk = disk;
        self.rebase(text);
    }

    fn rebase(&mut self, text: String) {
        if let Some(disk) = self.disk.clone().filter(|_| self.base != self.disk) {
            self.outside_changes.push(Some((self.base.replace(disk.clone()).unwrap_or_default(), disk)));
        }
        (self.text, self.conflict, self.typing) = (text, None, None);
    }

    pub fn mark_saved(&mut self) {
        self.disk = Some(self.text.clone());
        self.base.clone_from(&self.disk);
        self.typing = None;
    }

    /// Takes in what is on disk now, and says what that did. A draft is never dropped.
    pub fn meet(&mut self, disk: Result<Option<String>, Finding>, parses: SyntaxCheck) -> Option<DocumentFate> {
        let (disk, problem) = match disk {
            Ok(disk) => (disk, None),
            Err(problem) => (None, Some(problem)),
        };
        if (&disk, &problem) == (&self.disk, &self.problem) {
            return None;
        }
        let was_dirty = self.is_dirty();
        (self.disk, self.problem) = (disk, problem);
        self.settle(parses);
        Some(match &self.disk {
            None if self.problem.is_none() => DocumentFate::Deleted,
            _ if self.conflict.is_some() => DocumentFate::Conflict,
            Some(_) if was_dirty && self.is_dirty() => DocumentFate::Merged,
            _ => DocumentFate::Reloaded,
        })
    }

    fn settle(&mut self, parses: SyntaxCheck) {
        let Some(disk) = self.disk.as_ref().filter(|_| self.base != self.disk) else {
            self.conflict = None;
            return;
        };
        match merged(self.base.as_deref().unwrap_or_default(), &self.text, disk, parses) {
            Ok(text) => self.rebase(text),
            Err(conflict) if self.conflict.as_ref() == Some(&conflict) => {}
            Err(conflict) => {
                self.conflict = Some(conflict);
                self.outside_changes.push(None);
            }
        }
    }
}

fn merged(base: &str, mine: &str, theirs: &str, parses: SyntaxCheck) -> Result<String, Merge> {
    if mine == base {
        return Ok(theirs.to_owned());
    }
    let merge = Merge::new(base, mine, theirs);
    match merge.resolve(&[]) {
        None => Err(merge),
        // Each side may have added the same key on a different line.
        Some(text) if !parses(&text) && parses(mine) && parses(theirs) => Err(Merge::whole(base, mine, theirs)),
        Some(text) => Ok(text),
    }
}
