//! A tool that a description or an error tells the model to call exists.

use toolwright_formats::contract::Tool;
use toolwright_formats::mention::{self, is_name_part};
use toolwright_formats::{Finding, Severity, field, msg};

use super::schemas::in_input;
use super::verbs::Verb;
use crate::Review;

const ORDERS: [&str; 8] = ["use", "call", "try", "see", "调用", "使用", "改用", "先用"];

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let is_missing = |name: &&str| !review.tools.has(name) && *name != tool.name() && !is_input_word(tool, name);
    let mut findings = Vec::new();
    for section in ["description", "errors"] {
        for (inner, text) in mention::strings(&tool.document.data[section]) {
            let Some(name) = called_names(text).find(is_missing) else { continue };
            let mut at = field![section];
            at.0.extend(inner.0);
            findings.push(tool.finding(
                "missing-tool",
                Severity::Warning,
                at,
                msg!("review-missing-tool", name = name),
            ));
        }
    }
    findings
}

/// Each `verb_noun` that follows "use" or "call".
fn called_names(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('_').filter_map(|(underscore, _)| {
        let before = text[..underscore].trim_end_matches(is_name_part);
        Verb::named(&text[before.len()..underscore])?;
        let lead = before.trim_end_matches([' ', '`', '\'', '"', '“']).to_lowercase();
        let lead = lead.strip_suffix(" the").unwrap_or(&lead);
        let name = text[before.len()..].split(|c| !is_name_part(c)).next()?;
        ORDERS.iter().any(|order| lead.ends_with(order)).then_some(name)
    })
}

/// A parameter's name, or one of its options.
fn is_input_word(tool: &Tool, word: &str) -> bool {
    in_input(tool).into_iter().any(|(_, schema)| {
        schema["properties"].get(word).is_some()
            || schema["enum"].as_array().is_some_and(|options| options.iter().any(|option| option == word))
    })
}
