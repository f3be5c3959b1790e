//! A tool with a close neighbour says when it is the wrong one.

use std::borrow::Cow;

use toolwright_formats::contract::Tool;
use toolwright_formats::words::Words;
use toolwright_formats::{Finding, Severity, field, msg};

use super::verbs::{Verb, nouns};
use crate::Review;
use crate::prose::{draws_boundary, is_listed};

pub(crate) const CLOSENESS: f64 = 0.6;

pub(crate) fn words(tool: &Tool) -> Cow<'_, Words> {
    let description = &tool.contract.description;
    Cow::Owned(Words::of(&format!("{} {} {}", tool.name(), description.does, description.use_when)))
}

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let description = &tool.contract.description;
    let text = format!("{} {}", description.does, description.use_when);
    if !description.not_for.is_empty() || draws_boundary(&text.to_lowercase()) {
        return Vec::new();
    }
    // Nobody takes `create_label` for `delete_label` or `create_branch`, however alike their words.
    // But `get_fare` draws the calls that are meant for `get_client_fare`, and for a `get_price` that says the same.
    // `get_fare_rules` gives another thing.
    let (verb, own_nouns) = (Verb::of(tool), nouns(tool));
    let is_confusable = |other: &Tool| {
        let other_nouns = nouns(other);
        (own_nouns.iter().all(|noun| other_nouns.contains(noun)) && head(&own_nouns) == head(&other_nouns))
            || Words::of(&description.does) == Words::of(&other.contract.description.does)
    };
    let is_rival = |other: &Tool| {
        let is_another = other.name() != tool.name() && other.path != tool.path;
        is_another && Verb::of(other) == verb && !text.contains(other.name()) && is_confusable(other)
    };
    Vec::from_iter(review.similar_tools.closest(tool, is_rival).map(|rival| {
        let message = msg!("review-similar-tool", other = rival.name());
        tool.finding("similar-tool", Severity::Advice, field!["description", "not_for"], message)
    }))
}

/// The thing that a name is about: `fare` in `client_fare`, `fare_by_date` and `fare_details`.
fn head(nouns: &[String]) -> Option<&String> {
    nouns.iter().take_while(|noun| !is_listed("by for from in of to with detail info", noun)).last()
}
