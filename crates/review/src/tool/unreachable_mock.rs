//! The first matching mock answers, so none can follow one that always matches.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let mocks = &tool.contract.run.mock;
    let Some(always) = mocks.iter().position(|mock| mock.when.as_ref().is_none_or(|when| when == "true")) else {
        return Vec::new();
    };
    let message = msg!("review-unreachable-mock", number = always + 1);
    (always + 1..mocks.len())
        .map(|index| tool.finding("unreachable-mock", Severity::Warning, field!["run", "mock", index], message.clone()))
        .collect()
}
