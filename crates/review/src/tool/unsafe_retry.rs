//! After a timeout the model cannot know whether a write happened, so it needs a safe way to go on.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use super::verbs::Verb;
use crate::Review;
use crate::prose::{is_listed, name_words};

/// A second try at one of these finds the first already there.
const MADE_ONCE: &str = "branch directory folder label reaction repository tag";

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let behavior = &tool.contract.behavior;
    let can_check = behavior.timeout.as_ref().is_some_and(|timeout| timeout.check_with.is_some());
    if behavior.read_only.or(false) || behavior.idempotency_key.is_some() || can_check || !adds_again(tool) {
        return Vec::new();
    }
    let at = field!["behavior", "idempotency_key"];
    vec![tool.finding("write-unsafe-retry", Severity::Advice, at, msg!("review-write-unsafe-retry"))]
}

/// Setting or deleting a thing twice does no more than doing it once. Nor does `create_or_update_file`.
fn adds_again(tool: &Tool) -> bool {
    let is_harmless =
        |word: &String| is_listed(MADE_ONCE, word) || Verb::named(word).is_some_and(|verb| verb != Verb::Add);
    Verb::of(tool) == Some(Verb::Add) && !name_words(tool.name()).iter().any(is_harmless)
}
