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

use std::collections::HashSet;

use toolwright_formats::mention::{self, Mention};
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Finding, Message, Severity, field};

use crate::{Check, Review};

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

/// The first mention of each item of `kind` that the skill expects the project to have.
fn claims(review: &Review, skill: &Skill, kind: ItemKind) -> impl Iterator<Item = Mention> {
    // A personal skill serves every project, and may name the items of any of them.
    let mentions = if skill.scope == Scope::Personal { Vec::new() } else { mention::in_skill(skill, review.project) };
    // "Say you build a `pdf-editor` skill" is an example.
    let is_example =
        |name: &str| ["a", "an"].iter().any(|article| skill.text.contains(&format!(" {article} `{name}`")));
    let mut seen = HashSet::new();
    mentions.into_iter().filter(move |mention| {
        mention.kind == Some(kind) && seen.insert(mention.name.clone()) && !is_example(&mention.name)
    })
}
