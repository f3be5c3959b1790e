//! The skill keeps the `conventions` of `toolwright.yaml`.

use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Finding, Severity, field, msg};

use crate::{Review, language};

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    if skill.scope == Scope::Personal {
        return Vec::new();
    }
    let conventions = &review.project.config.conventions;
    let mut problems = Vec::new();
    for key in ["name", "description", "when_to_use"] {
        let text = skill.text_field(key).unwrap_or_default();
        problems.extend(language::problem(review, text, key == "name").map(|message| (field![key], message)));
    }
    if let Some(prefix) = conventions.skill_prefix.as_ref().filter(|prefix| !skill.name.starts_with(*prefix)) {
        problems.push((field!["name"], msg!("review-convention-prefix", prefix = prefix)));
    }
    for key in conventions.metadata.iter().filter(|key| skill.frontmatter.data["metadata"][key.as_str()].is_null()) {
        problems.push((field!["metadata"], msg!("review-convention-metadata", key = key)));
    }
    problems.into_iter().map(|(at, message)| skill.finding("convention", Severity::Advice, at, message)).collect()
}
