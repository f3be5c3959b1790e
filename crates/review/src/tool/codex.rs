//! Codex drops every description from a large schema.

use toolwright_context::Viewer;
use toolwright_formats::config::Host;
use toolwright_formats::contract::Tool;
use toolwright_formats::targets::Target;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    if review.viewer.host != Host::Codex && !review.targets(Target::Codex) {
        return Vec::new();
    }
    let seen = Viewer { host: Host::Codex, ..review.viewer }.tool(tool).loaded;
    let mut reasons = seen.passages.iter().filter_map(|passage| passage.why.as_ref());
    Vec::from_iter(
        reasons
            .any(|why| why.message.code == "host-schema-too-large")
            .then(|| tool.finding("schema-too-large", Severity::Warning, field!["input"], msg!("review-codex-schema"))),
    )
}
