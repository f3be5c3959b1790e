//! One rule: `Tool` or `Tool(specifier)`.

use serde_json::Value;
use toolwright_formats::json::scalar_text;
use toolwright_formats::mention::is_name_part;
use toolwright_formats::{Message, msg};

use super::acts::{Act, EDITING_TOOLS, READING_TOOLS};
use super::wildcards::{command_matches, domain_matches, glob_matches};
use super::{Decision, Request, paths};
use crate::shell::{Command, Stripping};

/// Each tool's own specifier covers these, so `Tool(field:value)` does not.
const MAIN_FIELDS: [&str; 5] = ["command", "file_path", "notebook_path", "path", "url"];

/// Why Claude Code skips a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ignored {
    Malformed,
    /// Settings cannot look at an MCP tool's arguments: `mcp__db__query(env:prod)`.
    Specifier,
    /// An allow rule must spell out its server, which `mcp__*` does not.
    TooWide,
    /// `Bash(command:rm *)`.
    MainField,
    /// Paths are judged by `Read` and `Edit` rules alone: `Write(docs/**)`.
    PathOfOtherTool,
}

impl Ignored {
    /// Why the rule `text` is skipped, and what to write instead.
    pub fn message(self, text: &str) -> Message {
        let rule = Rule::read(text);
        let message = match self {
            Self::Malformed => msg!("review-permission-malformed"),
            Self::Specifier => msg!("review-permission-specifier"),
            Self::TooWide => msg!("review-permission-wide"),
            Self::MainField => {
                let value = rule.parameter().map_or("", |(_, value)| value);
                msg!("review-permission-field", meant = format!("{}({value})", rule.tool))
            }
            Self::PathOfOtherTool => {
                let tool = if READING_TOOLS.contains(&rule.tool) { "Read" } else { "Edit" };
                msg!("review-permission-write", meant = format!("{tool}({})", rule.specifier.unwrap_or_default()))
            }
        };
        message.with("rule", text)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rule<'a> {
    pub tool: &'a str,
    pub specifier: Option<&'a str>,
}

impl<'a> Rule<'a> {
    pub fn read(text: &'a str) -> Self {
        match text.trim().strip_suffix(')').and_then(|text| text.split_once('(')) {
            Some((tool, specifier)) => Self { tool, specifier: Some(specifier) },
            None => Self { tool: text.trim(), specifier: None },
        }
    }

    /// It is about every call of its tool.
    pub fn is_whole(&self) -> bool {
        matches!(self.specifier, None | Some("" | "*"))
    }

    /// By the tool's name, a pattern, or its server's name.
    pub fn names(&self, tool: &str) -> bool {
        let is_server = self.tool.strip_prefix("mcp__").is_some_and(|server| !server.contains("__"));
        glob_matches(self.tool, tool)
            || (is_server && tool.strip_prefix(self.tool).is_some_and(|rest| rest.starts_with("__")))
    }

    /// For a rule in the list of `decision`.
    pub fn ignored(&self, decision: Decision) -> Option<Ignored> {
        let server = self.tool.strip_prefix("mcp__").and_then(|rest| rest.split_once("__"));
        let has_path = EDITING_TOOLS.contains(&self.tool) || READING_TOOLS.contains(&self.tool);
        let parameter = self.parameter().filter(|_| self.specifier != Some("command:*"));
        if self.tool.is_empty() || !self.tool.chars().all(|c| is_name_part(c) || c == '*') {
            Some(Ignored::Malformed)
        } else if self.specifier.is_some() && self.tool.starts_with("mcp__") {
            Some(Ignored::Specifier)
        } else if decision == Decision::Allow && self.tool.contains('*') {
            server.is_none_or(|(server, _)| server.contains('*')).then_some(Ignored::TooWide)
        } else if parameter.is_some_and(|(name, _)| MAIN_FIELDS.contains(&name)) {
            Some(Ignored::MainField)
        } else {
            (has_path && !self.is_whole() && !["Read", "Edit"].contains(&self.tool) && parameter.is_none())
                .then_some(Ignored::PathOfOtherTool)
        }
    }

    /// What it covers, in plain words.
    pub fn meaning(&self) -> Message {
        let server = self.tool.strip_prefix("mcp__").map(|rest| rest.trim_end_matches("__*"));
        let (kind, subject) = match (self.tool, self.specifier.filter(|_| !self.is_whole())) {
            (_, None) => match server.filter(|server| !server.contains("__") && !server.contains('*')) {
                Some(server) => ("server", server),
                None => (if self.tool.contains('*') { "tools" } else { "tool" }, self.tool),
            },
            ("Bash", Some(command)) => match command.strip_suffix(" *").or(command.strip_suffix(":*")) {
                Some(start) if !start.contains('*') => ("command-start", start),
                _ => (if command.contains('*') { "command-pattern" } else { "command" }, command),
            },
            ("Read", Some(path)) => ("read", path),
            ("Edit", Some(path)) => ("edit", path),
            ("WebFetch", Some(domain)) if domain.starts_with("domain:") => ("domain", &domain["domain:".len()..]),
            ("Agent", Some(name)) if self.parameter().is_none() => ("agent", name),
            ("Skill", Some(name)) => ("skill", name.trim_end_matches(" *")),
            (_, Some(specifier)) => ("input", specifier),
        };
        msg!("permission-covers", kind = kind, subject = subject, tool = self.tool)
    }

    /// The two sides of `Tool(name:value)`.
    pub fn parameter(&self) -> Option<(&'a str, &'a str)> {
        let (name, value) = self.specifier?.split_once(':')?;
        name.trim().chars().all(is_name_part).then_some((name.trim(), value.trim()))
    }

    /// `source` is the path of its settings file.
    pub(super) fn covers(&self, decision: Decision, source: &str, act: &Act, request: &Request) -> bool {
        let (restricts, is_own) = (decision != Decision::Allow, self.names(request.tool));
        let is_about_file = match act {
            Act::Read(_) | Act::Mention(_) => self.tool == "Read",
            // What may not be read may not be changed either.
            Act::Edit(_) => {
                self.tool == "Edit" || (self.tool == "Read" && decision == Decision::Deny && !self.is_whole())
            }
            _ => false,
        };
        let Some(specifier) = self.specifier.filter(|_| !self.is_whole()) else { return is_own || is_about_file };
        if is_own && restricts && self.matches_parameter(request.input) {
            return true;
        }
        let text =
            |keys: &[&str]| keys.iter().filter_map(|key| request.input[key].as_str()).collect::<Vec<_>>().join(" ");
        match act {
            Act::Read(file) | Act::Edit(file) | Act::Mention(file) => {
                is_about_file && paths::matches(specifier, decision, source, file, request.places)
            }
            _ if !is_own => false,
            Act::Command { command, .. } if restricts => restricts_command(specifier, command),
            Act::Command { command, .. } => allows_command(specifier, command),
            Act::Unclear(line) => restricts && command_matches(specifier, line),
            Act::Fetch(host) => specifier.strip_prefix("domain:").is_some_and(|domain| domain_matches(domain, host)),
            Act::Call if request.tool == "Agent" => glob_matches(specifier, &text(&["subagent_type"])),
            Act::Call if request.tool == "Skill" => {
                let (name, call) = (text(&["skill"]), text(&["skill", "args"]));
                specifier == name || command_matches(specifier, call.trim().trim_start_matches('/'))
            }
            Act::Call => false,
        }
    }

    fn matches_parameter(&self, input: &Value) -> bool {
        self.parameter().is_some_and(|(name, wanted)| {
            let value = input.get(name).filter(|value| value.is_string() || value.is_number() || value.is_boolean());
            value.is_some_and(|value| glob_matches(wanted, &scalar_text(value)))
        })
    }
}

fn restricts_command(pattern: &str, command: &Command) -> bool {
    let mut spellings = command.layers(Stripping::ToRestrict).flat_map(|layer| [layer.source(), layer.unquoted()]);
    spellings.any(|text| command_matches(pattern, &text))
}

/// Only a rule that spells it out in full allows a `find` that acts.
fn allows_command(pattern: &str, command: &Command) -> bool {
    let inner = command.stripped(Stripping::ToAllow);
    pattern == command.source() || (!inner.is_acting_find() && command_matches(pattern, &inner.source()))
}
