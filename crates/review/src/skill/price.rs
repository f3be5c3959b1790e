//! Claude Code reads the `$1` of `$1.00` as an argument.

use toolwright_formats::config::Host;
use toolwright_formats::skill::Skill;
use toolwright_formats::text::line_at;
use toolwright_formats::{Finding, FixAction, msg};

use super::body_warning;
use crate::Review;

pub(super) fn check(review: &Review, skill: &Skill) -> Vec<Finding> {
    let body = skill.raw_body();
    let prices: Vec<usize> = body.match_indices('$').map(|(at, _)| at).filter(|&at| is_price(body, at)).collect();
    let (Host::ClaudeCode, Some(&first), Some(&last)) = (review.viewer.host, prices.first(), prices.last()) else {
        return Vec::new();
    };
    let mut escaped = body[first..last].to_owned();
    prices.iter().rev().for_each(|at| escaped.insert(at - first, '\\'));
    let start = skill.text.len() - body.len();
    let line = line_at(&skill.text, start + first);
    let message = msg!("review-price-as-argument", placeholder = &body[first..first + 2], others = prices.len() - 1);
    let escape = FixAction::Splice { range: start + first..start + last, text: escaped };
    vec![body_warning("price-as-argument", skill, line, message).fixed_by(msg!("review-fix-escape-prices"), escape)]
}

/// A bare `$1` may be meant as an argument, and `$50` is replaced only in a call with over fifty.
fn is_price(body: &str, at: usize) -> bool {
    let has_decimals = matches!(&body.as_bytes()[at + 1..], [b'0'..=b'9', b'.' | b',', b'0'..=b'9', ..]);
    has_decimals && !body[..at].ends_with('\\')
}
