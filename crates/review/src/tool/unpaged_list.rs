//! A tool that lists or searches has some bound on how much it returns.

use serde_json::Value;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::contract::{MockAnswer, Tool};
use toolwright_formats::{Finding, Severity, field, msg};

use super::verbs::Verb;
use crate::Review;
use crate::prose::{is_listed, name_words};

const PAGING_WORDS: &str = "after count cursor first limit max offset page size skip take top";
/// Lists of these are short by nature.
const FEW: &str = "categories columns fields kinds options roles statuses types";

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let output = &tool.contract.output;
    let is_bounded = output.page.is_some() || output.max_tokens.is_some() || has_paging_input(&tool.contract.input);
    let words = name_words(tool.name());
    let is_look_up = words.first().is_some_and(|verb| verb == "find") && !words.iter().any(|word| word.ends_with('s'));
    let is_short = is_look_up
        || words.iter().any(|word| word == "allowed")
        || words.last().is_some_and(|word| is_listed(FEW, word));
    if Verb::of(tool) != Some(Verb::List) || is_bounded || is_short || !returns_list(tool) {
        return Vec::new();
    }
    vec![tool.finding("list-unpaged", Severity::Advice, field!["output", "page"], msg!("review-list-unpaged"))]
}

fn has_paging_input(schema: &Value) -> bool {
    properties(schema).any(|(name, inner)| {
        name_words(name).iter().any(|word| is_listed(PAGING_WORDS, word)) || has_paging_input(inner)
    })
}

/// By its schema, or else by its mock answers. With neither, the name is taken at its word.
fn returns_list(tool: &Tool) -> bool {
    let is_open_list = |schema: &Value| schema["type"] == "array" && schema.get("maxItems").is_none();
    if let Some(schema) = &tool.contract.output.schema {
        return is_open_list(schema) || properties(schema).any(|(_, field)| is_open_list(field));
    }
    let holds_list = |result: &Value| result.as_object().is_none_or(|fields| fields.values().any(Value::is_array));
    let mocks = &tool.contract.run.mock;
    mocks.is_empty()
        || mocks.iter().any(|mock| match &mock.answer {
            MockAnswer::Result(result) => holds_list(result),
            MockAnswer::Error(_) => false,
            MockAnswer::MadeUp | MockAnswer::ResultFile(_) => true,
        })
}
