//! The record of one call. Runs are stored as this JSON, so a new field needs a default.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::contract::{Fault, Mode, Outcome, Sample};
use toolwright_formats::{FieldPath, Message, named_enum};
use toolwright_policy::permission::Decision;
use ts_rs::TS;

named_enum! {
    Gate {
        Schema = "schema",
        Rules = "rules",
        PreHooks = "pre_hooks",
        Permission = "permission",
        Sandbox = "sandbox",
        Execute = "execute",
        Transform = "transform",
        PostHooks = "post_hooks",
        Backfill = "backfill",
    }
}

impl Gate {
    pub fn label(self) -> Message {
        Message::new(&format!("gate-{}", self.name().replace('_', "-")))
    }
}

named_enum! {
    GateStatus {
        Passed = "passed",
        Stopped = "stopped",
        Skipped = "skipped",
    }
}

named_enum! {
    Remedy {
        /// Hooks or an executor were not run, because the folder is not trusted.
        Trust = "trust",
        /// No sandbox works here. The call can be made again with `unsandboxed`.
        RunUnsandboxed = "run_unsandboxed",
    }
}

/// A call as the model makes it, and the circumstances to simulate.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Call {
    pub input: Value,
    /// The answer if someone is asked. With none, such a call ends `approval_needed`.
    pub approve: Option<bool>,
    /// With none, the mode in the settings.
    pub mode: Option<Mode>,
    pub fault: Option<Fault>,
    /// The contract's real executor answers, and not a mock.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub live: bool,
    /// The names of the skills that are loaded. Their hooks and grants apply.
    #[serde(default)]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub skills: Vec<String>,
    /// With none, the main agent calls.
    #[serde(default)]
    #[ts(optional)]
    pub subagent: Option<Subagent>,
    /// The user has chosen to run a command without a sandbox.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub unsandboxed: bool,
    /// The skill's script that this call of `Bash` runs. Without one, a built-in tool is never run.
    #[serde(default)]
    #[ts(optional)]
    pub script: Option<String>,
    /// A real host sent it, and has applied its own hooks, rules and mode. Only the contract is left to judge it.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub served: bool,
}

impl Call {
    pub fn of_sample(sample: &Sample) -> Self {
        let Sample { input, approve, mode, fault, .. } = sample.clone();
        Self { input, approve: Some(approve), mode, fault, ..Self::default() }
    }
}

/// An agent that another one has started, and what it may call.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Subagent {
    pub name: String,
    /// The only tools that it has, by name. With none, it has them all.
    pub tools: Option<Vec<String>>,
}

/// A place in the user's files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Location {
    pub path: String,
    pub line: usize,
    /// The contract's field, if the file is one.
    pub field: FieldPath,
}

/// One thing that a gate looked at: a schema problem, a rule, a policy, a cut.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct GateDetail {
    pub message: Message,
    /// `stopped` for what stopped the call, `skipped` for what did not apply.
    pub status: GateStatus,
    pub location: Option<Location>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct GateRecord {
    pub gate: Gate,
    pub status: GateStatus,
    pub reason: Message,
    pub details: Vec<GateDetail>,
    /// What decided.
    pub location: Option<Location>,
    /// True where Toolwright imitates a host or a backend; false where it enforces the contract.
    pub simulated: bool,
    /// The input, or from gate 7 on the result. None if the call never got here.
    pub received: Option<Value>,
    /// What it passed on, where that differs.
    pub produced: Option<Value>,
    /// How long the call was here, a mock's virtual delay included.
    #[serde(default)]
    #[ts(type = "number")]
    pub micros: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Inputs {
    /// The model's words.
    pub original: Value,
    /// After defaults and rewrites. This is the authoritative one.
    pub executed: Value,
    /// `executed` plus derived fields, for people and hooks: `_paths` has each path made absolute, by its
    /// field, and `_risk` has the labels that apply. It is never executed.
    pub observed: Value,
}

/// What this call, with this input, would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Risk {
    pub read_only: bool,
    pub destructive: bool,
    pub concurrency_safe: bool,
}

/// The lists that mocks have recorded to.
pub type StateLists = IndexMap<String, Vec<Value>>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Trace {
    pub tool: String,
    pub outcome: Outcome,
    /// The key in the contract's `errors`, if the call ended with one.
    pub error: Option<String>,
    /// Why someone was asked to approve the call. Empty if nobody was.
    pub questions: Vec<Message>,
    /// Exactly what goes back to the model.
    pub model_sees: String,
    /// Of `model_sees`.
    pub tokens: usize,
    /// The result after keep, page and cap. Null unless the outcome is `ok`.
    pub result: Value,
    /// No mock answered, so the result was made up from `output.schema`.
    pub made_up: bool,
    /// The project has hooks that were not run, and they might decide otherwise.
    pub provisional: bool,
    /// What went wrong without stopping the call, such as a hook that failed open.
    #[serde(default)]
    pub warnings: Vec<Message>,
    /// A hook has told the agent to stop, so no call follows this one.
    #[serde(default)]
    pub stops_agent: bool,
    /// A real executor was started.
    #[serde(default)]
    pub live: bool,
    /// What the user could do to get a truer answer.
    #[serde(default)]
    pub remedy: Option<Remedy>,
    /// The images and sounds of an MCP server's answer, as its content blocks. They are passed on, and not stored.
    #[serde(skip)]
    pub media: Vec<Value>,
    pub input: Inputs,
    pub risk: Risk,
    /// Always nine, in order.
    pub gates: Vec<GateRecord>,
}

impl Trace {
    /// The gate that stopped the call.
    pub fn stop(&self) -> Option<&GateRecord> {
        self.gates.iter().find(|gate| gate.status == GateStatus::Stopped)
    }

    /// What the model is told after the result, such as that its input was changed or the result cut.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let notes = self.model_sees.strip_prefix(&crate::result_text(&self.result)).unwrap_or_default();
        notes.lines().filter(|line| !line.is_empty())
    }

    pub fn micros(&self) -> u64 {
        self.gates.iter().map(|gate| gate.micros).sum()
    }
}

/// What gate 4 says of a call, with nothing run.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PermissionAnswer {
    /// As the host names it.
    pub tool: String,
    pub decision: Decision,
    /// The rule that decided, if one did.
    pub rule: Option<String>,
    pub reason: Message,
    pub location: Option<Location>,
    pub mode: Mode,
    /// Each command, file or host of the call, judged by itself. Empty for a call that is judged whole.
    pub parts: Vec<JudgedPart>,
    /// Every rule that names the call, and what came of it.
    pub details: Vec<GateDetail>,
    /// The hooks that would run first, and might decide otherwise.
    pub hooks: Vec<GateDetail>,
    /// Null for a tool that is not known here.
    pub risk: Option<Risk>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct JudgedPart {
    pub subject: String,
    pub decision: Decision,
    pub reason: Message,
}

/// One start of a subagent. Two may share a name, but not a step.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct AgentStart {
    pub name: String,
    pub step: FieldPath,
}

/// Where a call stands among the others of a scenario or a conversation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Placement {
    /// The subagents that lead to it, outermost first. Empty for the main agent.
    pub agents: Vec<AgentStart>,
    /// The scenario's step.
    pub step: FieldPath,
    /// When it began, counted from the first call's beginning.
    #[ts(type = "number")]
    pub start_micros: u64,
    /// What is amiss although the call went ahead, such as a `needs` that has not run.
    pub flags: Vec<Message>,
    /// How it differs from what was expected. Empty if it does not.
    pub misses: Vec<Message>,
}

/// Something that was not as expected, outside any call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Miss {
    pub message: Message,
    pub location: Location,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PlayedCall {
    pub call: Call,
    pub trace: Trace,
    pub placement: Placement,
}
