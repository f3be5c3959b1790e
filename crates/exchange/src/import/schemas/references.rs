//! `$ref` inside one document. One that leads to another file or address is never fetched.

use std::collections::{HashMap, VecDeque};

use percent_encoding::percent_decode_str;
use serde_json::Value;
use toolwright_formats::{Message, msg};

const MAX_HOPS: usize = 32;
/// Repeating a schema this short costs less than finding it costs a reader.
const SMALL_BYTES: usize = 400;

pub(super) fn target<'a>(document: &'a Value, reference: &str) -> Option<&'a Value> {
    document.pointer(&percent_decode_str(reference.strip_prefix('#')?).decode_utf8().ok()?)
}

/// `value`, or what it refers to in the end.
pub fn resolve<'a>(document: &'a Value, mut value: &'a Value) -> Result<&'a Value, Message> {
    let unread =
        |value: &Value| msg!("import-reference-unread", reference = value["$ref"].as_str().unwrap_or_default());
    for _ in 0..MAX_HOPS {
        let Some(reference) = value["$ref"].as_str() else { return Ok(value) };
        value = target(document, reference).ok_or_else(|| unread(value))?;
    }
    Err(unread(value))
}

/// Every reference in `value`, as often as it is there.
pub(super) fn inside(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(inside).collect(),
        Value::Object(fields) => value["$ref"].as_str().into_iter().chain(fields.values().flat_map(inside)).collect(),
        _ => Vec::new(),
    }
}

/// The references that `roots` lead to within `budget`, and whether each may be written in place.
pub(super) fn survey<'a>(document: &'a Value, roots: &[&'a Value], budget: usize) -> HashMap<&'a str, bool> {
    let mut pending: VecDeque<&str> = roots.iter().copied().flat_map(inside).collect();
    let (mut is_small, mut followed, mut spent) = (HashMap::new(), HashMap::new(), 0);
    while let Some(reference) = pending.pop_front() {
        if let Some(is_small) = is_small.get(reference) {
            followed.insert(reference, *is_small);
        } else if let Some(schema) = target(document, reference).filter(|_| spent < budget) {
            let (further, bytes) = (inside(schema), schema.to_string().len());
            is_small.insert(reference, further.is_empty() && bytes <= SMALL_BYTES);
            followed.insert(reference, true);
            pending.extend(further);
            spent += bytes;
        }
    }
    followed
}
