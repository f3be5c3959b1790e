//! The one place where a contract becomes what is previewed, counted and exported.

use serde_json::{Value, json};
use toolwright_formats::contract::{Contract, ToolForm};
use toolwright_formats::{Language, Message, msg};

use crate::result_schema::result_schema;

/// The input that Toolwright's own paging adds. The backend never sees it.
pub const OFFSET_INPUT: &str = "offset";
/// The field that Toolwright's own paging adds to the result.
pub const PAGE_FIELD: &str = "page";

#[derive(Debug, Clone, PartialEq)]
pub struct ToolDefinition {
    pub name: String,
    pub description: String,
    pub input_schema: Value,
    /// Describes the result after keep and page.
    pub output_schema: Option<Value>,
    /// Where these depend on the input, they take their unsafe value.
    pub read_only: bool,
    pub destructive: bool,
    pub idempotent: bool,
}

impl ToolDefinition {
    pub fn new(contract: &Contract) -> Self {
        let behavior = &contract.behavior;
        let key_is_required = |key: &String| {
            toolwright_formats::contract::schema::required_names(&contract.input).any(|name| name == key)
        };
        Self {
            name: contract.name.clone(),
            description: description(contract),
            input_schema: input_schema(contract),
            output_schema: result_schema(&contract.output),
            read_only: behavior.read_only.or(false),
            destructive: behavior.destructive.or(true),
            idempotent: behavior.read_only.or(false) || behavior.idempotency_key.as_ref().is_some_and(key_is_required),
        }
    }
}

/// `text` with a full stop, unless it has one.
pub fn sentence(text: &str, language: Language) -> String {
    let text = text.trim();
    match language {
        _ if text.is_empty() || text.ends_with(['.', '!', '?', '。', '！', '？']) => text.to_owned(),
        Language::English => format!("{text}."),
        Language::Chinese => format!("{text}。"),
    }
}

/// The parts of the description, then a sentence each for `needs`, the idempotency key and
/// the recovery from a timeout, in the description's own language.
pub fn description(contract: &Contract) -> String {
    let (parts, behavior) = (&contract.description, &contract.behavior);
    let language = contract.language();
    let mut extras: Vec<Message> = Vec::new();
    if !parts.use_when.trim().is_empty() {
        extras.push(msg!("describe-use-when", when = sentence(&parts.use_when, language)));
    }
    for case in parts.not_for.iter().filter(|case| !case.when.trim().is_empty()) {
        extras.push(msg!("describe-not-for", when = sentence(&case.when, language)));
        extras.extend(case.instead.as_ref().map(|tool| msg!("describe-instead", tool = tool)));
    }
    if !behavior.needs.is_empty() {
        extras.push(msg!("describe-needs", tools = behavior.needs.join(language.list_separator())));
    }
    extras.extend(behavior.idempotency_key.as_ref().map(|key| msg!("describe-idempotency", key = key)));
    let check_with = behavior.timeout.as_ref().and_then(|timeout| timeout.check_with.as_ref());
    extras.extend(check_with.map(|check| msg!("describe-timeout", tool = &check.tool)));

    if extras.is_empty() {
        // A server's description goes out again to the letter.
        return if contract.imported.is_from(ToolForm::Mcp) { &parts.does } else { parts.does.trim() }.to_owned();
    }
    let sentences =
        std::iter::once(sentence(&parts.does, language)).chain(extras.iter().map(|extra| extra.text(language)));
    sentences.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(language.sentence_separator())
}

/// The contract's `input`, plus `offset` where Toolwright pages the result.
pub fn input_schema(contract: &Contract) -> Value {
    let mut schema = contract.input.clone();
    let pages = contract.output.page.as_ref().is_some_and(|page| page.size.is_some());
    let has_room = matches!(&schema["properties"], Value::Object(_) | Value::Null)
        && schema["properties"].get(OFFSET_INPUT).is_none();
    if pages && has_room {
        let description = msg!("describe-offset").text(contract.language());
        schema["properties"][OFFSET_INPUT] =
            json!({"type": "integer", "minimum": 0, "default": 0, "description": description});
    }
    schema
}
