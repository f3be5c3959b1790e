//! An error that a rule, a mock or a backend ends with is declared, so that the model gets more than a code.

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
    let of_backend = contract.run.executor.iter().flat_map(|executor| {
        let errors = executor.errors().into_iter().flatten();
        errors.map(|(status, code)| (code, field!["run", executor.kind(), "errors", status]))
    });
    of_rules
        .chain(of_mocks)
        .chain(of_backend)
        .filter(|(code, _)| !contract.errors.contains_key(*code))
        .map(|(code, at)| {
            tool.finding("error-undeclared", Severity::Warning, at, msg!("review-error-undeclared", code = code))
        })
        .collect()
}
