//! Each of the format's fields holds the kind of value that hosts expect.

use serde_json::Value;
use toolwright_formats::skill::Skill;
use toolwright_formats::yaml::{Style, double_quoted};
use toolwright_formats::{Finding, FixAction, Message, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    let fields = skill.frontmatter.data.as_object().into_iter().flatten();
    fields.filter(|(_, value)| !value.is_null()).filter_map(|(key, value)| problem(skill, key, value)).collect()
}

/// A number passes for text, except where hosts insist on a string.
pub(super) fn is_not_text(skill: &Skill, key: &str) -> bool {
    match &skill.frontmatter.data[key] {
        Value::Array(_) | Value::Object(_) => true,
        Value::Number(_) | Value::Bool(_) => key == "name" || key == "description",
        Value::Null | Value::String(_) => false,
    }
}

fn problem(skill: &Skill, key: &str, value: &Value) -> Option<Finding> {
    let finding =
        |severity, message: Message| skill.finding("field-type", severity, field![key], message.with("field", key));
    let choice = |choices: &[&str]| {
        let is_chosen = choices.iter().any(|choice| value.as_str().is_some_and(|text| text.trim() == *choice));
        (!is_chosen).then(|| finding(Severity::Warning, msg!("field-not-choice", choices = choices.join(", "))))
    };
    match key {
        "name" | "description" | "when_to_use" | "argument-hint" | "model" | "agent" | "license" | "compatibility" => {
            let message = || match value {
                Value::Array(_) => msg!("review-list-for-text"),
                Value::Object(_) => msg!("review-group-for-text"),
                _ => msg!("review-scalar-for-text"),
            };
            is_not_text(skill, key).then(|| with_quotes(skill, finding(Severity::Error, message())))
        }
        "arguments" | "allowed-tools" | "disallowed-tools" | "paths" => {
            let is_texts = value.as_array().map_or(value.is_string(), |items| items.iter().all(Value::is_string));
            (!is_texts).then(|| finding(Severity::Warning, msg!("review-not-texts")))
        }
        "disable-model-invocation" | "user-invocable" | "background" => {
            skill.boolean_field(key).is_none().then(|| finding(Severity::Warning, msg!("field-not-boolean")))
        }
        "effort" => choice(&["low", "medium", "high", "xhigh", "max"]),
        "context" => choice(&["fork"]),
        "shell" => choice(&["bash", "powershell"]),
        "metadata" | "hooks" => (!value.is_object()).then(|| finding(Severity::Error, msg!("field-not-group"))),
        _ => None,
    }
}

/// What was typed on one line was meant as text, brackets and all.
fn with_quotes(skill: &Skill, finding: Finding) -> Finding {
    let is_inline =
        skill.frontmatter.node(&finding.field).is_some_and(|node| matches!(node.style, Style::Flow | Style::Plain));
    match skill.frontmatter.span_of(&finding.field) {
        Some(range) if is_inline && !skill.text[range.clone()].contains('\n') => {
            let text = double_quoted(&skill.text[range.clone()]);
            finding.fixed_by(msg!("fix-quote-text"), FixAction::Splice { range, text })
        }
        _ => finding,
    }
}
