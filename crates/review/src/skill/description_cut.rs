//! The host lists the whole description. Claude Code cuts it, together with `when_to_use`, at its own limit.

use toolwright_context::Listed;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    // Alone, a description that is long enough to be cut is already an error.
    let is_cut = skill.text_field("when_to_use").is_some() && review.viewer.listing_entry(skill).1 == Listed::Cut;
    Vec::from_iter(is_cut.then(|| {
        skill.finding("description-cut", Severity::Warning, field!["when_to_use"], msg!("review-description-cut"))
    }))
}
