//! What a text is about, as a set of words. Chinese has no spaces, so each pair of characters is a word.

use std::collections::HashSet;
use std::sync::LazyLock;

/// They are in descriptions of everything.
const FILLERS: &str = "about all also and any are ask but can does each for from has have help how include including \
    into its mention need not one other should skill such that the their them they this tool trigger use used user \
    using want what when whenever whether which who will with you your 用户 使用 技能 工具 需要 用于 或者 可以 进行 支持 时使";
const SHORTEST: usize = 3;

/// Hashes, sorted, each once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Words(Vec<u64>);

impl Words {
    pub fn of(text: &str) -> Self {
        static IGNORED: LazyLock<HashSet<u64>> = LazyLock::new(|| hashes(FILLERS).into_iter().collect());
        let mut words = hashes(text);
        words.sort_unstable();
        words.dedup();
        words.retain(|word| !IGNORED.contains(word));
        Self(words)
    }

    pub fn hashes(&self) -> &[u64] {
        &self.0
    }

    /// How many words both have.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.0.iter().filter(|word| other.0.binary_search(word).is_ok()).count()
    }
}

pub fn is_han(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

fn hashes(text: &str) -> Vec<u64> {
    let latin = text.split(|c: char| !c.is_alphanumeric() || is_han(c)).filter(|word| word.len() >= SHORTEST);
    let mut words: Vec<u64> = latin.map(|word| hash(word.strip_suffix('s').unwrap_or(word))).collect();
    if !text.is_ascii() {
        let pairs = text.chars().zip(text.chars().skip(1)).filter(|(a, b)| is_han(*a) && is_han(*b));
        words.extend(pairs.map(|(a, b)| (u64::from(a) << 32) | u64::from(b)));
    }
    words
}

/// FNV-1a, blind to case.
fn hash(word: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x100_0000_01b3);
    word.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}
