//! A hook whose matcher fits no tool never runs, and nothing says so.

use jsonschema::draft202012;
use serde_json::json;
use toolwright_formats::mention::is_name_part;
use toolwright_formats::text::line_at;
use toolwright_formats::{Finding, Message, Severity, msg};

use super::tool_names::{self, BUILT_IN};
use crate::Review;

/// Other events match on something else than a tool's name.
const TOOL_EVENTS: [&str; 4] = ["PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure"];

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in &review.project.settings {
        for event in TOOL_EVENTS {
            let mut offset = file.text.find(&format!("\"{event}\"")).unwrap_or(0);
            for matcher in file.data["hooks"][event].as_array().into_iter().flatten().map(|group| &group["matcher"]) {
                let Some(text) = matcher.as_str() else { continue };
                let written = matcher.to_string();
                offset += file.text[offset..].find(&written).map_or(0, |start| start + written.len());
                findings.extend(problem(review, text).map(|message| {
                    Finding::new(
                        "hook-never-matches",
                        Severity::Warning,
                        &file.path,
                        line_at(&file.text, offset),
                        message,
                    )
                }));
            }
        }
    }
    findings
}

fn problem(review: &Review, matcher: &str) -> Option<Message> {
    if matcher == "*" {
        return None;
    }
    if !matcher.chars().all(|c| is_name_part(c) || " ,|".contains(c)) {
        return pattern_problem(review, matcher);
    }
    matcher.split([',', '|']).map(str::trim).find_map(|name| match name.strip_prefix("mcp__") {
        Some(server) if !server.contains("__") => {
            Some(msg!("review-hook-server", name = name, meant = format!("{name}__.*")))
        }
        _ => tool_names::problem(review, name),
    })
}

/// A matcher is a JavaScript regular expression, which is also what a JSON Schema's `pattern` is.
fn pattern_problem(review: &Review, matcher: &str) -> Option<Message> {
    let Ok(pattern) = draft202012::new(&json!({"pattern": matcher})) else {
        return Some(msg!("review-hook-pattern", name = matcher));
    };
    let fits = |name: &str| pattern.is_valid(&name.into());
    // Another alternative may be for a tool that is not known here.
    if BUILT_IN.into_iter().any(fits) || matcher.split('(').next().is_some_and(|head| head.contains('|')) {
        return None;
    }
    if let Some((tool, _)) = matcher.split_once('(').filter(|(tool, _)| BUILT_IN.contains(tool)) {
        return Some(msg!("review-hook-rule", name = matcher, meant = tool));
    }
    let ours = tool_names::qualified(review);
    let is_for_ours = matcher.trim_start_matches('^').starts_with(&review.project.qualified_name(""));
    (is_for_ours && !ours.is_empty() && !ours.iter().any(|name| fits(name)))
        .then(|| msg!("review-settings-no-tool", name = matcher))
}
