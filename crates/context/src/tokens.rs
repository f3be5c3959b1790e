//! Exact token counts.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use toolwright_formats::named_enum;
use ts_rs::TS;

named_enum! {
    #[derive(Default)]
    Tokenizer {
        #[default]
        O200k = "o200k",
        Cl100k = "cl100k",
    }
}

impl Tokenizer {
    /// Text that spells a special token counts as text.
    pub fn count(self, text: &str) -> usize {
        let encoding = match self {
            Self::O200k => tiktoken_rs::o200k_base_singleton(),
            Self::Cl100k => tiktoken_rs::cl100k_base_singleton(),
        };
        encoding.count(text, &HashSet::new()).unwrap_or_else(|_| {
            // The splitting pattern gives up on a run of about a million like characters.
            let (left, right) = text.split_at(text.ceil_char_boundary(text.len() / 2));
            self.count(left) + self.count(right)
        })
    }

    /// False for a count that is an estimate of another tokenizer's.
    pub fn is_exact(self) -> bool {
        match self {
            Self::O200k | Self::Cl100k => true,
        }
    }
}

/// Remembers counts, so that a keystroke recounts only the text that changed.
#[derive(Debug, Default)]
pub struct Counter {
    hasher: RandomState,
    counts: Mutex<HashMap<u64, usize>>,
}

impl Counter {
    const CAPACITY: usize = 200_000;

    pub fn count(&self, tokenizer: Tokenizer, text: &str) -> usize {
        let key = self.hasher.hash_one((tokenizer, text));
        let counts = || self.counts.lock().expect("nothing panics under this lock");
        if let Some(&count) = counts().get(&key) {
            return count;
        }
        let count = tokenizer.count(text);
        let mut counts = counts();
        if counts.len() >= Self::CAPACITY {
            counts.clear();
        }
        counts.insert(key, count);
        count
    }
}
