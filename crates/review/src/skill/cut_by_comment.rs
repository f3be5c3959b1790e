//! Unquoted prose is not cut short by a `#`.

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, field};

use crate::{Review, cut_text};

const PROSE_KEYS: [&str; 4] = ["description", "when_to_use", "argument-hint", "compatibility"];

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    PROSE_KEYS.into_iter().filter_map(|key| at(skill, key)).collect()
}

pub(super) fn at(skill: &Skill, key: &str) -> Option<Finding> {
    cut_text::finding(&skill.path, &skill.text, &skill.frontmatter, field![key])
}
