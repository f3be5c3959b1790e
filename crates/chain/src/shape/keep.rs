//! Drops the fields that the model has no use for.

use indexmap::IndexSet;
use serde_json::Value;

use crate::dotted;

/// Leaves only `paths`, which reach through lists. Gives the paths that were dropped.
pub fn keep(result: &mut Value, paths: &[&str]) -> Vec<String> {
    let mut dropped = IndexSet::new();
    narrow(result, paths, "", &mut dropped);
    dropped.into_iter().collect()
}

fn narrow(value: &mut Value, paths: &[&str], at: &str, dropped: &mut IndexSet<String>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| narrow(item, paths, at, dropped)),
        Value::Object(fields) => fields.retain(|name, field| {
            if paths.contains(&name.as_str()) {
                return true;
            }
            let below: Vec<&str> =
                paths.iter().filter_map(|path| path.strip_prefix(name.as_str())?.strip_prefix('.')).collect();
            if below.is_empty() {
                dropped.insert(dotted::join(at, name));
                return false;
            }
            narrow(field, &below, &dotted::join(at, name), dropped);
            true
        }),
        _ => {}
    }
}
