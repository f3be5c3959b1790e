//! What the checks on schemas share.

use jsonschema::{Validator, draft202012};
use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::{FieldPath, Key, field};

pub(super) const UNIONS: [&str; 3] = ["anyOf", "oneOf", "allOf"];

/// The input schema and every schema inside it, each with its place in the contract.
pub(super) fn in_input(tool: &Tool) -> Vec<(FieldPath, &Value)> {
    let mut found = Vec::new();
    let mut pending = vec![(field!["input"], &tool.contract.input)];
    while let Some((at, schema)) = pending.pop() {
        for (keyword, value) in schema.as_object().into_iter().flatten() {
            let at = at.join(keyword);
            match (keyword.as_str(), value) {
                ("properties" | "$defs" | "definitions", Value::Object(named)) => {
                    pending.extend(named.iter().map(|(name, inner)| (at.join(name), inner)));
                }
                ("anyOf" | "oneOf" | "allOf" | "prefixItems", Value::Array(listed)) => {
                    pending.extend(listed.iter().enumerate().map(|(index, inner)| (at.join(index), inner)));
                }
                ("items" | "additionalProperties", Value::Object(_)) => pending.push((at, value)),
                _ => {}
            }
        }
        found.push((at, schema));
    }
    found
}

/// `None` for a schema that does not compile alone: it is invalid, which is reported, or leans on a reference.
pub(super) fn validator(schema: &Value) -> Option<Validator> {
    draft202012::options().should_validate_formats(true).build(schema).ok()
}

/// Whether `schema` may have properties besides those that it lists.
pub(super) fn is_open(schema: &Value) -> bool {
    UNIONS.into_iter().chain(["$ref", "patternProperties", "then"]).any(|keyword| schema.get(keyword).is_some())
        || schema["additionalProperties"].is_object()
}

/// Whether the contract certainly has no input called `name`.
pub(super) fn lacks_input(tool: &Tool, name: &str) -> bool {
    let input = &tool.document.data["input"];
    input.is_object() && !is_open(input) && input["properties"].get(name).is_none()
}

/// A place in a schema as the form names it: `passenger.age` for `input.properties.passenger.properties.age`.
pub(super) fn label(at: &FieldPath) -> String {
    let mut names = Vec::new();
    let mut keys = at.0.iter();
    while let Some(key) = keys.next() {
        if *key == Key::from("properties") {
            names.extend(keys.next().cloned());
        }
    }
    FieldPath(if names.is_empty() { at.0[..1].to_vec() } else { names }).to_string()
}
