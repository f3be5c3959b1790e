//! The description keeps the `conventions` of `toolwright.yaml`.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field};

use crate::{Review, language};

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let description = &tool.contract.description;
    let problem =
        [&description.does, &description.use_when].into_iter().find_map(|text| language::problem(review, text, false));
    Vec::from_iter(problem.map(|message| tool.finding("convention", Severity::Advice, field!["description"], message)))
}
