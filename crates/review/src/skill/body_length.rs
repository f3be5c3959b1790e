//! The body is loaded whole each time, so it stays short.

use toolwright_formats::skill::Skill;
use toolwright_formats::words::is_han;
use toolwright_formats::{Finding, Message, Severity, msg};

use super::body_finding;
use crate::{Review, move_section};

const MAX_LINES: usize = 500;
const MAX_CHINESE_CHARACTERS: usize = 3800;
/// No prose or code is denser than this, so a smaller body need not be counted.
const FEWEST_BYTES_A_TOKEN: usize = 2;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    let finding = |message| Finding {
        fix: move_section::fix(review.viewer, skill),
        ..body_finding("body-too-long", Severity::Advice, skill, skill.body_line(), message)
    };
    Vec::from_iter(problem(review, skill).map(finding))
}

fn problem(review: &Review, skill: &Skill) -> Option<Message> {
    let body = skill.raw_body();
    let lines = body.lines().count();
    if lines > MAX_LINES {
        return Some(msg!("review-body-lines", length = lines, limit = MAX_LINES));
    }
    let characters = if body.is_ascii() { 0 } else { body.chars().filter(|c| is_han(*c)).count() };
    if characters > MAX_CHINESE_CHARACTERS {
        return Some(msg!("review-body-characters", length = characters, limit = MAX_CHINESE_CHARACTERS));
    }
    let budget = review.project.config.budgets.skill_body;
    if body.len() / FEWEST_BYTES_A_TOKEN <= budget {
        return None;
    }
    let tokens = review.viewer.count(&review.viewer.body_text(skill));
    (tokens > budget).then(|| review.with_tokens(msg!("review-body-tokens", limit = budget), tokens))
}
