//! A policy does something, and sets only inputs that exist.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use super::schemas::lacks_input;
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut warn = |rule, at, message| findings.push(tool.finding(rule, Severity::Warning, at, message));
    for (index, policy) in tool.contract.policies.iter().enumerate() {
        if policy.set.is_empty() && policy.then.is_none() {
            warn("policy-no-effect", field!["policies", index], msg!("review-policy-no-effect"));
        }
        for name in policy.set.keys().filter(|name| lacks_input(tool, name)) {
            let message = msg!("review-policy-unknown-input", name = name);
            warn("policy-unknown-input", field!["policies", index, "set", name], message);
        }
    }
    findings
}
