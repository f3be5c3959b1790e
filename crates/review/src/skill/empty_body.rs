//! The skill has instructions.

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, msg};

use super::body_warning;
use crate::Review;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    if !skill.body().trim().is_empty() {
        return Vec::new();
    }
    let line = skill.body_line().min(skill.text.lines().count());
    vec![body_warning("body-empty", skill, line, msg!("review-body-empty"))]
}
