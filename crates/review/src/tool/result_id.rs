//! What a tool finds or makes comes with something to name it by in the next call.

use serde_json::Value;
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::{Finding, Severity, field, msg};

use super::verbs::{Verb, nouns};
use crate::Review;
use crate::prose::{is_listed, name_words};

const ID_WORDS: &str = "id ids uuid guid key code number no ref reference url uri link path slug handle sku sha token \
    login email";
const CHINESE_ID_ENDINGS: [&str; 3] = ["号", "码", "标识"];

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let verb = Verb::of(tool);
    if tool.contract.output.schema.is_none() || !matches!(verb, Some(Verb::List | Verb::Add)) {
        return Vec::new();
    }
    // What `keep` leaves of the result.
    let Some(result) = ToolDefinition::new(&tool.contract).output_schema else { return Vec::new() };
    let thing = match verb {
        Some(Verb::List) if result["type"] == "array" => Some(&result["items"]),
        Some(Verb::List) => properties(&result).find_map(|(_, field)| field.get("items")),
        _ => Some(&result),
    };
    if thing.is_none_or(|thing| properties(thing).next().is_none() || has_id(review, tool, thing)) {
        return Vec::new();
    }
    // An id is of use only if some other tool acts on the same thing.
    let noun = nouns(tool).pop().unwrap_or_default();
    if !review.project.tools.iter().any(|other| other.path != tool.path && nouns(other).contains(&noun)) {
        return Vec::new();
    }
    let at = if tool.contract.output.keep.is_empty() { field!["output", "schema"] } else { field!["output", "keep"] };
    vec![tool.finding("result-no-id", Severity::Advice, at, msg!("review-result-no-id"))]
}

/// A field that another tool takes as its input is an id, whatever it is called.
fn has_id(review: &Review, tool: &Tool, schema: &Value) -> bool {
    let is_taken = |name: &str| {
        let mut others = review.project.tools.iter().filter(|other| other.path != tool.path);
        others.any(|other| {
            other.contract.input["required"].as_array().is_some_and(|all| all.iter().any(|one| one == name))
        })
    };
    properties(schema).any(|(name, field)| {
        name_words(name).last().is_some_and(|word| is_listed(ID_WORDS, word))
            || CHINESE_ID_ENDINGS.iter().any(|ending| name.ends_with(ending))
            || has_id(review, tool, field.get("items").unwrap_or(field))
            || is_taken(name)
    })
}
