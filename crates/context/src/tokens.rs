//! Token counts: exact for OpenAI's vocabularies, estimated for Claude's.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use tiktoken_rs::{CoreBPE, Rank};
use toolwright_formats::config::Host;
use toolwright_formats::named_enum;
use ts_rs::TS;

use crate::estimate::{self, Generation, ONE_TOKEN};

named_enum! {
    #[derive(Default)]
    Tokenizer {
        Claude = "claude",
        Claude46 = "claude-4.6",
        #[default]
        O200k = "o200k",
        Cl100k = "cl100k",
    }
}

impl Tokenizer {
    /// The nearest to what the host's models use.
    pub fn for_host(host: Host) -> Self {
        if matches!(host, Host::ClaudeCode | Host::Anthropic) { Self::Claude } else { Self::O200k }
    }

    /// Text that spells a special token counts as text.
    pub fn count(self, text: &str) -> usize {
        whole_tokens(self.weight(text))
    }

    /// False for a count that is an estimate of another tokenizer's.
    pub fn is_exact(self) -> bool {
        self.generation().is_none()
    }

    /// The text in word-sized pieces, each with its tokens. They join to the text and sum to its count.
    pub fn weigh(self, text: &str) -> Vec<(String, f32)> {
        let tokens = self.encode(text);
        let weights = self.weights(&tokens);
        let total: usize = weights.iter().sum();
        let scale = whole_tokens(total) as f32 / total.max(1) as f32;
        let mut pieces = Vec::new();
        let (mut start, mut end, mut piece_weight) = (0, 0, 0);
        for (token, weight) in tokens.into_iter().zip(weights) {
            end += self.vocabulary().decode_bytes(&[token]).expect("the token came from this vocabulary").len();
            piece_weight += weight;
            if ends_a_word(text, end) {
                pieces.push((text[start..end].to_owned(), piece_weight as f32 * scale));
                (start, piece_weight) = (end, 0);
            }
        }
        pieces
    }

    /// The count before it is rounded, in hundredths.
    pub(crate) fn weight(self, text: &str) -> usize {
        self.weights(&self.encode(text)).into_iter().sum()
    }

    fn weights(self, tokens: &[Rank]) -> Vec<usize> {
        match self.generation() {
            Some(generation) => estimate::weights(tokens, generation).collect(),
            None => vec![ONE_TOKEN; tokens.len()],
        }
    }

    fn encode(self, text: &str) -> Vec<Rank> {
        self.vocabulary().encode(text, &HashSet::new()).map(|(tokens, _)| tokens).unwrap_or_else(|_| {
            // The splitting pattern gives up on a run of about a million like characters.
            let (left, right) = text.split_at(text.ceil_char_boundary(text.len() / 2));
            [self.encode(left), self.encode(right)].concat()
        })
    }

    fn vocabulary(self) -> &'static CoreBPE {
        match self {
            Self::Claude | Self::Claude46 | Self::O200k => tiktoken_rs::o200k_base_singleton(),
            Self::Cl100k => tiktoken_rs::cl100k_base_singleton(),
        }
    }

    fn generation(self) -> Option<Generation> {
        match self {
            Self::Claude => Some(Generation::Current),
            Self::Claude46 => Some(Generation::Until46),
            Self::O200k | Self::Cl100k => None,
        }
    }
}

/// How many of the text's o200k tokens are in each class that the Claude estimates weigh.
pub fn token_classes(text: &str) -> HashMap<String, usize> {
    estimate::class_counts(&Tokenizer::O200k.encode(text))
}

/// Rounds a weight. Only nothing is free.
pub(crate) fn whole_tokens(weight: usize) -> usize {
    ((weight + ONE_TOKEN / 2) / ONE_TOKEN).max(usize::from(weight > 0))
}

/// In scripts written without spaces, such as Chinese, every token that ends a character ends a word.
fn ends_a_word(text: &str, at: usize) -> bool {
    const FIRST_UNSPACED_SCRIPT: char = '\u{0e00}';
    let is_in_word = |character: char| character.is_alphanumeric() && character < FIRST_UNSPACED_SCRIPT;
    text.split_at_checked(at)
        .is_some_and(|(before, after)| !(before.ends_with(is_in_word) && after.starts_with(is_in_word)))
}
