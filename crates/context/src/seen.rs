//! A text as a host passes it on, with what the host left out and why.

use serde::{Deserialize, Serialize};
use toolwright_formats::{Message, named_enum};
use ts_rs::TS;

/// Something that a host does.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Note {
    pub message: Message,
    /// The host's makers have not confirmed it.
    pub assumed: bool,
}

impl Note {
    pub fn fact(message: Message) -> Self {
        Self { message, assumed: false }
    }

    pub fn assumption(message: Message) -> Self {
        Self { message, assumed: true }
    }
}

named_enum! {
    Fate {
        Kept = "kept",
        /// It never reaches the model.
        Cut = "cut",
        /// The host fills it in.
        Argument = "argument",
        /// The host runs it and puts its output here. Toolwright does not.
        Command = "command",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Passage {
    pub text: String,
    pub fate: Fate,
    pub why: Option<Note>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Seen {
    pub passages: Vec<Passage>,
    pub notes: Vec<Note>,
}

impl From<&str> for Seen {
    fn from(text: &str) -> Self {
        let mut seen = Self::default();
        seen.keep(text);
        seen
    }
}

impl Seen {
    pub fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::default(), |mut all, part| {
            all.passages.extend(part.passages);
            all.notes.extend(part.notes);
            all
        })
    }

    /// What the model gets.
    pub fn text(&self) -> String {
        self.passages.iter().filter(|passage| passage.fate != Fate::Cut).map(|passage| passage.text.as_str()).collect()
    }

    pub fn is_whole(&self) -> bool {
        self.passages.iter().all(|passage| passage.fate == Fate::Kept)
    }

    pub(crate) fn push(&mut self, text: &str, fate: Fate, why: Option<Note>) {
        match self.passages.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if (last.fate, &last.why) == (fate, &why) => last.text.push_str(text),
            _ => self.passages.push(Passage { text: text.to_owned(), fate, why }),
        }
    }

    pub(crate) fn keep(&mut self, text: &str) {
        self.push(text, Fate::Kept, None);
    }

    pub(crate) fn cut(&mut self, text: &str, why: Note) {
        self.push(text, Fate::Cut, Some(why));
    }

    /// Adds `other` as a line of its own, whose end is cut if all of it is.
    pub(crate) fn add_line(&mut self, other: &Self) {
        other.passages.iter().for_each(|passage| self.push(&passage.text, passage.fate, passage.why.clone()));
        match other.passages.last() {
            Some(last) if other.passages.iter().all(|passage| passage.fate == Fate::Cut) => {
                self.push("\n", Fate::Cut, last.why.clone())
            }
            Some(_) => self.keep("\n"),
            None => {}
        }
    }

    /// Keeps `limit` characters of `text`, the last of them a `…` if there are more. `spell`
    /// escapes each part for its place.
    pub(crate) fn keep_up_to(
        &mut self,
        text: &str,
        limit: usize,
        why: impl FnOnce() -> Note,
        spell: impl Fn(&str) -> String,
    ) {
        if text.len() <= limit || text.chars().count() <= limit {
            return self.keep(&spell(text));
        }
        let end = text.char_indices().nth(limit.saturating_sub(1)).map_or(0, |(offset, _)| offset);
        self.keep(&spell(&text[..end]));
        self.keep(if limit > 0 { "…" } else { "" });
        self.cut(&spell(&text[end..]), why());
    }

    /// The same text with all of it cut.
    pub(crate) fn dropped(&self, why: Note) -> Self {
        let mut seen = Self::default();
        seen.cut(&self.text(), why);
        seen
    }
}
