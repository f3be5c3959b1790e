//! The tools that the description sends the model to exist.

use toolwright_formats::contract::Tool;
use toolwright_formats::mention::{self, Mention};
use toolwright_formats::{Finding, Severity, msg};

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let is_missing = |mention: &Mention| {
        mention.name != tool.name() && !mention.name.starts_with("mcp__") && !review.tools.has(&mention.name)
    };
    let finding = |mention: Mention| {
        tool.finding("missing-tool", Severity::Warning, mention.field, msg!("review-missing-tool", name = mention.name))
    };
    mention::in_tool(tool).into_iter().filter(is_missing).map(finding).collect()
}
