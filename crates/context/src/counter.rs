//! Remembered counts.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{LazyLock, Mutex, MutexGuard};

use crate::tokens::whole_tokens;
use crate::{Tokenizer, estimate};

const CAPACITY: usize = 400_000;
/// How many counts outlive the process. Those that were used last come first.
const MOST_KEPT: usize = 50_000;
/// A text's fingerprint and its weight, in bytes.
const ENTRY: usize = 16;

/// Remembers counts, so that a keystroke recounts only the paragraph that changed, and a second
/// `check` recounts only the files that did. A count is found by its text, so it cannot go stale.
#[derive(Debug, Default)]
pub struct Counter {
    memory: Mutex<Memory>,
}

#[derive(Debug, Default)]
struct Memory {
    paragraphs: HashMap<u64, usize>,
    texts: HashMap<u64, usize>,
    /// Texts counted by an earlier process, and not asked for yet.
    recalled: HashMap<u64, usize>,
    has_news: bool,
}

impl Counter {
    /// Takes what [`Self::take_news`] gave in an earlier process.
    pub fn recalling(kept: &[u8]) -> Self {
        let entry = |bytes: &[u8; ENTRY]| {
            let entry = u128::from_le_bytes(*bytes);
            ((entry >> 64) as u64, entry as u64 as usize)
        };
        let recalled = kept.as_chunks().0.iter().map(entry).collect();
        Self { memory: Mutex::new(Memory { recalled, ..Memory::default() }) }
    }

    /// The counts that are worth keeping, if any has been made since the last time.
    pub fn take_news(&self) -> Option<Vec<u8>> {
        let mut memory = self.memory();
        let entry = |(key, weight): (&u64, &usize)| (u128::from(*key) << 64 | *weight as u128).to_le_bytes();
        std::mem::take(&mut memory.has_news)
            .then(|| memory.texts.iter().chain(&memory.recalled).take(MOST_KEPT).flat_map(entry).collect())
    }

    /// Always equal to [`Tokenizer::count`].
    pub fn count(&self, tokenizer: Tokenizer, text: &str) -> usize {
        let key = fingerprint(tokenizer, text);
        let known = self.memory().text(key);
        whole_tokens(known.unwrap_or_else(|| {
            let weight = paragraphs(text).map(|paragraph| self.weigh_paragraph(tokenizer, paragraph)).sum();
            let mut memory = self.memory();
            remember(&mut memory.texts, key, weight);
            memory.has_news = true;
            weight
        }))
    }

    fn weigh_paragraph(&self, tokenizer: Tokenizer, paragraph: &str) -> usize {
        let key = fingerprint(tokenizer, paragraph);
        let known = self.memory().paragraphs.get(&key).copied();
        known.unwrap_or_else(|| {
            let weight = tokenizer.weight(paragraph);
            remember(&mut self.memory().paragraphs, key, weight);
            weight
        })
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("nothing panics under this lock")
    }
}

impl Memory {
    fn text(&mut self, key: u64) -> Option<usize> {
        if let Some(weight) = self.recalled.remove(&key) {
            self.texts.insert(key, weight);
        }
        self.texts.get(&key).copied()
    }
}

fn remember(weights: &mut HashMap<u64, usize>, key: u64, weight: usize) {
    if weights.len() >= CAPACITY {
        weights.clear();
    }
    weights.insert(key, weight);
}

/// The same in every process. Another release, or a new fit, gives other fingerprints and so counts anew.
fn fingerprint(tokenizer: Tokenizer, text: &str) -> u64 {
    const HASHER: BuildHasherDefault<DefaultHasher> = BuildHasherDefault::new();
    static METHOD: LazyLock<u64> = LazyLock::new(|| HASHER.hash_one((env!("CARGO_PKG_VERSION"), estimate::WEIGHTS)));
    HASHER.hash_one((*METHOD, tokenizer, text))
}

/// Splits after blank lines, where both vocabularies' patterns end a piece whatever came before.
/// Only more white space can extend a piece that holds a line feed, or in o200k a slash.
fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let starts_a_piece = |at: &usize| text[*at..].starts_with(|next: char| !next.is_whitespace() && next != '/');
    let ends = text.match_indices("\n\n").map(|(at, blank)| at + blank.len()).filter(starts_a_piece);
    ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_weighs_only_its_own_paragraph() {
        let counter = Counter::default();
        let known = || counter.memory().paragraphs.len();
        counter.count(Tokenizer::O200k, "One.\n\nTwo.\n\nThree.");
        assert_eq!(known(), 3);
        counter.count(Tokenizer::O200k, "One.\n\nTwo!\n\nThree.");
        assert_eq!(known(), 4);
    }

    #[test]
    fn a_later_process_counts_only_what_is_new_and_forgets_nothing() {
        let (one, two) = ("The first text.", "A second, rather longer, text.");
        let first = Counter::default();
        first.count(Tokenizer::Claude, one);
        let second = Counter::recalling(&first.take_news().unwrap());
        second.count(Tokenizer::Claude, two);

        let third = Counter::recalling(&second.take_news().unwrap());
        for text in [one, two] {
            assert_eq!(third.count(Tokenizer::Claude, text), Tokenizer::Claude.count(text));
        }
        assert_eq!(third.take_news(), None);
        assert_eq!(third.count(Tokenizer::O200k, one), Tokenizer::O200k.count(one));
        assert!(third.take_news().is_some(), "another tokenizer's count is not the same count");
    }
}
