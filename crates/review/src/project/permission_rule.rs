//! Claude Code skips a permission rule that it cannot use, and a skipped `deny` protects nothing.

use toolwright_formats::mention::is_name_part;
use toolwright_formats::{Finding, Message, Severity, msg};
use toolwright_policy::permission::glob_matches;

use super::tool_names;
use crate::Review;

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in &review.project.settings {
        for (rules, allows) in [(&file.allow, true), (&file.ask, false), (&file.deny, false)] {
            findings.extend(rules.iter().filter_map(|rule| {
                let message = problem(review, rule.text.trim(), allows)?.with("rule", &rule.text);
                Some(Finding::new("permission-never-matches", Severity::Warning, &file.path, rule.line, message))
            }));
        }
    }
    findings
}

fn problem(review: &Review, rule: &str, allows: bool) -> Option<Message> {
    let (name, specifier) = match rule.strip_suffix(')').and_then(|rule| rule.split_once('(')) {
        Some((name, specifier)) => (name, Some(specifier)),
        None => (rule, None),
    };
    if name.is_empty() || !name.chars().all(|c| is_name_part(c) || c == '*') {
        return Some(msg!("review-permission-malformed"));
    }
    match (name, specifier) {
        ("Bash", Some(command)) if command.starts_with("command:") && command != "command:*" => {
            Some(msg!("review-permission-field", meant = format!("Bash({})", &command["command:".len()..])))
        }
        ("Bash", Some(command)) if command.contains(":* ") => Some(msg!("review-permission-colon")),
        ("Write", Some(path)) if path != "*" => Some(msg!("review-permission-write", meant = format!("Edit({path})"))),
        (_, Some(_)) if name.starts_with("mcp__") => Some(msg!("review-permission-specifier")),
        // A wildcard in `deny` or `ask` may be there for tools that are yet to come.
        _ if name.contains('*') => allows.then(|| wildcard_problem(review, name)).flatten(),
        _ => tool_names::problem(review, name),
    }
}

fn wildcard_problem(review: &Review, pattern: &str) -> Option<Message> {
    let server = pattern.strip_prefix("mcp__").and_then(|rest| rest.split_once("__"));
    if server.is_none_or(|(server, _)| server.contains('*')) {
        return Some(msg!("review-permission-wide"));
    }
    let is_ours = pattern.starts_with(&review.project.qualified_name("")) && !review.project.tools.is_empty();
    (is_ours && !tool_names::qualified(review).iter().any(|name| glob_matches(pattern, name)))
        .then(|| msg!("review-settings-no-tool", name = pattern))
}
