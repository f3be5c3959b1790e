//! A choice has something to choose from.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, msg};

use super::schemas::{in_input, label};
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    in_input(tool)
        .into_iter()
        .filter(|(_, schema)| schema["enum"].as_array().is_some_and(Vec::is_empty))
        .map(|(at, _)| {
            let message = msg!("review-choice-empty", name = label(&at));
            tool.finding("choice-empty", Severity::Warning, at.join("enum"), message)
        })
        .collect()
}
