//! Every provider accepts the name, also behind the prefix that the host gives it.

use toolwright_formats::config::Host;
use toolwright_formats::contract::{MAX_NAME_LENGTH, Tool, name_problem};
use toolwright_formats::targets::Target;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let error = |rule, message| vec![tool.finding(rule, Severity::Error, field!["name"], message)];
    // An empty name is read as the file's, but it is still empty in the file.
    if let Some(problem) = name_problem(tool.document.data["name"].as_str().unwrap_or(tool.name())) {
        return error("name-invalid", problem);
    }
    let qualified = review.project.qualified_name(tool.name());
    let length = qualified.len();
    let is_prefixed = matches!(review.viewer.host, Host::ClaudeCode | Host::Codex) || review.targets(Target::Codex);
    if length > MAX_NAME_LENGTH && is_prefixed {
        let message = msg!("review-prefixed-name", name = qualified, length = length, limit = MAX_NAME_LENGTH);
        return error("name-too-long-with-prefix", message);
    }
    Vec::new()
}
