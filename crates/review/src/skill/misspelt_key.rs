//! Hosts ignore unknown keys in silence, so a slip in a known one loses its value.

use toolwright_formats::skill::{KEYS, Skill};
use toolwright_formats::{Edit, Finding, FixAction, Severity, field, msg};

use crate::Review;

/// A shorter key is one letter away from other real words: `context` from `content`.
const SHORTEST_WITH_TYPOS: usize = 8;

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    let finding = |(key, meant): (&String, &str)| {
        let severity = if meant == "name" || meant == "description" { Severity::Error } else { Severity::Warning };
        let rename = Edit::Rename { at: field![key], to: meant.to_owned() };
        skill
            .finding("misspelt-field", severity, field![key], msg!("field-misspelt", field = key, meant = meant))
            .at(field![meant])
            .fixed_by(msg!("fix-rename-to", name = meant), FixAction::Edit(vec![rename]))
    };
    slips(skill).map(finding).collect()
}

/// Whether `known` is absent because it was misspelt.
pub(super) fn hides(skill: &Skill, known: &str) -> bool {
    slips(skill).any(|(_, meant)| meant == known)
}

/// Each unknown key with the absent one that it was meant to be.
fn slips(skill: &Skill) -> impl Iterator<Item = (&String, &'static str)> {
    let data = &skill.frontmatter.data;
    let unknown = data.as_object().into_iter().flat_map(|map| map.keys()).filter(|key| !KEYS.contains(&key.as_str()));
    unknown.filter_map(|key| {
        let typed = letters(key);
        let meant = KEYS.into_iter().find(|known| data.get(known).is_none() && is_slip(&typed, &letters(known)))?;
        Some((key, meant))
    })
}

fn letters(key: &str) -> Vec<char> {
    key.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Equal, or apart by one letter that was added, dropped, changed or swapped with the next.
fn is_slip(typed: &[char], known: &[char]) -> bool {
    if known.len() < SHORTEST_WITH_TYPOS {
        return typed == known;
    }
    let head = typed.iter().zip(known).take_while(|(a, b)| a == b).count();
    let (typed, known) = (&typed[head..], &known[head..]);
    let tail = typed.iter().rev().zip(known.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&typed[..typed.len() - tail], &known[..known.len() - tail]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => a == d && b == c,
        _ => false,
    }
}
