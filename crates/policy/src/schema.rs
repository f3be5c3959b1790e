//! What a JSON Schema says of one field, seen through its local references.

use serde_json::Value;
use toolwright_formats::contract::schema::required_names;

/// References may form a loop.
const MAX_REFERENCES: usize = 16;

/// `schema`, then each schema of `root` that its `$ref` leads to.
fn with_references<'a>(root: &'a Value, schema: &'a Value) -> impl Iterator<Item = &'a Value> {
    let follow = |schema: &&'a Value| root.pointer(schema["$ref"].as_str()?.strip_prefix('#')?);
    std::iter::successors(Some(schema), follow).take(MAX_REFERENCES)
}

/// The schema that `schema` stands for: itself, unless it only refers to another in `root`.
pub fn resolved<'a>(root: &'a Value, schema: &'a Value) -> &'a Value {
    let has_shape = |schema: &&Value| schema.get("$ref").is_none() || schema.get("properties").is_some();
    with_references(root, schema).find(has_shape).unwrap_or(schema)
}

pub fn default_of<'a>(root: &'a Value, schema: &'a Value) -> Option<&'a Value> {
    with_references(root, schema).find_map(|schema| schema.get("default"))
}

/// Whether the field `name` may be missing from a valid `object` once defaults are filled in.
pub(crate) fn may_be_absent(root: &Value, object: &Value, name: &str) -> bool {
    !required_names(object).any(|required| required == name)
        && default_of(root, &object["properties"][name]).is_none_or(Value::is_null)
}
