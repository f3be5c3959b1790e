//! The model opens only what `SKILL.md` tells it of. A document that is not named there is either
//! more than one link deep, or out of reach: the same remedy serves both, so no file need be read.

use toolwright_formats::mention::is_name_part;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Finding, Severity, msg};

use super::body_finding;
use crate::Review;
use crate::prose::is_listed;

/// For people, hosts and test runners.
const NOT_FOR_THE_MODEL: &str = "agents changelog contributing copying eval evals evaluations license licenses licence notice \
    package package-lock pyproject readme requirements test tests third_party_notices";

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    // A project that is itself the skill holds much besides.
    if skill.folder().is_empty() {
        return Vec::new();
    }
    let names: Vec<&str> =
        skill.files.iter().map(|file| file.name.as_str()).filter(|name| is_for_model(name)).collect();
    let (documents, others): (Vec<&str>, Vec<&str>) = names.into_iter().partition(|name| name.ends_with(".md"));
    let mut lost: Vec<&str> = documents.iter().copied().filter(|name| !is_mentioned(&skill.text, name)).collect();
    // Scripts import each other and use assets, and a document may name either. So those count
    // only where nothing could lead to them.
    let names_folder =
        |folder: &str| skill.text.contains(&format!("{folder}/")) || skill.text.contains(&format!("{folder}`"));
    let is_used = |name: &&str| {
        is_mentioned(&skill.text, name) || name.find('/').is_some_and(|slash| names_folder(&name[..slash]))
    };
    if documents.is_empty() && !others.iter().any(is_used) {
        lost = others.into_iter().filter(|name| !is_picture(name)).collect();
    }
    Vec::from_iter(lost.first().map(|first| {
        let message = msg!("review-file-unmentioned", file = *first, others = lost.len() - 1);
        body_finding("file-unmentioned", Severity::Advice, skill, skill.body_line(), message)
    }))
}

fn is_for_model(name: &str) -> bool {
    name.split('/').all(|part| {
        let stem = part.split('.').next().unwrap_or(part);
        !stem.is_empty() && !is_listed(NOT_FOR_THE_MODEL, &stem.to_lowercase())
    })
}

/// Hosts show these as a skill's icon.
fn is_picture(name: &str) -> bool {
    [".png", ".svg", ".jpg", ".ico"].iter().any(|ending| name.ends_with(ending))
}

/// By its name, with or without the ending, or by a folder that the model is told to look in.
fn is_mentioned(text: &str, name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let is_named_alone = |folder: &str| {
        let is_file = |rest: &str| rest.starts_with(|c: char| is_name_part(c) || c.is_alphanumeric());
        text.match_indices(folder).any(|(start, _)| !is_file(&text[start + folder.len()..]))
    };
    text.contains(file)
        || text.contains(&file.replace(' ', "%20"))
        || (stem.contains(['-', '_']) && text.contains(stem))
        || text.contains(&format!("`{stem}`"))
        || name.match_indices('/').any(|(slash, _)| is_named_alone(&name[..=slash]))
}
