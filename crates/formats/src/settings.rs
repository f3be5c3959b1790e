//! The permission rules in Claude Code's `settings.json`.

use serde_json::Value;

use crate::contract::Mode;
use crate::text::{bom_len, line_at};
use crate::{Finding, msg};

/// The settings files, the one whose single values win first.
pub const PATHS: [&str; 3] = [".claude/settings.local.json", ".claude/settings.json", "~/.claude/settings.json"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PermissionRule {
    /// Such as `mcp__airline__get_*`.
    pub text: String,
    pub line: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Settings {
    pub path: String,
    pub text: String,
    pub allow: Vec<PermissionRule>,
    pub ask: Vec<PermissionRule>,
    pub deny: Vec<PermissionRule>,
    pub default_mode: Option<Mode>,
    /// The events that have hooks, such as `PreToolUse`.
    pub hook_events: Vec<String>,
    pub findings: Vec<Finding>,
}

impl Settings {
    pub fn read(path: &str, text: String) -> Self {
        let json = &text[bom_len(&text)..];
        let mut findings = Vec::new();
        let data: Value = serde_json::from_str(json).unwrap_or_else(|error| {
            if !json.trim().is_empty() {
                let is_fenced = json.trim_start().starts_with("```");
                let message = if is_fenced {
                    msg!("code-fence-around-file")
                } else {
                    msg!("settings-not-json", column = error.column())
                };
                findings.push(Finding::error("settings-syntax", path, error.line(), message));
            }
            Value::Null
        });
        let permissions = &data["permissions"];
        let rules = |list: &str| -> Vec<PermissionRule> {
            let start = json.find(&format!("\"{list}\"")).unwrap_or(0);
            let line = |rule: &Value| line_at(json, start + json[start..].find(&rule.to_string()).unwrap_or(0));
            let rules = permissions[list].as_array().into_iter().flatten();
            rules
                .filter_map(|rule| Some(PermissionRule { text: rule.as_str()?.to_owned(), line: line(rule) }))
                .collect()
        };
        let mode = permissions["defaultMode"].as_str().map(|name| if name == "manual" { "default" } else { name });
        let hooks = data["hooks"].as_object().into_iter().flatten();
        Self {
            path: path.to_owned(),
            allow: rules("allow"),
            ask: rules("ask"),
            deny: rules("deny"),
            default_mode: Mode::NAMES.iter().find(|(name, _)| Some(*name) == mode).map(|(_, mode)| *mode),
            hook_events: hooks
                .filter(|(_, hooks)| hooks.as_array().is_some_and(|hooks| !hooks.is_empty()))
                .map(|(event, _)| event.clone())
                .collect(),
            findings,
            text,
        }
    }
}
