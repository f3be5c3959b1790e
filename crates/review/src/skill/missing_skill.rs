//! What the body calls "the `x` skill" exists.

use toolwright_formats::mention::{self, Mention};
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::{Scope, Skill, name_problem};
use toolwright_formats::{Finding, msg};

use super::body_warning;
use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    // A personal skill serves every project, and may name a skill of any of them.
    if skill.scope == Scope::Personal {
        return Vec::new();
    }
    let is_missing = |mention: &Mention| {
        mention.kind == Some(ItemKind::Skill)
            && mention.name != skill.folder_name
            && name_problem(&mention.name).is_none()
            && !review.skills.has(&mention.name)
    };
    let finding = |mention: Mention| {
        body_warning("missing-skill", skill, mention.line, msg!("review-missing-skill", name = mention.name))
    };
    mention::in_skill(skill, review.project).into_iter().filter(is_missing).map(finding).collect()
}
