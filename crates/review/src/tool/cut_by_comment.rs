//! Unquoted prose that the model will read is not cut short by a `#`.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, field};

use super::schemas;
use crate::{Review, cut_text};

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let contract = &tool.contract;
    let mut prose = vec![field!["description"], field!["description", "does"], field!["description", "use_when"]];
    prose.extend((0..contract.description.not_for.len()).map(|index| field!["description", "not_for", index, "when"]));
    prose.extend(schemas::in_input(tool).into_iter().map(|(at, _)| at.join("description")));
    prose.extend((0..contract.policies.len()).map(|index| field!["policies", index, "reason"]));
    for code in contract.errors.keys() {
        prose.extend([field!["errors", code], field!["errors", code, "message"], field!["errors", code, "next"]]);
    }
    prose.into_iter().filter_map(|at| cut_text::finding(&tool.path, &tool.text, &tool.document, at)).collect()
}
