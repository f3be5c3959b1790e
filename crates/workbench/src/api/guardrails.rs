//! Permission rules, hooks and servers, and the trust that running any of them needs.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_chain::{Location, SpecifierKind};
use toolwright_formats::contract::Mode;
use toolwright_formats::contract::schema::SchemaView;
use toolwright_formats::hooks::HookEvent;
use toolwright_formats::settings::SettingsScope;
use toolwright_formats::{FieldPath, Message, named_enum};
use toolwright_policy::permission::Decision;
use ts_rs::TS;

use super::wire;

named_enum! {
    RunnableKind {
        Hook = "hook",
        Executor = "executor",
        Server = "server",
    }
}

wire! { Serialize;
    pub struct Guardrails {
        /// The three that can be edited, whether or not they exist, after any managed one.
        pub files: Vec<SettingsView>,
        /// The skills that add rules or hooks while they are loaded.
        pub skills: Vec<SkillGuardrails>,
        /// The mode that a call takes unless it names one.
        pub mode: Mode,
        /// The built-in tools, then the project's.
        pub tools: Vec<HostToolChoice>,
        /// `mcp__<server>` for this project and for each server in `.mcp.json`. As a rule, it covers all their tools.
        pub server_rules: Vec<String>,
        pub servers: Vec<ServerView>,
    }

    pub struct SettingsView {
        pub path: String,
        pub scope: SettingsScope,
        /// As it is written. Null if there is no file yet.
        pub data: Value,
        /// False for managed settings, and while the text is not JSON.
        pub editable: bool,
        pub dirty: bool,
        pub default_mode: Option<Mode>,
        /// Deny, then ask, then allow.
        pub rules: Vec<RuleView>,
        pub hooks: Vec<HookView>,
    }

    pub struct SkillGuardrails {
        pub name: String,
        pub path: String,
        /// `allowed-tools` as allow rules, and `disallowed-tools` as deny rules.
        pub rules: Vec<RuleView>,
        pub hooks: Vec<HookView>,
    }

    pub struct RuleView {
        pub decision: Decision,
        pub text: String,
        /// The two parts of `Tool(specifier)`.
        pub tool: String,
        pub specifier: Option<String>,
        /// What it covers, in plain words.
        pub meaning: Message,
        /// Why Claude Code skips it, or why it can match nothing.
        pub problem: Option<Message>,
        pub field: FieldPath,
        pub line: usize,
    }

    pub struct HookView {
        pub event: HookEvent,
        /// Of the hook itself: `hooks.<event>.<group>.hooks.<index>`. The matcher is its group's.
        pub field: FieldPath,
        pub line: usize,
        pub matcher: String,
        /// The names in the matcher: none for every tool, and null for a pattern.
        pub matcher_names: Option<Vec<String>>,
        /// Those of `Guardrails.tools` that it matches.
        pub matches: Vec<String>,
        pub summary: String,
        /// Why it never runs, or is not simulated.
        pub problem: Option<Message>,
    }

    pub struct HostToolChoice {
        /// As rules and matchers spell it.
        pub name: String,
        /// Without `mcp__<server>__`.
        pub label: String,
        /// The contract. Null for a built-in tool.
        pub path: Option<String>,
        /// What may stand in a rule's brackets. Null if nothing may.
        pub specifier: Option<SpecifierKind>,
    }

    /// What a form needs to make a call of one tool.
    pub struct CallForm {
        pub input: SchemaView,
        pub starter_input: Value,
        /// The keys of its `errors`.
        pub errors: Vec<String>,
        /// Dotted paths into the result, as the model gets it.
        pub result_fields: Vec<String>,
        pub has_executor: bool,
    }

    pub struct ServersView {
        /// `.mcp.json` as it is written. Null if there is no file yet.
        pub data: Value,
        pub editable: bool,
    }

    pub struct ServerView {
        pub name: String,
        pub summary: String,
        pub line: usize,
    }

    pub struct Trust {
        /// The folder has been trusted, and nothing that it runs has changed since.
        pub trusted: bool,
        /// It was trusted once, so the entries that are not are new or changed.
        pub was_trusted: bool,
        /// What the saved files would run, and what the drafts add.
        pub runnables: Vec<Runnable>,
        /// Of all that is listed, for `trust_folder`.
        pub digest: String,
        /// Why no sandbox works on this computer.
        pub sandbox_problem: Option<Message>,
    }

    pub struct Runnable {
        pub kind: RunnableKind,
        /// The hook's event, the tool or the server.
        pub name: String,
        pub summary: String,
        pub location: Location,
        /// The scripts whose content the trust covers.
        pub files: Vec<String>,
        /// What its sandbox lets it reach besides the project, or the variables that a server is given.
        pub grants: Vec<Message>,
        pub trusted: bool,
    }
}
