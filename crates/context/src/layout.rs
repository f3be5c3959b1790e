//! What OpenAI charges for functions and messages, by the rules in its cookbook.

use serde_json::Value;
use toolwright_formats::contract::schema::properties;

use crate::Tokenizer;

/// Paid once by a request that has any functions.
pub const OPENAI_TOOLS_ONCE: usize = 12;

const PROPERTY_LIST: usize = 3;
const PROPERTY: usize = 3;
const ENUM_VALUE: usize = 3;
const MESSAGE: usize = 3;
const REPLY: usize = 3;

/// One function. The cookbook covers top-level properties only; deeper ones are estimated by the same rules.
pub fn openai_function(tokenizer: Tokenizer, name: &str, description: &str, schema: &Value) -> usize {
    let opening = if tokenizer == Tokenizer::Cl100k { 10 } else { 7 };
    opening + tokenizer.count(&format!("{name}:{}", without_stop(description))) + nested(tokenizer, schema)
}

/// Whether the cookbook's rules cover all of this schema, so that nothing in its count is estimated.
pub fn openai_covers(schema: &Value) -> bool {
    parts(schema).next().is_none()
        && properties(schema)
            .all(|(_, property)| properties(property).next().is_none() && parts(property).next().is_none())
}

/// A conversation of `(role, content)`, with the opening of the reply.
pub fn openai_messages(tokenizer: Tokenizer, messages: &[(&str, &str)]) -> usize {
    let message = |(role, content): &(&str, &str)| MESSAGE + tokenizer.count(role) + tokenizer.count(content);
    messages.iter().map(message).sum::<usize>() + REPLY
}

fn nested(tokenizer: Tokenizer, schema: &Value) -> usize {
    let named: usize = properties(schema).map(|(key, schema)| PROPERTY + entry(tokenizer, key, schema)).sum();
    let unnamed: usize = parts(schema).map(|part| entry(tokenizer, "", part)).sum();
    if named == 0 { unnamed } else { PROPERTY_LIST + named + unnamed }
}

fn entry(tokenizer: Tokenizer, key: &str, schema: &Value) -> usize {
    let line = format!("{key}:{}:{}", text(&schema["type"]), without_stop(&text(&schema["description"])));
    let values = schema["enum"].as_array().into_iter().flatten();
    let choices: usize = values.map(|value| ENUM_VALUE + tokenizer.count(&text(value))).sum();
    tokenizer.count(&line) + choices.saturating_sub(ENUM_VALUE) + nested(tokenizer, schema)
}

/// The schemas inside this one that are not its properties.
fn parts(schema: &Value) -> impl Iterator<Item = &Value> {
    let single = ["items", "additionalProperties"].map(|key| &schema[key]);
    let listed = ["anyOf", "oneOf", "allOf", "prefixItems"].into_iter().filter_map(|key| schema[key].as_array());
    let defined = ["$defs", "definitions"].into_iter().filter_map(|key| schema[key].as_object());
    let all = single.into_iter().chain(listed.flatten()).chain(defined.flat_map(|schemas| schemas.values()));
    all.filter(|part| part.is_object())
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn without_stop(description: &str) -> &str {
    description.strip_suffix('.').unwrap_or(description)
}
