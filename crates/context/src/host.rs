//! How each host lays out a tool and a skill. `docs/tokens.md` gives the sources and the limits.

use serde::{Deserialize, Serialize};
use serde_json::json;
use toolwright_formats::config::Host;
use toolwright_formats::skill::Skill;
use toolwright_formats::{Project, named_enum};
use ts_rs::TS;

use crate::{Counter, Tokenizer, ToolDefinition};

const CLAUDE_CODE_DESCRIPTION_LIMIT: usize = 1536;
const CODEX_DESCRIPTION_LIMIT: usize = 1024;

named_enum! {
    /// How much of a skill is in the start-up listing.
    Listed {
        Full = "full",
        Cut = "cut",
        NameOnly = "name_only",
        Hidden = "hidden",
    }
}

/// A project as one host shows it and one tokenizer counts it.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub project: &'a Project,
    pub host: Host,
    pub tokenizer: Tokenizer,
    pub counter: &'a Counter,
}

impl Viewer<'_> {
    pub fn count(&self, text: &str) -> usize {
        self.counter.count(self.tokenizer, text)
    }

    /// Whether only a tool's name is loaded until the model searches for it.
    pub fn defers_tools(&self) -> bool {
        matches!(self.host, Host::ClaudeCode | Host::Codex)
    }

    pub fn tool_name(&self, name: &str) -> String {
        if self.defers_tools() { self.project.qualified_name(name) } else { name.to_owned() }
    }

    /// The tool once it is loaded, as compact JSON.
    pub fn tool_text(&self, tool: &ToolDefinition) -> String {
        let schema_key =
            if matches!(self.host, Host::ClaudeCode | Host::Anthropic) { "input_schema" } else { "parameters" };
        json!({"name": self.tool_name(&tool.name), "description": tool.description, schema_key: tool.input_schema})
            .to_string()
    }

    /// What the tool puts in every conversation.
    pub fn tool_start_text(&self, tool: &ToolDefinition) -> String {
        if self.defers_tools() { self.tool_name(&tool.name) } else { self.tool_text(tool) }
    }

    /// Level 1: the skill's entry in the listing, when the listing has room for it.
    pub fn listing_entry(&self, skill: &Skill) -> (String, Listed) {
        let name = &skill.name;
        match self.host {
            Host::ClaudeCode if skill.boolean_field("disable-model-invocation") == Some(true) => {
                (String::new(), Listed::Hidden)
            }
            Host::ClaudeCode => {
                let (description, listed) = cut(&claude_code_description(skill), CLAUDE_CODE_DESCRIPTION_LIMIT);
                (format!("- {name}: {description}"), listed)
            }
            _ if skill.description.is_empty() => (String::new(), Listed::Hidden),
            Host::Codex => {
                let (description, listed) = cut(&skill.description, CODEX_DESCRIPTION_LIMIT);
                (format!("- {name}: {description} (file: {})", skill.path), listed)
            }
            Host::Anthropic | Host::OpenAi | Host::Gemini => {
                let fields = [
                    ("name", escape(name)),
                    ("description", escape(&skill.description)),
                    ("location", skill.path.clone()),
                ];
                let fields = fields.map(|(tag, value)| format!("<{tag}>\n{value}\n</{tag}>\n"));
                (format!("<skill>\n{}</skill>", fields.concat()), Listed::Full)
            }
        }
    }

    /// Level 2: what is loaded when the skill is used. Hosts strip the frontmatter.
    pub fn body_text(&self, skill: &Skill) -> String {
        skill.body()
    }

    /// The entries of a listing, with whatever the host wraps them in.
    pub(crate) fn listing(&self, entries: &[&str]) -> String {
        match self.host {
            _ if entries.is_empty() => String::new(),
            Host::ClaudeCode | Host::Codex => entries.join("\n"),
            _ => format!("<available_skills>\n{}\n</available_skills>", entries.join("\n")),
        }
    }
}

fn claude_code_description(skill: &Skill) -> String {
    let description = match skill.description.is_empty() {
        true => skill.body().lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default().to_owned(),
        false => skill.description.clone(),
    };
    let when = skill.text_field("when_to_use").map(str::trim).filter(|when| !when.is_empty());
    let text = when.map_or_else(|| description.clone(), |when| format!("{description} - {when}"));
    text.replace('<', "&lt;").replace('>', "&gt;")
}

fn cut(text: &str, limit: usize) -> (String, Listed) {
    match text.chars().count() > limit {
        true => (text.chars().take(limit - 1).chain(['…']).collect(), Listed::Cut),
        false => (text.to_owned(), Listed::Full),
    }
}

/// As Python's `html.escape`, which the reference listing uses.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#x27;")
}
