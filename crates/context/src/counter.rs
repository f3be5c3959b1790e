//! Remembered counts.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use crate::Tokenizer;
use crate::tokens::whole_tokens;

/// Remembers counts, so that a keystroke recounts only the paragraph that changed.
#[derive(Debug, Default)]
pub struct Counter {
    hasher: RandomState,
    weights: Mutex<HashMap<u64, usize>>,
}

impl Counter {
    const CAPACITY: usize = 400_000;

    /// Always equal to [`Tokenizer::count`].
    pub fn count(&self, tokenizer: Tokenizer, text: &str) -> usize {
        let paragraph = |paragraph| self.remember(tokenizer, paragraph, || tokenizer.weight(paragraph));
        whole_tokens(self.remember(tokenizer, text, || paragraphs(text).map(paragraph).sum()))
    }

    fn remember(&self, tokenizer: Tokenizer, text: &str, weigh: impl FnOnce() -> usize) -> usize {
        let key = self.hasher.hash_one((tokenizer, text));
        let weights = || self.weights.lock().expect("nothing panics under this lock");
        if let Some(&weight) = weights().get(&key) {
            return weight;
        }
        let weight = weigh();
        let mut weights = weights();
        if weights.len() >= Self::CAPACITY {
            weights.clear();
        }
        weights.insert(key, weight);
        weight
    }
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
        let known = || counter.weights.lock().unwrap().len();
        counter.count(Tokenizer::O200k, "One.\n\nTwo.\n\nThree.");
        assert_eq!(known(), 4);
        counter.count(Tokenizer::O200k, "One.\n\nTwo!\n\nThree.");
        assert_eq!(known(), 6, "the new paragraph and the new whole");
    }
}
