//! Claude Code's `settings.json`.

use jsonc_parser::cst::CstRootNode;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::contract::Mode;
use crate::text::{bom_len, line_at};
use crate::{Finding, Message, msg, named_enum};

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
    /// Null if the text is not JSON.
    pub data: Value,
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
            data,
        }
    }
}

named_enum! {
    /// A skill's entry in `skillOverrides`.
    Listing {
        On = "on",
        NameOnly = "name-only",
        UserOnly = "user-invocable-only",
        Off = "off",
    }
}

/// The value at `keys` in the first of `settings` that has one.
pub fn value<'a>(settings: &'a [Settings], keys: &[&str]) -> Option<&'a Value> {
    settings.iter().find_map(|file| keys.iter().try_fold(&file.data, |value, key| value.get(key)))
}

pub fn listing(settings: &[Settings], skill: &str) -> Listing {
    let name = value(settings, &["skillOverrides", skill]).and_then(Value::as_str);
    Listing::NAMES.iter().find(|(known, _)| Some(*known) == name).map_or(Listing::On, |(_, listing)| *listing)
}

/// The settings `text` with one skill's override set, and every other byte as it was.
pub fn with_listing(text: &str, skill: &str, listing: Listing) -> Result<String, Message> {
    let (bom, json) = text.split_at(bom_len(text));
    let json = if json.trim().is_empty() { "{}\n" } else { json };
    let root =
        serde_json::from_str::<Value>(json).ok().and_then(|_| CstRootNode::parse(json, &Default::default()).ok());
    let overrides = root.as_ref().and_then(|root| root.object_value()?.object_value_or_create("skillOverrides"));
    let (root, overrides) = root.as_ref().zip(overrides).ok_or_else(|| msg!("edit-fix-first"))?;
    match overrides.get(skill) {
        Some(entry) => entry.set_value(listing.name().into()),
        None => drop(overrides.append(skill, listing.name().into())),
    }
    Ok(format!("{bom}{root}"))
}
