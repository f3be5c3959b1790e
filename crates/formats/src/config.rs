//! `toolwright.yaml`.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::reader::Cursor;
use crate::text::bom_len;
use crate::yaml::{self, Document};
use crate::{Edit, Finding, Message, msg, named_enum};

pub const PATH: &str = "toolwright.yaml";
const KEYS: [&str; 5] = ["format", "server", "instructions", "host", "budgets"];

named_enum! {
    /// The program that hands tools and skills to the model.
    #[derive(Default)]
    Host {
        #[default]
        ClaudeCode = "claude-code",
        Codex = "codex",
        Anthropic = "anthropic",
        OpenAi = "openai",
        Gemini = "gemini",
    }
}

/// What each part should cost at most, in tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Budgets {
    pub tool: usize,
    pub skill_listing: usize,
    pub skill_body: usize,
}

/// The skill figures are the open specification's advice. The tool figure is Toolwright's own.
impl Default for Budgets {
    fn default() -> Self {
        Self { tool: 500, skill_listing: 100, skill_body: 5000 }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Config {
    /// The name in `mcp__<server>__<tool>`.
    pub server: Option<String>,
    pub instructions: Option<String>,
    pub host: Option<Host>,
    pub budgets: Budgets,
    pub findings: Vec<Finding>,
}

impl Config {
    pub fn read(text: &str) -> Self {
        let mut findings = Vec::new();
        let document = Document::read(PATH, text, bom_len(text)..text.len(), &KEYS, &mut findings);
        let findings = RefCell::new(findings);
        let root = Cursor::root(PATH, &document, &findings);
        if !root.format_is_known() {
            return Self { findings: findings.into_inner(), ..Self::default() };
        }
        let root = root.group(&KEYS);
        let budgets = root.get("budgets").group(&["tool", "skill_listing", "skill_body"]);
        let usual = Budgets::default();
        let server = root.get("server").filled_text();
        if let Some(used) = server.as_deref().map(name_for_host).filter(|used| Some(used) != server.as_ref()) {
            root.get("server").warn("server-name", msg!("server-name-characters", used = used));
        }
        Self {
            server,
            instructions: root.get("instructions").filled_text(),
            host: root.get("host").choice(Host::NAMES),
            budgets: Budgets {
                tool: budgets.get("tool").count().unwrap_or(usual.tool),
                skill_listing: budgets.get("skill_listing").count().unwrap_or(usual.skill_listing),
                skill_body: budgets.get("skill_body").count().unwrap_or(usual.skill_body),
            },
            findings: findings.take(),
        }
    }
}

/// The file's `text` after `edits`.
pub fn edited(text: &str, edits: &[Edit]) -> Result<String, Message> {
    yaml::edit_file(text, &[&KEYS], edits)
}

/// A server's or tool's name as Claude Code spells it in `mcp__<server>__<tool>`.
pub fn name_for_host(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}
