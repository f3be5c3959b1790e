//! A relative link leads to a file that the skill has.

use toolwright_formats::markdown::Pointer;
use toolwright_formats::skill::{FILE_NAME, Skill};
use toolwright_formats::{Finding, msg};

use super::body_warning;
use crate::Review;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    broken(skill)
        .map(|link| body_warning("missing-file", skill, link.line, msg!("review-missing-file", target = &link.text)))
        .collect()
}

pub(crate) fn broken(skill: &Skill) -> impl Iterator<Item = &Pointer> {
    skill.links().iter().filter(|link| within_skill(&link.text).is_some_and(|name| !has(skill, &name)))
}

/// The name that `target` has inside the skill. `None` for what lies outside it, and for a
/// placeholder in an example, such as `url` or `{path}`.
fn within_skill(target: &str) -> Option<String> {
    let target = target.strip_prefix("${CLAUDE_SKILL_DIR}/").unwrap_or(target);
    let is_placeholder =
        !target.contains(['.', '/']) || target.contains(['{', '<', '[', '$', '*']) || target.contains("...");
    if is_placeholder || target.starts_with(['/', '~']) || target.contains(':') || target.starts_with("www.") {
        return None;
    }
    let mut parts = Vec::new();
    for part in target.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// Whether `name` is one of the skill's files or folders.
fn has(skill: &Skill, name: &str) -> bool {
    let is_or_holds = |file: &str| file.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
    name.is_empty() || name == FILE_NAME || skill.files.iter().any(|file| is_or_holds(&file.name))
}
