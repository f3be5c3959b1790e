//! The description is there, and within the specification's limit.

use toolwright_formats::skill::{MAX_DESCRIPTION_LENGTH, Skill};
use toolwright_formats::{Finding, Severity, field, msg};

use super::{cut_by_comment, misspelt_key};
use crate::Review;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    let error = |rule, message| vec![skill.finding(rule, Severity::Error, field!["description"], message)];
    match skill.description.chars().count() {
        0 if misspelt_key::hides(skill, "description") || cut_by_comment::at(skill, "description").is_some() => {
            Vec::new()
        }
        0 => error("description-missing", msg!("review-skill-description-missing")),
        length if length > MAX_DESCRIPTION_LENGTH => error(
            "description-too-long",
            msg!("review-description-too-long", length = length, limit = MAX_DESCRIPTION_LENGTH),
        ),
        _ => Vec::new(),
    }
}
