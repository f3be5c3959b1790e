//! Claude Code's `settings.json`.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::contract::Mode;
use crate::hooks::{self, Hook};
use crate::json::{self, Lines};
use crate::{Edit, FieldPath, Finding, Message, field, named_enum};

/// The settings files that the user can change, the one whose single values win first.
pub const PATHS: [&str; 3] = [".claude/settings.local.json", ".claude/settings.json", "~/.claude/settings.json"];

named_enum! {
    /// Whose settings they are, the scope whose single values win first.
    #[derive(PartialOrd, Ord)]
    SettingsScope {
        Managed = "managed",
        Local = "local",
        Project = "project",
        User = "user",
    }
}

impl SettingsScope {
    pub fn of(path: &str) -> Self {
        match PATHS.iter().position(|known| *known == path) {
            Some(0) => Self::Local,
            Some(2) => Self::User,
            None if std::path::Path::new(path).is_absolute() => Self::Managed,
            _ => Self::Project,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PermissionRule {
    /// Such as `mcp__airline__get_*`.
    pub text: String,
    pub line: usize,
    pub field: FieldPath,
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
    /// The folders that count as working folders beside the project's.
    pub additional_folders: Vec<String>,
    pub hooks: Vec<Hook>,
    pub findings: Vec<Finding>,
}

impl Settings {
    pub fn read(path: &str, text: String) -> Self {
        let mut findings = Vec::new();
        let (data, lines) = (json::read(path, &text, &mut findings), Lines::of(&text));
        let permissions = &data["permissions"];
        let rules = |list: &str| -> Vec<PermissionRule> {
            let rule = |(index, rule): (usize, &Value)| {
                let field = field!["permissions", list, index];
                Some(PermissionRule { text: rule.as_str()?.to_owned(), line: lines.line(&field), field })
            };
            permissions[list].as_array().into_iter().flatten().enumerate().filter_map(rule).collect()
        };
        let mode = permissions["defaultMode"].as_str().map(|name| if name == "manual" { "default" } else { name });
        Self {
            path: path.to_owned(),
            allow: rules("allow"),
            ask: rules("ask"),
            deny: rules("deny"),
            default_mode: Mode::NAMES.iter().find(|(name, _)| Some(*name) == mode).map(|(_, mode)| *mode),
            additional_folders: json::texts(&permissions["additionalDirectories"]),
            hooks: hooks::read(&data, path, |field| lines.line(field)),
            findings,
            text: text.clone(),
            data,
        }
    }

    pub fn scope(&self) -> SettingsScope {
        SettingsScope::of(&self.path)
    }
}

/// Puts `file` among `settings` in its place, instead of any with its path.
pub fn put(settings: &mut Vec<Settings>, file: Settings) {
    settings.retain(|other| other.path != file.path);
    settings.insert(settings.partition_point(|other| other.scope() < file.scope()), file);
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
    json::edited(text, &[Edit::Set { at: field!["skillOverrides", skill], value: listing.name().into() }])
}
