//! One page of a complete list.

use serde_json::{Value, json};
use toolwright_context::PAGE_FIELD;

use crate::dotted;

#[derive(Debug, Clone, Copy)]
pub struct Window<'a> {
    pub list: &'a str,
    pub total: usize,
    pub offset: usize,
}

impl Window<'_> {
    /// Puts `items` in the list's place, and says where they stand in it.
    pub fn show(&self, result: &mut Value, items: Vec<Value>) {
        // An item too large to show is stepped over, or the model would ask for this page for ever.
        let next_offset = Some(self.offset.saturating_add(items.len().max(1))).filter(|next| *next < self.total);
        let page =
            json!({"total": self.total, "offset": self.offset, "shown": items.len(), "next_offset": next_offset});
        dotted::set(result, self.list, items.into());
        result[PAGE_FIELD] = page;
    }
}
