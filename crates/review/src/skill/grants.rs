//! `allowed-tools` names one of the project's tools as Claude Code does, or it grants nothing.

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    let of_list = |key: &'static str| {
        skill.list_field(key).into_iter().filter(|name| review.tools.has(name)).map(move |name| {
            let message = msg!("review-settings-misnamed", meant = review.project.qualified_name(&name), name = name);
            skill.finding("permission-never-matches", Severity::Warning, field![key], message)
        })
    };
    ["allowed-tools", "disallowed-tools"].into_iter().flat_map(of_list).collect()
}
