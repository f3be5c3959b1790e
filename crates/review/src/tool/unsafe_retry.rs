//! After a timeout the model cannot know whether a write happened, so it needs a safe way to go on.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::{Edit, Finding, FixAction, Severity, field, msg};

use super::verbs::Verb;
use crate::Review;
use crate::prose::{is_listed, name_words};

/// A second try at one of these finds the first already there.
const MADE_ONCE: &str = "branch directory folder git label reaction repository tag";

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let behavior = &tool.contract.behavior;
    let can_check = behavior.timeout.as_ref().is_some_and(|timeout| timeout.check_with.is_some());
    if behavior.read_only.or(false) || behavior.idempotency_key.is_some() || can_check || !adds_again(tool) {
        return Vec::new();
    }
    let at = field!["behavior", "idempotency_key"];
    let finding = tool.finding("write-unsafe-retry", Severity::Advice, at.clone(), msg!("review-write-unsafe-retry"));
    match properties(&tool.contract.input).find(|(name, schema)| is_key(name, schema)) {
        Some((name, _)) => {
            let declare = FixAction::Edit(vec![Edit::Set { at, value: name.as_str().into() }]);
            vec![finding.fixed_by(msg!("review-fix-idempotency-key", name = name), declare)]
        }
        // A contract can declare only a parameter at the top, but the model reads them all.
        None if holds_key(&tool.contract.input) => Vec::new(),
        None => vec![finding],
    }
}

fn is_key(name: &str, schema: &Value) -> bool {
    let said = format!("{name} {}", schema["description"].as_str().unwrap_or_default()).to_lowercase();
    schema["type"] == "string" && ["idempoten", "幂等", "去重"].iter().any(|sign| said.contains(sign))
}

fn holds_key(schema: &Value) -> bool {
    properties(schema).any(|(name, inner)| is_key(name, inner) || holds_key(inner))
}

/// Setting or deleting a thing twice does no more than doing it once. Nor does `create_or_update_file`.
fn adds_again(tool: &Tool) -> bool {
    let is_harmless =
        |word: &String| is_listed(MADE_ONCE, word) || Verb::named(word).is_some_and(|verb| verb != Verb::Add);
    Verb::of(tool) == Some(Verb::Add) && !name_words(tool.name()).iter().any(is_harmless)
}
