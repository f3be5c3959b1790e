//! OpenAI's strict mode: every object is closed, and every field is required.

use serde_json::{Value, json};
use toolwright_formats::{Message, msg};

use super::log::Log;
use super::references::{Keywords, each_schema};
use super::subset::Dialect;
use super::typing::types;
use crate::adaptation::Effect;

const KEYWORDS: &str = "type title description properties required items anyOf enum const pattern minimum maximum \
    exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems";
const FORMATS: [&str; 9] = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];

pub struct Strict;

impl Dialect for Strict {
    fn keeps_references(&self) -> bool {
        true
    }

    fn knows(&self, keyword: &str, value: &Value) -> bool {
        match keyword {
            "format" => FORMATS.iter().any(|format| value == format),
            "additionalProperties" => value.is_boolean() || *value == json!({}),
            _ => KEYWORDS.split_whitespace().any(|known| known == keyword),
        }
    }

    fn finish(&self, schema: &mut Keywords, at: &str, log: &mut Log) {
        let required = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
        let Some(fields) = schema.get_mut("properties").and_then(Value::as_object_mut) else { return };
        for (name, field) in fields.iter_mut().filter(|(name, _)| !required.contains(&name.as_str().into())) {
            allow_null(field);
            let place = if at.is_empty() { name.clone() } else { format!("{at}.{name}") };
            log.note(Effect::Changed, "adapt-required", "", &place);
        }
        let names = fields.keys().map(String::as_str).collect();
        schema.insert("required".into(), names);
        match schema.insert("additionalProperties".into(), false.into()) {
            Some(Value::Bool(false)) => {}
            Some(_) => log.note(Effect::Lost, "adapt-closed", "", at),
            None => log.note(Effect::Changed, "adapt-closed", "", at),
        }
    }
}

fn allow_null(field: &mut Value) {
    let nothing = json!({"type": "null"});
    let Some(schema) = field.as_object_mut() else { return };
    if let Some(branches) = schema.get_mut("anyOf").and_then(Value::as_array_mut) {
        return branches.extend(Some(nothing).filter(|nothing| !branches.contains(nothing)));
    }
    if schema.contains_key("$ref") || schema.contains_key("const") {
        return *field = json!({"anyOf": [field.take(), nothing]});
    }
    let kinds = types(schema).into_iter().filter(|kind| *kind != "null").chain(["null"]).collect();
    schema.insert("type".into(), kinds);
    if let Some(options) = schema.get_mut("enum").and_then(Value::as_array_mut) {
        options.extend(Some(Value::Null).filter(|null| !options.contains(null)));
    }
}

/// The first of strict mode's limits that `schema` is over.
pub fn excess(schema: &mut Value) -> Option<Message> {
    let (mut fields, mut options, mut characters) = (0, 0, 0);
    each_schema(schema, &mut |inner| {
        let names = |keyword: &str| inner.get(keyword).and_then(Value::as_object).into_iter().flat_map(Keywords::keys);
        let listed = || inner.get("enum").and_then(Value::as_array).into_iter().flatten();
        let texts = listed().chain(inner.get("const")).filter_map(Value::as_str);
        fields += names("properties").count();
        options += listed().count();
        let words = names("properties").chain(names("$defs")).map(String::as_str).chain(texts);
        characters += words.map(|word| word.chars().count()).sum::<usize>();
    });
    let counts: [(&str, usize, usize); 4] = [
        ("parameters", fields, 5000),
        ("options", options, 1000),
        ("characters", characters, 120_000),
        ("levels", levels(schema), 10),
    ];
    let (what, count, limit) = counts.into_iter().find(|(_, count, limit)| count > limit)?;
    Some(msg!("adapt-not-strict", what = what, count = count, limit = limit))
}

fn levels(schema: &Value) -> usize {
    let named = |keyword: &str| schema[keyword].as_object().into_iter().flat_map(Keywords::values);
    let beside = named("$defs").chain(schema["anyOf"].as_array().into_iter().flatten()).chain(schema.get("items"));
    named("properties").map(|field| levels(field) + 1).chain(beside.map(levels)).max().unwrap_or(0)
}
