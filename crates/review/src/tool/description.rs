//! The description says what the tool does.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    if !tool.contract.description.does.trim().is_empty() {
        return Vec::new();
    }
    let has_parts = tool.document.data["description"].is_object();
    let at = if has_parts { field!["description", "does"] } else { field!["description"] };
    vec![tool.finding("description-missing", Severity::Warning, at, msg!("review-tool-description-missing"))]
}
