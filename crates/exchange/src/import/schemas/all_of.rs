//! Folds `allOf` into one schema, which the form can show as rows and every provider takes.

use serde_json::{Map, Value};

use super::Schemas;

/// Where two parts have one of these, the outer one's is kept.
const REMARKS: [&str; 8] =
    ["title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "format"];
const MAX_UNFOLDINGS: usize = 64;

pub(super) fn add_part(schema: &mut Map<String, Value>, part: Value) {
    if let Value::Array(parts) = schema.entry("allOf").or_insert_with(|| Value::Array(Vec::new())) {
        parts.insert(0, part);
    }
}

/// Parts that cannot be folded, since they disagree or one is a reference, stay as they are.
pub(super) fn merged(schema: Map<String, Value>) -> Value {
    let Some(Value::Array(parts)) = schema.get("allOf") else { return schema.into() };
    let mut own = schema.clone();
    own.shift_remove("allOf");
    let folded = parts.iter().chain([&own.into()]).try_fold(Map::new(), fold);
    let hides_fields = |folded: &Map<String, Value>| folded.contains_key("$ref") && folded.contains_key("properties");
    folded.filter(|folded| !hides_fields(folded)).unwrap_or(schema).into()
}

/// A converted schema with its own references written out and folded in. `None` if they cannot be.
pub fn flattened(schemas: &Schemas, schema: &Value) -> Option<Value> {
    let (mut flat, mut pending) = (Map::new(), vec![schema.clone()]);
    for _ in 0..MAX_UNFOLDINGS {
        let Some(part) = pending.pop() else { return Some(flat.into()) };
        let mut own = part.as_object()?.clone();
        let (reference, listed) = (own.shift_remove("$ref"), own.shift_remove("allOf"));
        if reference.is_none() && listed.is_none() {
            flat = fold(flat, &part)?;
            continue;
        }
        pending.push(own.into());
        pending.extend(listed.iter().filter_map(Value::as_array).flatten().rev().cloned());
        if let Some(reference) = reference {
            pending.push(schemas.definition(reference.as_str()?)?.clone());
        }
    }
    None
}

fn fold(mut all: Map<String, Value>, part: &Value) -> Option<Map<String, Value>> {
    for (keyword, value) in part.as_object()? {
        match (keyword.as_str(), all.get_mut(keyword), value) {
            (_, Some(known), value) if known == value => {}
            ("required", Some(Value::Array(known)), Value::Array(more)) => {
                let new: Vec<Value> = more.iter().filter(|name| !known.contains(name)).cloned().collect();
                known.extend(new);
            }
            ("properties", Some(Value::Object(known)), Value::Object(more)) => {
                for (name, property) in more {
                    let both = |earlier: &Value| {
                        merged(Map::from_iter([("allOf".into(), [earlier.clone(), property.clone()].into())]))
                    };
                    known.insert(name.clone(), known.get(name).map_or_else(|| property.clone(), both));
                }
            }
            (keyword, Some(_), _) if !REMARKS.contains(&keyword) => return None,
            _ => drop(all.insert(keyword.clone(), value.clone())),
        }
    }
    Some(all)
}
