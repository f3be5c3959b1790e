//! The formats that a project is exported in, and the `exports` list of `toolwright.yaml`.

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::{Config, edited};
use crate::project::ItemKind;
use crate::reader::Cursor;
use crate::{Edit, Language, Message, field, named_enum};

pub const LANGUAGES: &[(&str, Language)] = &[("en", Language::English), ("zh-CN", Language::Chinese)];

named_enum! {
    #[derive(Default)]
    ExportFormat {
        #[default]
        Repo = "repo",
        Skills = "skills",
        Plugin = "plugin",
        SkillZip = "skill-zip",
        Spec = "spec",
        Hook = "hook",
        Mcp = "mcp",
        Anthropic = "anthropic",
        OpenAi = "openai",
        OpenAiStrict = "openai-strict",
        Gemini = "gemini",
    }
}

impl ExportFormat {
    pub fn takes(self, kind: ItemKind) -> bool {
        match self {
            Self::Repo | Self::Plugin | Self::Spec => true,
            Self::Skills | Self::SkillZip => kind == ItemKind::Skill,
            _ => kind == ItemKind::Tool,
        }
    }

    /// Whether it is a list of tools as JSON.
    pub fn is_definitions(self) -> bool {
        matches!(self, Self::Mcp | Self::Anthropic | Self::OpenAi | Self::OpenAiStrict | Self::Gemini)
    }

    /// Whether it is one text, which needs no folder.
    pub fn is_text(self) -> bool {
        self.is_definitions() || self == Self::Spec
    }

    /// Whether an export adds to earlier ones. Any other holds the chosen items and no more.
    pub fn accumulates(self) -> bool {
        matches!(self, Self::Repo | Self::Skills | Self::SkillZip | Self::Mcp)
    }

    /// Where it goes if nobody says, from the project.
    pub fn usual_folder(self) -> Option<&'static str> {
        match self {
            Self::Skills | Self::Hook => Some("."),
            Self::Plugin => Some("dist/plugin"),
            Self::SkillZip => Some("dist"),
            _ => None,
        }
    }
}

named_enum! {
    /// Whose folder skills are exported to.
    #[derive(PartialOrd, Ord)]
    SkillAgent {
        ClaudeCode = "claude-code",
        Codex = "codex",
        Cursor = "cursor",
        GeminiCli = "gemini-cli",
        /// Any that reads `.agents/skills`.
        Agents = "agents",
    }
}

impl SkillAgent {
    pub fn folder(self) -> &'static str {
        match self {
            Self::ClaudeCode => ".claude/skills",
            Self::Codex | Self::Agents => ".agents/skills",
            Self::Cursor => ".cursor/skills",
            Self::GeminiCli => ".gemini/skills",
        }
    }
}

/// An export that `export --check` keeps an eye on. With no group and no names, it is of everything.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Remembered {
    pub format: ExportFormat,
    /// From the project.
    pub out: String,
    pub agents: Vec<SkillAgent>,
    pub language: Option<Language>,
    pub group: Option<String>,
    pub tools: Vec<String>,
    pub skills: Vec<String>,
    /// Its place in the file's list, which may also hold broken entries.
    pub index: usize,
}

pub(super) fn read(list: &Cursor) -> Vec<Remembered> {
    let remembered = |(index, entry): (usize, Cursor)| {
        let entry = entry.group(&["format", "out", "agents", "language", "group", "tools", "skills"]);
        let format = entry.get("format").required().choice(ExportFormat::NAMES);
        let agents = entry.get("agents");
        let agents = if agents.value.is_some_and(|one| one.is_string()) { vec![agents] } else { agents.items() };
        Some(Remembered {
            out: entry.get("out").required().text()?,
            format: format?,
            agents: agents.iter().filter_map(|agent| agent.choice(SkillAgent::NAMES)).collect(),
            language: entry.get("language").choice(LANGUAGES),
            group: entry.get("group").filled_text(),
            tools: entry.get("tools").texts(),
            skills: entry.get("skills").texts(),
            index,
        })
    };
    list.items().into_iter().enumerate().filter_map(remembered).collect()
}

/// The file's `text` with `export`, in place of any of its format to its folder.
pub fn added(text: &str, export: &Remembered) -> Result<String, Message> {
    let Remembered { format, out, agents, language, group, tools, skills, .. } = export;
    let mut value = json!({
        "format": format, "out": out, "agents": agents, "language": language, "group": group, "tools": tools, "skills": skills,
    });
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|_, field| !field.is_null() && *field != json!([]));
    }
    let edit = match Config::read(text).exports.into_iter().find(|old| old.format == *format && old.out == *out) {
        Some(old) if old == (Remembered { index: old.index, ..export.clone() }) => return Ok(text.to_owned()),
        Some(old) => Edit::Set { at: field!["exports", old.index], value },
        None => Edit::Insert { at: field!["exports"], index: None, value },
    };
    edited(text, &[edit])
}

pub fn removed(text: &str, format: ExportFormat, out: &str) -> Result<String, Message> {
    let found = Config::read(text).exports.into_iter().rev().filter(|old| old.format == format && old.out == out);
    edited(text, &found.map(|old| Edit::Clear { at: field!["exports", old.index] }).collect::<Vec<_>>())
}

/// The file's `text` with an item called `to` wherever an export names it `from`.
pub fn renamed(text: &str, kind: ItemKind, from: &str, to: &str) -> Result<String, Message> {
    let edit = |export: Remembered| {
        let (key, names) = if kind == ItemKind::Tool { ("tools", export.tools) } else { ("skills", export.skills) };
        let value = names.iter().map(|name| if name == from { to } else { name }).collect();
        names.iter().any(|name| name == from).then(|| Edit::Set { at: field!["exports", export.index, key], value })
    };
    let edits: Vec<Edit> = Config::read(text).exports.into_iter().filter_map(edit).collect();
    if edits.is_empty() { Ok(text.to_owned()) } else { edited(text, &edits) }
}
