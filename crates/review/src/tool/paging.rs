//! Toolwright's paging calls the tool again for each page, and adds an `offset` input of its own.

use toolwright_context::OFFSET_INPUT;
use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let contract = &tool.contract;
    if contract.output.page.as_ref().is_none_or(|page| page.size.is_none()) {
        return Vec::new();
    }
    let error = |rule, message| tool.finding(rule, Severity::Error, field!["output", "page"], message);
    let writes = !contract.behavior.read_only.or(false);
    let has_offset = contract.input["properties"].get(OFFSET_INPUT).is_some();
    let findings = [
        writes.then(|| error("page-not-read-only", msg!("review-page-not-read-only"))),
        has_offset.then(|| error("page-offset-taken", msg!("review-page-offset-taken", name = OFFSET_INPUT))),
    ];
    findings.into_iter().flatten().collect()
}
