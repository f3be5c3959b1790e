//! Gemini's `parameters` form: a part of OpenAPI 3.0, with one type a schema and only text as options.

use serde_json::{Value, json};
use toolwright_context::GEMINI_KEYWORDS;

use super::log::Log;
use super::references::Keywords;
use super::subset::Dialect;
use super::typing::types;
use crate::adaptation::Effect;

/// Assumed: the API has refused others, and in words they are always safe.
const FORMATS: [&str; 5] = ["date-time", "int32", "int64", "float", "double"];

pub struct Gemini;

impl Dialect for Gemini {
    fn keeps_references(&self) -> bool {
        false
    }

    fn knows(&self, keyword: &str, value: &Value) -> bool {
        match (keyword, value) {
            ("format", _) => FORMATS.iter().any(|format| value == format),
            ("enum", Value::Array(options)) => options.iter().all(Value::is_string),
            _ => GEMINI_KEYWORDS.contains(&keyword),
        }
    }

    fn respell(&self, schema: &mut Keywords, at: &str, log: &mut Log) {
        if let Some(only) = schema.shift_remove("const") {
            if only.is_string() {
                log.note(Effect::Changed, "adapt-const", "", at);
            }
            schema.insert("enum".into(), json!([only]));
        }
        if let Some(options) = schema.get_mut("enum").and_then(Value::as_array_mut) {
            options.retain(|option| !option.is_null());
        }
        if let Some(first) = schema.shift_remove("examples").and_then(|examples| examples.get(0).cloned()) {
            schema.entry("example").or_insert(first);
        }
        schema.retain(|keyword, value| !(keyword == "enum" && *value == json!([])));
        include_bound(schema, ["exclusiveMinimum", "minimum"], 1.0, at, log);
        include_bound(schema, ["exclusiveMaximum", "maximum"], -1.0, at, log);
    }

    fn finish(&self, schema: &mut Keywords, at: &str, log: &mut Log) {
        let mut is_nullable = false;
        if let Some(Value::Array(mut branches)) = schema.shift_remove("anyOf") {
            is_nullable = branches.iter().any(|branch| branch["type"] == "null");
            branches.retain(|branch| branch["type"] != "null");
            match branches.as_slice() {
                [] => drop(schema.insert("type".into(), "null".into())),
                [Value::Object(only)] => {
                    let texts = [&*schema, only].map(|part| part.get("description").and_then(Value::as_str));
                    let description = Vec::from_iter(texts.into_iter().flatten()).join(" ");
                    *schema = only.clone().into_iter().chain(std::mem::take(schema)).collect();
                    schema.extend((!description.is_empty()).then(|| ("description".to_owned(), description.into())));
                }
                _ => drop(schema.insert("anyOf".into(), branches.into())),
            }
        } else if let [one, other] = types(schema)[..] {
            is_nullable = true;
            schema.insert("type".into(), if one == "null" { other } else { one }.into());
        }
        if is_nullable {
            schema.insert("nullable".into(), true.into());
            log.note(Effect::Changed, "adapt-nullable", "", at);
        }
        // A required name that is no property is refused.
        let fields = schema.get("properties").cloned().unwrap_or_default();
        if let Some(required) = schema.get_mut("required").and_then(Value::as_array_mut) {
            required.retain(|name| name.as_str().is_some_and(|name| fields.get(name).is_some()));
        }
    }
}

/// A whole number's bound moves `inwards` by one. Any other keeps the exclusion too, which is then said in words.
fn include_bound(schema: &mut Keywords, [exclusive, inclusive]: [&str; 2], inwards: f64, at: &str, log: &mut Log) {
    let Some((mut bound, limit)) = schema.get(exclusive).and_then(|bound| Some((bound.clone(), bound.as_f64()?)))
    else {
        return;
    };
    if types(schema).contains(&"integer") {
        bound = ((((limit * inwards).floor() + 1.0) * inwards) as i64).into();
        schema.shift_remove(exclusive);
        log.note(Effect::Changed, "adapt-bound", exclusive, at);
    }
    let stated = schema.get(inclusive).and_then(Value::as_f64);
    if stated.is_none_or(|stated| stated * inwards <= limit * inwards) {
        schema.insert(inclusive.into(), bound);
    }
}
