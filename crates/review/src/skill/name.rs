//! The name is there, is valid, and is the folder's.

use toolwright_formats::skill::{Skill, name_problem};
use toolwright_formats::{Edit, Finding, FixAction, Severity, field, msg};

use super::{field_type, misspelt_key};
use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    if misspelt_key::hides(skill, "name") || field_type::is_not_text(skill, "name") {
        return Vec::new();
    }
    let folder = &skill.folder_name;
    let (rule, severity, message) = if skill.text_field("name").is_none_or(|name| name.trim().is_empty()) {
        ("name-missing", Severity::Error, msg!("review-name-missing"))
    } else if let Some(problem) = name_problem(&skill.name) {
        ("name-invalid", Severity::Error, problem)
    } else if skill.name != *folder {
        ("name-not-folder", Severity::Warning, msg!("review-name-not-folder", name = &skill.name, folder = folder))
    } else {
        return Vec::new();
    };
    let finding = skill.finding(rule, severity, field!["name"], message);

    // A name that works may be in use, so it is replaced only where a copied folder brought it along.
    let is_taken =
        |name: &str| review.skills.find(name, |other| other.path != skill.path && other.scope == skill.scope).is_some();
    let is_wanted = rule == "name-not-folder" && !is_taken(&skill.name);
    if is_wanted || is_taken(folder) || name_problem(folder).is_some() {
        return vec![finding];
    }
    let edit = Edit::Set { at: field!["name"], value: folder.as_str().into() };
    vec![finding.fixed_by(msg!("review-fix-set-name", name = folder), FixAction::Edit(vec![edit]))]
}
