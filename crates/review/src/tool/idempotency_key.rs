//! The idempotency key is one of the inputs.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use super::schemas::lacks_input;
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let unknown = tool.contract.behavior.idempotency_key.as_ref().filter(|key| lacks_input(tool, key));
    Vec::from_iter(unknown.map(|key| {
        let message = msg!("review-idempotency-key", name = key);
        tool.finding("idempotency-key-unknown", Severity::Warning, field!["behavior", "idempotency_key"], message)
    }))
}
