//! Anthropic's API refuses, and Claude Code drops, a tool whose input names break `^[a-zA-Z0-9_.-]{1,64}$`.

use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::{MAX_KEY_LENGTH, is_accepted_key, properties};
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let finding = |name: &String| {
        let message = msg!("review-property-key", name = name, limit = MAX_KEY_LENGTH);
        tool.finding("property-key", Severity::Error, field!["input", "properties", name], message)
    };
    properties(&tool.contract.input).map(|(name, _)| name).filter(|name| !is_accepted_key(name)).map(finding).collect()
}
