//! Gemini has its own rules for names, and its `parameters` form knows only a part of JSON Schema.

use serde_json::Value;
use toolwright_context::GEMINI_KEYWORDS;
use toolwright_formats::config::Host;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::targets::Target;
use toolwright_formats::{Finding, Severity, field, msg};

use super::schemas::{in_input, label};
use crate::Review;
use crate::prose::is_listed;

/// Clients remove these before they send a schema.
const STRIPPED: &str = "$schema additionalProperties";

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let is_target = review.targets(Target::Gemini);
    if !is_target && review.viewer.host != Host::Gemini {
        return Vec::new();
    }
    let mut findings = Vec::new();
    let mut report = |severity, at, message| findings.push(tool.finding("gemini-refused", severity, at, message));
    if !starts_well(tool.name()) {
        report(Severity::Error, field!["name"], msg!("review-gemini-tool-name"));
    }
    // Other characters are refused by every provider, which `property-key` reports.
    let is_refused = |name: &&String| name.is_ascii() && (!starts_well(name) || name.contains(['.', '-']));
    for name in properties(&tool.contract.input).map(|(name, _)| name).filter(is_refused) {
        report(Severity::Error, field!["input", "properties", name], msg!("review-gemini-name", name = name));
    }
    // A host may send the other form, `parametersJsonSchema`, which takes any schema.
    let severity = if is_target { Severity::Error } else { Severity::Advice };
    for (at, schema) in in_input(tool) {
        for (keyword, _) in schema.as_object().into_iter().flatten().filter(|(key, value)| !is_known(key, value)) {
            report(severity, at.join(keyword), msg!("review-gemini-keyword", name = label(&at), keyword = keyword));
        }
    }
    findings
}

fn starts_well(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

fn is_known(keyword: &str, value: &Value) -> bool {
    match (keyword, value) {
        ("type", Value::Array(_)) => false,
        ("enum", Value::Array(options)) => options.iter().all(Value::is_string),
        _ => GEMINI_KEYWORDS.contains(&keyword) || is_listed(STRIPPED, keyword),
    }
}
