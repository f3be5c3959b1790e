//! The top of an input schema as every provider wants it: one plain object, with names that it accepts.

use serde_json::{Value, json};
use toolwright_formats::contract::schema::properties;
use toolwright_formats::msg;

use super::conditions::{declare_named_fields, rename_fields};
use super::log::Log;
use super::merging::{Unfolder, has_union};
use super::names::Spelling;
use super::references::{self, Keywords};
use crate::adaptation::{Adaptation, Effect};

/// Whether `input` describes an object, though it may not say so.
pub fn is_object_like(input: &Value) -> bool {
    let is_object = |schema: &Value| match schema.get("type") {
        Some(kind) => kind == "object",
        None => ["properties", "required", "$ref"].iter().any(|keyword| schema.get(keyword).is_some()),
    };
    let mut branches =
        ["anyOf", "oneOf", "allOf"].iter().filter_map(|keyword| input[keyword].as_array()).flatten().peekable();
    let is_union = input.get("type").is_none() && branches.peek().is_some() && branches.all(is_object);
    is_object(input) || is_union || *input == json!({})
}

pub fn as_object(mut schema: Value, spelling: Option<Spelling>, log: &mut Log) -> Value {
    if !schema.is_object() {
        schema = json!({});
    }
    references::hoist(&mut schema);
    let mut unfolder = Unfolder::new(&schema);
    let mut object = unfolder.unfold(&schema).unwrap_or_default();
    if schema.get("allOf").is_some() {
        log.note(Effect::Changed, "adapt-merged", "", "");
    }
    if has_union(&object) {
        log.add(Adaptation::lost(msg!("adapt-root-union")));
        unfolder.flatten(&mut object).into_iter().for_each(|told| log.tell(&mut object, "", told));
    }
    declare_named_fields(&mut object, &mut unfolder);
    if object.get("type") != Some(&json!("object")) {
        object.shift_insert(0, "type".into(), "object".into());
    }
    object.entry("properties").or_insert_with(|| json!({}));
    if let Some(spelling) = spelling {
        rename_parameters(&mut object, spelling, log);
    }
    for keyword in ["enum", "not", "allOf"] {
        if let Some(value) = object.shift_remove(keyword) {
            log.carry(&mut object, "", keyword, &value);
        }
    }
    object.into()
}

/// Whether the model is to make up the name of every parameter.
pub fn has_only_free_names(input: &Value) -> bool {
    let says_something = |keyword: &str| input[keyword].as_object().is_some_and(|inner| !inner.is_empty());
    !says_something("properties") && (says_something("additionalProperties") || says_something("patternProperties"))
}

fn rename_parameters(object: &mut Keywords, spelling: Spelling, log: &mut Log) {
    let mut whole = Value::Object(std::mem::take(object));
    let renamed = spelling.renamed(properties(&whole).map(|(name, _)| name.as_str()));
    for (name, schema) in whole["properties"].as_object_mut().into_iter().flatten() {
        let Some(new) = renamed.get(name) else { continue };
        log.add(Adaptation::changed(msg!("adapt-parameter-name", from = name, to = new)));
        let mut keywords = schema.as_object().cloned().unwrap_or_default();
        log.tell(&mut keywords, new, msg!("carry-name", name = name));
        *schema = keywords.into();
    }
    rename_fields(&mut whole, &renamed);
    *object = whole.as_object().cloned().unwrap_or_default();
}
