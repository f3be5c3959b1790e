//! One call on its way through the gates, and what a gate can say about it.

use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use toolwright_context::{OFFSET_INPUT, Tokenizer, input_schema};
use toolwright_formats::config::Host;
use toolwright_formats::contract::{Contract, Outcome, Tool};
use toolwright_formats::{FieldPath, Language, Message, Project, msg};
use toolwright_policy::Scope;

use crate::{Call, GateDetail, GateStatus, Location, Risk, State};

/// All that a call depends on besides its contract and the mocks' state.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub project: &'a Project,
    pub host: Host,
    pub tokenizer: Tokenizer,
    /// YYYY-MM-DD.
    pub today: &'a str,
    /// Reads a mock's `result_file`, by its path in the project.
    pub read_file: &'a dyn Fn(&str) -> Result<String, Message>,
    /// The project's folder.
    pub root: &'a Path,
    pub home: Option<&'a Path>,
    /// Whether the project's hooks, real executors and servers may run.
    pub trusted: bool,
}

/// A gate lets the call on.
pub struct Pass {
    pub status: GateStatus,
    pub reason: Message,
    pub location: Option<Location>,
}

impl Pass {
    pub fn because(reason: Message, location: Option<Location>) -> Self {
        Self { status: GateStatus::Passed, reason, location }
    }

    pub fn skipped(reason: Message) -> Self {
        Self { status: GateStatus::Skipped, reason, location: None }
    }
}

/// A gate ends the call.
pub struct Stop {
    pub outcome: Outcome,
    pub reason: Message,
    pub location: Option<Location>,
    /// A key of the contract's `errors`.
    pub error: Option<String>,
    pub for_model: String,
}

impl Stop {
    pub fn new(outcome: Outcome, reason: Message, location: Option<Location>, for_model: String) -> Box<Self> {
        Box::new(Self { outcome, reason, location, error: None, for_model })
    }
}

pub type Step<T = Pass> = Result<T, Box<Stop>>;

pub struct Passage<'a> {
    pub tool: &'a Tool,
    pub contract: &'a Contract,
    pub call: &'a Call,
    pub state: &'a mut State,
    pub surroundings: &'a Surroundings<'a>,
    pub language: Language,
    /// As the model gets it, with paging's `offset`.
    pub input_schema: Value,
    /// After the defaults and rewrites so far.
    pub input: Value,
    /// The policies that ask, for gate 4.
    pub asks: Vec<(Message, Option<Location>)>,
    pub questions: Vec<Message>,
    pub risk: Risk,
    /// From the backend's answer on.
    pub result: Option<Value>,
    pub made_up: bool,
    pub provisional: bool,
    pub warnings: Vec<Message>,
    pub stops_agent: bool,
    /// Virtual time that has passed in the gate that the call is in.
    pub waited: Duration,
    /// Lines for the model, to follow the result or the error.
    pub notes: Vec<String>,
    /// Of the gate that the call is in.
    pub details: Vec<GateDetail>,
}

impl<'a> Passage<'a> {
    pub fn new(tool: &'a Tool, call: &'a Call, state: &'a mut State, surroundings: &'a Surroundings<'a>) -> Self {
        let contract = &tool.contract;
        Self {
            tool,
            contract,
            call,
            state,
            surroundings,
            language: contract.language(),
            input_schema: input_schema(contract),
            // MCP lets a call leave its arguments out.
            input: if call.input.is_null() { Value::Object(Default::default()) } else { call.input.clone() },
            asks: Vec::new(),
            questions: Vec::new(),
            risk: Risk::without_input(&contract.behavior),
            result: None,
            made_up: false,
            provisional: false,
            warnings: Vec::new(),
            stops_agent: false,
            waited: Duration::ZERO,
            notes: Vec::new(),
            details: Vec::new(),
        }
    }

    /// The size of a page, if Toolwright and not the backend does the paging.
    pub fn page_size(&self) -> Option<usize> {
        self.contract.output.page.as_ref()?.size
    }

    /// The input as the backend gets it.
    pub fn backend_input(&self) -> Value {
        let mut input = self.input.clone();
        if let Some(fields) = input.as_object_mut().filter(|_| self.page_size().is_some()) {
            fields.shift_remove(OFFSET_INPUT);
        }
        input
    }

    pub fn scope(&self) -> Scope {
        Scope::new(&self.backend_input(), &self.state.lists, self.surroundings.today)
    }

    pub fn at(&self, field: FieldPath) -> Option<Location> {
        Some(Location { path: self.tool.path.clone(), line: self.tool.document.line_of(&field), field })
    }

    pub fn detail(&mut self, status: GateStatus, message: Message, field: FieldPath) {
        self.details.push(GateDetail { message, status, location: self.at(field) });
    }

    /// A detail that a line of a settings file accounts for.
    pub fn settings_detail(&mut self, status: GateStatus, message: Message, path: &str, line: usize) {
        self.details.push(GateDetail { message, status, location: Some(Location::in_file(path, line)) });
    }

    /// `sentences` in the language that the model is addressed in.
    pub fn say(&self, sentences: impl IntoIterator<Item = Message>) -> String {
        let sentences: Vec<String> = sentences.into_iter().map(|message| message.text(self.language)).collect();
        sentences.join(self.language.sentence_separator())
    }

    pub fn contract_error(&mut self, cause: Message, field: FieldPath) -> Box<Stop> {
        self.detail(GateStatus::Stopped, cause, field.clone());
        self.broken_contract(self.at(field))
    }

    /// For a mistake that the gate's details already describe.
    pub fn broken_contract(&self, location: Option<Location>) -> Box<Stop> {
        let reason = msg!("chain-contract-error", line = location.as_ref().map_or(1, |location| location.line));
        Stop::new(Outcome::ContractError, reason, location, self.say([msg!("tell-contract-error")]))
    }

    /// Whether `condition`, which stands at `field`, holds. No condition always does.
    pub fn holds(&mut self, scope: &Scope, condition: Option<&str>, field: FieldPath) -> Step<bool> {
        condition
            .map_or(Ok(true), |condition| scope.holds(condition))
            .map_err(|cause| self.contract_error(cause, field))
    }

    pub fn render(&mut self, scope: &Scope, value: &Value, field: FieldPath) -> Step<Value> {
        scope.render(value).map_err(|cause| self.contract_error(cause, field))
    }

    pub fn render_text(&mut self, scope: &Scope, text: &str, field: FieldPath) -> Step<String> {
        scope.render_text(text).map(|text| text.trim().to_owned()).map_err(|cause| self.contract_error(cause, field))
    }
}

impl Location {
    pub(crate) fn in_file(path: &str, line: usize) -> Self {
        Self { path: path.to_owned(), line, field: FieldPath::default() }
    }
}

/// A result as the model reads it: text as it is, and anything else as compact JSON.
pub fn result_text(result: &Value) -> String {
    result.as_str().map_or_else(|| result.to_string(), str::to_owned)
}

/// `body`, then each of `notes` on a line of its own.
pub fn with_notes<'a>(body: &'a str, notes: impl IntoIterator<Item = &'a String>) -> String {
    std::iter::once(body).chain(notes.into_iter().map(String::as_str)).collect::<Vec<_>>().join("\n")
}

/// `value` as JSON, short enough to quote in a sentence.
pub fn excerpt(value: &Value) -> String {
    const LENGTH: usize = 80;
    shortened(&value.to_string(), LENGTH)
}

/// `text`, or its first `length` characters and an ellipsis.
pub fn shortened(text: &str, length: usize) -> String {
    text.char_indices().nth(length).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
