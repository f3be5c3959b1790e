//! Providers refuse a request in which two tools have one name.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let rival = review.tools.find(tool.name(), |other| other.path != tool.path);
    Vec::from_iter(rival.map(|rival| {
        let message = msg!("review-tool-duplicate", name = tool.name(), other = &rival.path);
        tool.finding("name-duplicate", Severity::Error, field!["name"], message)
    }))
}
