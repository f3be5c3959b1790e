//! The names that settings call tools by.

use toolwright_formats::text::closest;
use toolwright_formats::{Message, msg};

use crate::Review;

/// Not all of Claude Code's tools, so a name is never wrong for being absent from here.
pub(crate) const BUILT_IN: [&str; 11] =
    ["Agent", "Bash", "Edit", "Glob", "Grep", "NotebookEdit", "Read", "Skill", "WebFetch", "WebSearch", "Write"];

/// As Claude Code calls the project's tools.
pub(super) fn qualified(review: &Review) -> Vec<String> {
    review.project.tools.iter().map(|tool| review.project.qualified_name(tool.name())).collect()
}

/// Why no tool has exactly this `name`, where that is certain.
pub(super) fn problem(review: &Review, name: &str) -> Option<Message> {
    let project = review.project;
    let misnamed = |meant: &str| Some(msg!("review-settings-misnamed", name = name, meant = meant));
    if let Some(meant) = BUILT_IN.into_iter().find(|known| known.eq_ignore_ascii_case(name)) {
        return if meant == name { None } else { misnamed(meant) };
    }
    if review.tools.has(name) {
        return misnamed(&project.qualified_name(name));
    }
    let tool = name.strip_prefix(&project.qualified_name(""))?;
    if project.tools.is_empty() || review.tools.has(tool) {
        return None;
    }
    match closest(tool, project.tools.iter().map(|tool| tool.name())) {
        Some(meant) => misnamed(&project.qualified_name(meant)),
        None => Some(msg!("review-settings-no-tool", name = name)),
    }
}
