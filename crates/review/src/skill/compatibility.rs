//! `compatibility` is within the specification's limit.

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

const MAX_LENGTH: usize = 500;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    let length = skill.text_field("compatibility").unwrap_or_default().trim().chars().count();
    Vec::from_iter((length > MAX_LENGTH).then(|| {
        let message = msg!("review-compatibility-too-long", length = length, limit = MAX_LENGTH);
        skill.finding("compatibility-too-long", Severity::Error, field!["compatibility"], message)
    }))
}
