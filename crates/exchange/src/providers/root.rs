//! The top of an input schema as every provider wants it: one plain object, with names that it accepts.

use serde_json::{Value, json};
use toolwright_formats::contract::schema::properties;
use toolwright_formats::msg;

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
    if let Some(options) = ["enum", "not"].into_iter().find_map(|keyword| object.shift_remove_entry(keyword)) {
        log.carry(&mut object, "", &options.0, &options.1);
    }
    if object.get("type") != Some(&json!("object")) {
        object.shift_insert(0, "type".into(), "object".into());
    }
    object.entry("properties").or_insert_with(|| json!({}));
    if let Some(spelling) = spelling {
        rename_parameters(&mut object, spelling, log);
    }
    object.into()
}

fn rename_parameters(object: &mut Keywords, spelling: Spelling, log: &mut Log) {
    let before = Value::Object(object.clone());
    let renamed = spelling.renamed(properties(&before).map(|(name, _)| name.as_str()));
    let parameter = |(name, schema): (&String, &Value)| {
        let Some(new) = renamed.get(name) else { return (name.clone(), schema.clone()) };
        log.add(Adaptation::changed(msg!("adapt-parameter-name", from = name, to = new)));
        let mut keywords = schema.as_object().cloned().unwrap_or_default();
        log.tell(&mut keywords, new, msg!("carry-name", name = name));
        (new.clone(), keywords.into())
    };
    object.insert("properties".into(), properties(&before).map(parameter).collect());
    for name in object.get_mut("required").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(new) = name.as_str().and_then(|name| renamed.get(name)) {
            *name = new.as_str().into();
        }
    }
}
