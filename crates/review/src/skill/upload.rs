//! claude.ai and Anthropic's API refuse much that Claude Code loads. Checked only where `upload` is a target.

use toolwright_formats::skill::{KEYS, MAX_UPLOAD_MEGABYTES, OPEN_KEYS, RESERVED_WORDS, Scope, Skill, name_problem};
use toolwright_formats::targets::Target;
use toolwright_formats::{FieldPath, Finding, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    if !review.targets(Target::Upload) || skill.scope == Scope::Personal {
        return Vec::new();
    }
    let mut problems = Vec::new();
    let keys = skill.frontmatter.data.as_object().into_iter().flat_map(|fields| fields.keys());
    for key in keys.filter(|key| !OPEN_KEYS.contains(&key.as_str())) {
        let message = match KEYS.contains(&key.as_str()) {
            true => msg!("review-upload-host-field"),
            false => msg!("review-upload-field"),
        };
        problems.push((field![key], message.with("field", key)));
    }
    if let Some(word) = RESERVED_WORDS.into_iter().find(|word| skill.name.contains(word)) {
        problems.push((field!["name"], msg!("review-upload-reserved", word = word)));
    } else if !skill.name.is_ascii() && name_problem(&skill.name).is_none() {
        problems.push((field!["name"], msg!("review-upload-ascii")));
    }
    if let Some(tag) = xml_tag(&skill.description) {
        problems.push((field!["description"], msg!("review-upload-tag", tag = tag)));
    }
    let bytes = skill.text.len() as u64 + skill.files.iter().map(|file| file.size).sum::<u64>();
    if bytes > (MAX_UPLOAD_MEGABYTES as u64) << 20 {
        problems.push((FieldPath::default(), msg!("review-upload-size", limit = MAX_UPLOAD_MEGABYTES)));
    }
    problems.into_iter().map(|(at, message)| skill.finding("upload-refused", Severity::Error, at, message)).collect()
}

fn xml_tag(text: &str) -> Option<&str> {
    text.match_indices('<').find_map(|(start, _)| {
        let tag = &text[start..=start + text[start..].find('>')?];
        tag[1..].trim_start_matches('/').starts_with(char::is_alphabetic).then_some(tag)
    })
}
