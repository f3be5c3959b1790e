//! An error that a rule or a mock ends with is declared, so that the model gets more than a code.

use serde_json::Value;
use toolwright_formats::contract::{MockAnswer, Tool};
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    if !matches!(tool.document.data["errors"], Value::Null | Value::Object(_)) {
        return Vec::new();
    }
    let contract = &tool.contract;
    let rules = contract.rules.iter().enumerate();
    let of_rules = rules.filter_map(|(index, rule)| Some((rule.error.as_ref()?, field!["rules", index, "error"])));
    let of_mocks = contract.run.mock.iter().enumerate().filter_map(|(index, mock)| match &mock.answer {
        MockAnswer::Error(code) => Some((code, field!["run", "mock", index, "error"])),
        _ => None,
    });
    of_rules
        .chain(of_mocks)
        .filter(|(code, _)| !contract.errors.contains_key(*code))
        .map(|(code, at)| {
            tool.finding("error-undeclared", Severity::Warning, at, msg!("review-error-undeclared", code = code))
        })
        .collect()
}
