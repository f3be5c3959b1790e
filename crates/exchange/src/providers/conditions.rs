//! The parts of an object's schema that speak of its own fields from outside `properties`.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde_json::{Value, json};
use toolwright_formats::contract::schema::{properties, required_names};

use super::merging::{Unfolder, unmerged};
use super::references::Keywords;

const BY_FIELD: [&str; 4] = ["properties", "dependentRequired", "dependentSchemas", "dependencies"];
const OF_THE_SAME_OBJECT: [&str; 7] = ["if", "then", "else", "not", "allOf", "anyOf", "oneOf"];

/// Where only `properties` can be sent, it must list the fields that `required` or a condition brings in.
pub fn declare_named_fields(object: &mut Keywords, unfolder: &mut Unfolder) {
    let unlisted = object.get("additionalProperties").cloned().unwrap_or(json!({}));
    if unlisted == false {
        return;
    }
    let mut parts = vec![Value::Object(object.clone())];
    consequences(object, unfolder, &mut parts);
    let mut variants: IndexMap<&str, Vec<&Value>> = IndexMap::new();
    for part in &parts {
        properties(part).for_each(|(name, field)| variants.entry(name).or_default().push(field));
        for name in required_names(part) {
            variants.entry(name).or_default();
        }
    }
    let Value::Object(fields) = object.entry("properties").or_insert_with(|| json!({})) else { return };
    for (name, schemas) in variants {
        fields.entry(name).or_insert_with(|| match schemas[..] {
            [] => unlisted.clone(),
            [only] => only.clone(),
            _ => json!({"anyOf": schemas}),
        });
    }
}

/// The schemas that `object` must meet in some cases.
fn consequences(object: &Keywords, unfolder: &mut Unfolder, found: &mut Vec<Value>) {
    for part in [object].into_iter().chain(unmerged(object)) {
        let dependent = part.get("dependentSchemas").and_then(Value::as_object).into_iter().flat_map(Keywords::values);
        for schema in part.get("then").into_iter().chain(part.get("else")).chain(dependent) {
            let depth = unfolder.entered.len();
            let mut keywords = unfolder.unfold(schema).unwrap_or_default();
            unfolder.flatten(&mut keywords);
            consequences(&keywords, unfolder, found);
            unfolder.entered.truncate(depth);
            found.push(keywords.into());
        }
    }
}

/// Gives the object's own fields their new names, wherever `part` of its schema names them.
pub fn rename_fields(part: &mut Value, renamed: &HashMap<String, String>) {
    match part {
        Value::String(name) => {
            if let Some(new) = renamed.get(name) {
                name.clone_from(new);
            }
        }
        Value::Array(parts) => parts.iter_mut().for_each(|inner| rename_fields(inner, renamed)),
        Value::Object(keywords) => {
            for (keyword, value) in keywords {
                match value {
                    Value::Object(fields) if BY_FIELD.contains(&keyword.as_str()) => {
                        let entries = std::mem::take(fields).into_iter();
                        *fields = entries.map(|(name, of)| (renamed.get(&name).cloned().unwrap_or(name), of)).collect();
                        let dependent = fields.values_mut().filter(|_| keyword != "properties");
                        dependent.for_each(|inner| rename_fields(inner, renamed));
                    }
                    _ if keyword == "required" || OF_THE_SAME_OBJECT.contains(&keyword.as_str()) => {
                        rename_fields(value, renamed);
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
}
