//! What is known of each host, and as of when. `docs/hosts.md` gives the sources.

use serde::Serialize;
use toolwright_formats::Message;
use toolwright_formats::config::Host;
use ts_rs::TS;

use crate::Note;

/// A host's facts, for people.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HostProfile {
    pub host: Host,
    /// The version of the host, or of its SDK, that the facts date from.
    pub version: &'static str,
    pub facts: Vec<Note>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deferral {
    /// Only the name is there until the model searches, unless the tool or the settings say otherwise.
    ByDefault,
    Always,
    /// With `defer_loading`, nothing of the tool is there until the model searches.
    OnRequest,
    Never,
}

/// The same facts, for rendering.
pub(crate) struct Profile {
    version: &'static str,
    /// The tools come from an MCP server, and so are called `mcp__<server>__<tool>`.
    pub uses_mcp: bool,
    pub schema_key: &'static str,
    pub deferral: Deferral,
    /// The only schema keywords that it passes on. `None` passes all.
    pub keywords: Option<&'static [&'static str]>,
    /// The folders of a project that it reads skills from. `None` is up to the agent's authors.
    pub skill_folders: Option<&'static [&'static str]>,
    /// The ends of the message ids `host-fact-…`.
    confirmed: &'static [&'static str],
    assumed: &'static [&'static str],
}

const CLAUDE_CODE: Profile = Profile {
    version: "Claude Code 2.1.319",
    uses_mcp: true,
    schema_key: "input_schema",
    deferral: Deferral::ByDefault,
    keywords: None,
    skill_folders: Some(&[".claude/skills/"]),
    confirmed: &[
        "claude-code-search",
        "claude-code-listing",
        "claude-code-disabled",
        "claude-code-arguments",
        "claude-code-compaction",
    ],
    assumed: &["claude-code-tool-cut", "claude-code-lines", "claude-code-order", "unpublished-layout"],
};

const CODEX: Profile = Profile {
    version: "Codex, October 2026",
    uses_mcp: true,
    schema_key: "parameters",
    deferral: Deferral::Always,
    keywords: Some(&[
        "type",
        "description",
        "enum",
        "items",
        "minItems",
        "properties",
        "required",
        "additionalProperties",
        "anyOf",
        "oneOf",
        "allOf",
        "$ref",
        "$defs",
        "definitions",
    ]),
    skill_folders: Some(&[".agents/skills/"]),
    confirmed: &["codex-search", "codex-schema", "codex-listing"],
    assumed: &["codex-start", "unpublished-layout"],
};

const ANTHROPIC: Profile = Profile {
    version: "@anthropic-ai/sdk 1.25.0",
    uses_mcp: false,
    schema_key: "input_schema",
    deferral: Deferral::OnRequest,
    keywords: None,
    skill_folders: None,
    confirmed: &["api-search", "anthropic-prompt"],
    assumed: &["api-listing", "unpublished-layout"],
};

const OPENAI: Profile = Profile {
    version: "openai 6.49.0",
    schema_key: "parameters",
    confirmed: &["api-search", "openai-layout"],
    assumed: &["api-listing", "openai-nested"],
    ..ANTHROPIC
};

/// All of JSON Schema that Gemini's `parameters` form knows.
pub const GEMINI_KEYWORDS: &[&str] = &[
    "type",
    "format",
    "title",
    "description",
    "nullable",
    "default",
    "example",
    "enum",
    "items",
    "properties",
    "required",
    "propertyOrdering",
    "anyOf",
    "pattern",
    "minimum",
    "maximum",
    "minItems",
    "maxItems",
    "minLength",
    "maxLength",
    "minProperties",
    "maxProperties",
];

const GEMINI: Profile = Profile {
    version: "@google/genai 2.32.0",
    schema_key: "parameters",
    deferral: Deferral::Never,
    keywords: Some(GEMINI_KEYWORDS),
    confirmed: &["gemini-schema"],
    assumed: &["api-listing", "gemini-tokenizer", "unpublished-layout"],
    ..ANTHROPIC
};

impl Profile {
    pub fn of(host: Host) -> &'static Self {
        match host {
            Host::ClaudeCode => &CLAUDE_CODE,
            Host::Codex => &CODEX,
            Host::Anthropic => &ANTHROPIC,
            Host::OpenAi => &OPENAI,
            Host::Gemini => &GEMINI,
        }
    }
}

impl HostProfile {
    pub fn of(host: Host) -> Self {
        let profile = Profile::of(host);
        let message = |id: &&str| Message::new(&format!("host-fact-{id}"));
        let facts = profile
            .confirmed
            .iter()
            .map(message)
            .map(Note::fact)
            .chain(profile.assumed.iter().map(message).map(Note::assumption));
        Self { host, version: profile.version, facts: facts.collect() }
    }
}
