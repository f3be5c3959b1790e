//! What the body calls "the `x` skill" exists.

use toolwright_formats::mention::Mention;
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::{Skill, name_problem};
use toolwright_formats::{Finding, msg};

use super::{body_warning, claims};
use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    let is_missing = |mention: &Mention| {
        mention.name != skill.folder_name && name_problem(&mention.name).is_none() && !review.skills.has(&mention.name)
    };
    let finding = |mention: Mention| {
        body_warning("missing-skill", skill, mention.line, msg!("review-missing-skill", name = mention.name))
    };
    claims(review, skill, ItemKind::Skill).filter(is_missing).map(finding).collect()
}
