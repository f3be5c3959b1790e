//! Finds items by name.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

/// An index costs about as much as this many scans.
const SCANS_BEFORE_INDEXING: usize = 32;

/// Scans for the few look-ups of one keystroke, and builds an index for those of a whole project.
pub(crate) struct Names<'a, Item> {
    items: &'a [Arc<Item>],
    name_of: fn(&Item) -> &str,
    scans: AtomicUsize,
    index: OnceLock<HashMap<&'a str, Vec<&'a Item>>>,
}

impl<'a, Item> Names<'a, Item> {
    pub fn new(items: &'a [Arc<Item>], name_of: fn(&Item) -> &str) -> Self {
        Self { items, name_of, scans: AtomicUsize::new(0), index: OnceLock::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name, |_| true).is_some()
    }

    /// The first item called `name` that is `wanted`.
    pub fn find(&self, name: &str, wanted: impl Fn(&Item) -> bool) -> Option<&'a Item> {
        let mut items = self.items.iter().map(Arc::as_ref);
        if self.scans.fetch_add(1, Ordering::Relaxed) < SCANS_BEFORE_INDEXING {
            return items.find(|item| (self.name_of)(item) == name && wanted(item));
        }
        let index = self.index.get_or_init(|| {
            let mut index: HashMap<_, Vec<_>> = HashMap::new();
            items.for_each(|item| index.entry((self.name_of)(item)).or_default().push(item));
            index
        });
        index.get(name)?.iter().copied().find(|item| wanted(item))
    }
}
