//! A rule or a hook in the wrong shape guards nothing, and the file is still valid JSON.

use serde_json::Value;
use toolwright_formats::hooks::{HookAction, HookEvent};
use toolwright_formats::json::Lines;
use toolwright_formats::settings::Settings;
use toolwright_formats::{FieldPath, Finding, Message, Severity, field, msg};

use crate::Review;

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let findings = |file: &Settings| {
        let finding = |(at, message): (FieldPath, Message)| {
            let line = Lines::of(&file.text).line(&at);
            Finding::new("settings-shape", Severity::Warning, &file.path, line, message).at(at)
        };
        of_permissions(file).into_iter().chain(of_hooks(file)).map(finding).collect::<Vec<_>>()
    };
    review.project.settings.iter().flat_map(findings).collect()
}

fn of_permissions(file: &Settings) -> Vec<(FieldPath, Message)> {
    let mut problems = misspelt(file, FieldPath::default(), &["permissions", "hooks"]);
    problems.extend(misspelt(file, field!["permissions"], &["allow", "ask", "deny", "defaultMode"]));
    let permissions = &file.data["permissions"];
    for list in ["allow", "ask", "deny"] {
        let is_list = |rules: &Value| rules.as_array().is_some_and(|rules| rules.iter().all(Value::is_string));
        if permissions.get(list).is_some_and(|rules| !is_list(rules)) {
            problems.push((field!["permissions", list], msg!("review-settings-not-list", key = list)));
        }
    }
    if let Some(mode) = permissions.get("defaultMode").filter(|_| file.default_mode.is_none()) {
        problems.push((field!["permissions", "defaultMode"], msg!("review-settings-mode", mode = mode.to_string())));
    }
    problems
}

fn of_hooks(file: &Settings) -> Vec<(FieldPath, Message)> {
    let events = Vec::from_iter(HookEvent::NAMES.iter().map(|(name, _)| *name));
    let mut problems = misspelt(file, field!["hooks"], &events);
    for (event, groups) in events.into_iter().filter_map(|event| Some((event, file.data["hooks"].get(event)?))) {
        let Some(groups) = groups.as_array() else {
            problems.push((field!["hooks", event], msg!("review-settings-not-list", key = event)));
            continue;
        };
        let bare = groups.iter().enumerate().filter(|(_, group)| !group["hooks"].is_array());
        problems.extend(bare.map(|(index, _)| (field!["hooks", event, index], msg!("review-hook-no-list"))));
    }
    let incomplete = file.hooks.iter().filter(|hook| hook.action == HookAction::Incomplete);
    problems.extend(incomplete.map(|hook| (hook.field.clone(), msg!("chain-hook-incomplete"))));
    problems
}

/// The keys below `at` that are one of `known` but for their letter case or blanks.
fn misspelt(file: &Settings, at: FieldPath, known: &[&str]) -> Vec<(FieldPath, Message)> {
    let keys = at.find(&file.data).and_then(Value::as_object).into_iter().flat_map(|group| group.keys());
    let problem = |key: &String| {
        let meant = known.iter().find(|name| name.eq_ignore_ascii_case(key.trim()) && *name != key)?;
        Some((at.join(key), msg!("review-settings-key", key = key, meant = *meant)))
    };
    keys.filter_map(problem).collect()
}
