//! The checks on a skill.

mod compatibility;
mod cut_by_comment;
mod description;
mod duplicate_name;
mod empty_body;
mod field_type;
mod missing_file;
mod missing_skill;
mod missing_tool;
mod misspelt_key;
mod name;

use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Message, Severity, field};

use crate::Check;

pub(crate) const CHECKS: &[Check<Skill>] = &[
    name::check,
    duplicate_name::check,
    description::check,
    compatibility::check,
    field_type::check,
    misspelt_key::check,
    cut_by_comment::check,
    empty_body::check,
    missing_file::check,
    missing_tool::check,
    missing_skill::check,
];

fn body_warning(rule: &'static str, skill: &Skill, line: usize, message: Message) -> Finding {
    Finding::new(rule, Severity::Warning, &skill.path, line, message).at(field!["body"])
}
