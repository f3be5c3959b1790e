//! Finds the item that a model is likeliest to confuse with another: the one described in the same words.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use toolwright_formats::words::Words;

const SCANS_BEFORE_INDEXING: usize = 2;
/// How many items are compared with each: those that share its rarest words. It keeps a whole review linear.
const CANDIDATES: usize = 64;
/// Two short descriptions can share most of their words by chance.
const FEWEST_SHARED: usize = 4;

/// By word: the items that have it.
type Index = HashMap<u64, Vec<usize>>;

pub(crate) struct Neighbours<'a, Item> {
    items: &'a [Arc<Item>],
    words_of: fn(&Item) -> Cow<'_, Words>,
    /// The share of their words from which two items are close.
    closeness: f64,
    words: OnceLock<Vec<Cow<'a, Words>>>,
    scans: AtomicUsize,
    index: OnceLock<Index>,
}

impl<'a, Item> Neighbours<'a, Item> {
    pub fn new(items: &'a [Arc<Item>], words_of: fn(&Item) -> Cow<'_, Words>, closeness: f64) -> Self {
        Self { items, words_of, closeness, words: OnceLock::new(), scans: AtomicUsize::new(0), index: OnceLock::new() }
    }

    /// The closest of the close items that is a `rival`.
    pub fn closest(&self, item: &Item, rival: impl Fn(&Item) -> bool) -> Option<&'a Item> {
        let own = (self.words_of)(item);
        let all = self.words.get_or_init(|| self.items.iter().map(|item| (self.words_of)(item)).collect());
        // One keystroke needs only its own words indexed, and gets the same answer from them.
        let index = match self.scans.fetch_add(1, Ordering::Relaxed) < SCANS_BEFORE_INDEXING {
            true => &index(all, |word| own.hashes().binary_search(&word).is_ok()),
            false => self.index.get_or_init(|| index(all, |_| true)),
        };
        let mut holders: Vec<&Vec<usize>> = own.hashes().iter().filter_map(|word| index.get(word)).collect();
        holders.sort_by_key(|holders| holders.len());
        let mut candidates: Vec<usize> = Vec::new();
        for &place in holders.into_iter().flatten() {
            if candidates.len() == CANDIDATES {
                break;
            } else if !candidates.contains(&place) {
                candidates.push(place);
            }
        }
        let close = candidates.into_iter().filter_map(|place| {
            let shared = own.shared_with(&all[place]);
            let share = (2 * shared) as f64 / (own.hashes().len() + all[place].hashes().len()) as f64;
            (shared >= FEWEST_SHARED && share >= self.closeness).then_some((share, place))
        });
        let mut close: Vec<_> = close.collect();
        close.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        close.into_iter().map(|(_, place)| self.items[place].as_ref()).find(|item| rival(item))
    }
}

fn index(all: &[Cow<Words>], is_wanted: impl Fn(u64) -> bool) -> Index {
    let mut index = Index::new();
    for (place, words) in all.iter().enumerate() {
        for &word in words.hashes().iter().filter(|word| is_wanted(**word)) {
            index.entry(word).or_default().push(place);
        }
    }
    index
}
