//! Each parameter says what to send, unless its schema or the tool's description already does.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

const TELLING_KEYWORDS: [&str; 7] = ["enum", "const", "format", "examples", "$ref", "properties", "anyOf"];

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let is_explained = |name: &str| {
        let does = &tool.contract.description.does;
        [format!("`{name}`"), format!("'{name}'"), format!("{name}:")].iter().any(|form| does.contains(form))
    };
    let bare = properties(&tool.contract.input).filter(|(name, schema)| is_bare(schema) && !is_explained(name));
    let names: Vec<&str> = bare.map(|(name, _)| name.as_str()).collect();
    Vec::from_iter(names.first().map(|first| {
        let message = msg!("review-parameter-undescribed", names = names.join(", "), count = names.len());
        let at = field!["input", "properties", *first, "description"];
        tool.finding("parameter-undescribed", Severity::Advice, at, message)
    }))
}

fn is_bare(schema: &Value) -> bool {
    schema.is_object()
        && schema["description"].as_str().is_none_or(|text| text.trim().is_empty())
        && TELLING_KEYWORDS.into_iter().all(|keyword| schema.get(keyword).is_none())
        && schema.get("items").is_none_or(is_bare)
}
