//! The types that a schema allows.

use indexmap::IndexSet;
use serde_json::Value;

use super::merging::has_union;
use super::references::Keywords;

pub fn types(schema: &Keywords) -> Vec<&str> {
    match schema.get("type") {
        Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
        name => Vec::from_iter(name.and_then(Value::as_str)),
    }
}

/// Both providers want a type on every schema, which the other keywords often imply.
pub fn settle_type(schema: &mut Keywords) {
    let kind_of = |value: &Value| match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let mut kinds: IndexSet<String> = types(schema).into_iter().map(str::to_owned).collect();
    if kinds.is_empty() && !has_union(schema) {
        let options = schema.get("enum").and_then(Value::as_array).into_iter().flatten().chain(schema.get("const"));
        let implied = [("properties", "object"), ("items", "array"), ("pattern", "string")];
        let implied = implied.into_iter().filter(|(keyword, _)| schema.contains_key(*keyword)).map(|(_, kind)| kind);
        kinds = options.map(kind_of).chain(implied).map(str::to_owned).collect();
    }
    if kinds.contains("number") {
        kinds.shift_remove("integer");
    }
    if !kinds.is_empty() && schema.get("nullable") == Some(&true.into()) {
        kinds.insert("null".to_owned());
    }
    match Vec::from_iter(kinds).as_slice() {
        [] => {}
        [only] => drop(schema.insert("type".into(), only.as_str().into())),
        several => drop(schema.insert("type".into(), several.into())),
    }
}
