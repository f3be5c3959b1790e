//! The types that a schema allows.

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::merging::has_union;
use super::references::Keywords;

pub fn types(schema: &Keywords) -> Vec<&str> {
    match schema.get("type") {
        Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
        name => Vec::from_iter(name.and_then(Value::as_str)),
    }
}

fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

fn is_within(kind: &str, kinds: &[&str]) -> bool {
    kinds.contains(&kind) || (kind == "integer" && kinds.contains(&"number"))
}

/// The `type` that both allow. `None` if there is none, or one of them does not say.
pub fn common_types(one: &Keywords, other: &Keywords) -> Option<Value> {
    let (ones, others) = (types(one), types(other));
    let all = ones.iter().chain(&others).copied();
    let common: IndexSet<&str> = all.filter(|kind| is_within(kind, &ones) && is_within(kind, &others)).collect();
    match Vec::from_iter(common).as_slice() {
        [] => None,
        [only] => Some((*only).into()),
        several => Some(several.into()),
    }
}

/// A branch for each of the schema's types, with the options that are of it.
pub fn by_type(schema: &Keywords) -> Vec<Value> {
    let only = schema.get("const").map(std::slice::from_ref);
    let options = only.or(schema.get("enum").and_then(Value::as_array).map(Vec::as_slice));
    let branch = |kind: &str| match options.filter(|_| kind != "null") {
        None => Some(json!({"type": kind})),
        Some(options) => {
            let own = Vec::from_iter(options.iter().filter(|option| is_within(kind_of(option), &[kind])));
            (!own.is_empty()).then(|| json!({"type": kind, "enum": own}))
        }
    };
    types(schema).into_iter().filter_map(branch).collect()
}

/// Both providers want a type on every schema, which the other keywords often imply.
pub fn settle_type(schema: &mut Keywords) {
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
