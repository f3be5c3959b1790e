//! A hook whose matcher fits no tool never runs, and nothing says so.

use toolwright_formats::hooks::HookEvent;
use toolwright_formats::json::Lines;
use toolwright_formats::{Finding, Message, Severity, field, msg};
use toolwright_policy::matcher::Matcher;

use super::tool_names::{self, BUILT_IN};
use crate::Review;

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in &review.project.settings {
        for (event, _) in HookEvent::NAMES {
            for (index, group) in file.data["hooks"][event].as_array().into_iter().flatten().enumerate() {
                let Some(message) = group["matcher"].as_str().and_then(|text| review.matcher_problem(text)) else {
                    continue;
                };
                let at = field!["hooks", *event, index, "matcher"];
                let line = Lines::of(&file.text).line(&at);
                findings.push(Finding::new("hook-never-matches", Severity::Warning, &file.path, line, message).at(at));
            }
        }
    }
    findings
}

impl Review<'_> {
    /// Why a hook's matcher, or a part of it, fits no tool.
    pub fn matcher_problem(&self, text: &str) -> Option<Message> {
        match Matcher::read(text) {
            Matcher::Every => None,
            Matcher::Broken => Some(msg!("review-hook-pattern", name = text)),
            Matcher::Names(names) => names.into_iter().find_map(|name| match name.strip_prefix("mcp__") {
                Some(server) if !server.contains("__") => {
                    Some(msg!("review-hook-server", name = name, meant = format!("{name}__.*")))
                }
                _ => tool_names::problem(self, name),
            }),
            pattern @ Matcher::Pattern(_) => pattern_problem(self, text, |name| pattern.matches(name)),
        }
    }
}

fn pattern_problem(review: &Review, matcher: &str, fits: impl Fn(&str) -> bool + Copy) -> Option<Message> {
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
