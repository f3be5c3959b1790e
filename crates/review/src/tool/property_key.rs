//! Anthropic's API refuses, and Claude Code drops, a tool whose input names break `^[a-zA-Z0-9_.-]{1,64}$`.

use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

const MAX_LENGTH: usize = 64;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let is_accepted = |name: &str| {
        (1..=MAX_LENGTH).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
    };
    let finding = |name: &String| {
        let message = msg!("review-property-key", name = name, limit = MAX_LENGTH);
        tool.finding("property-key", Severity::Error, field!["input", "properties", name], message)
    };
    properties(&tool.contract.input).map(|(name, _)| name).filter(|name| !is_accepted(name)).map(finding).collect()
}
