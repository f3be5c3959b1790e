//! Contracts as the tool definitions of Anthropic's, OpenAI's and Gemini's APIs. `docs/export.md` lists the rules.

mod conditions;
mod gemini;
mod log;
pub(crate) mod merging;
mod names;
mod references;
mod root;
mod strict;
mod subset;
pub(crate) mod typing;

use std::collections::HashMap;

use serde_json::{Map, Value, json};
use toolwright_context::ToolDefinition;
use toolwright_formats::config::exports::ExportFormat;
use toolwright_formats::contract::schema::properties;
use toolwright_formats::contract::{Contract, Loading, ToolForm};
use toolwright_formats::msg;

use crate::adaptation::Adaptation;
use log::Log;
pub use root::is_object_like;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provider {
    Anthropic,
    OpenAi,
    OpenAiStrict,
    Gemini,
}

pub struct Adapted {
    pub definition: Value,
    pub adaptations: Vec<Adaptation>,
}

impl Provider {
    pub fn of(format: ExportFormat) -> Option<Self> {
        match format {
            ExportFormat::Anthropic => Some(Self::Anthropic),
            ExportFormat::OpenAi => Some(Self::OpenAi),
            ExportFormat::OpenAiStrict => Some(Self::OpenAiStrict),
            ExportFormat::Gemini => Some(Self::Gemini),
            _ => None,
        }
    }

    /// The key that a request holds the definitions under.
    pub fn list_key(self) -> &'static str {
        if self == Self::Gemini { "functionDeclarations" } else { "tools" }
    }

    /// In the order of `contracts`, whose names must stay apart.
    pub fn adapt(self, contracts: &[&Contract]) -> Vec<Adapted> {
        let renamed = names::of_tools(self).renamed(contracts.iter().map(|contract| contract.name.as_str()));
        contracts.iter().map(|contract| self.adapt_one(contract, &renamed)).collect()
    }

    fn adapt_one(self, contract: &Contract, renamed: &HashMap<String, String>) -> Adapted {
        let mut log = Log::new(contract.language());
        if let Some(name) = renamed.get(&contract.name) {
            log.add(Adaptation::changed(msg!("adapt-tool-name", from = &contract.name, to = name)));
        }
        let ToolDefinition { name, description, input_schema, .. } =
            ToolDefinition::new(&with_names(contract, renamed));
        let whole = root::as_object(input_schema, names::of_parameters(self), &mut log);
        let mut kept = contract.imported.fields_for(self.form());
        // A tool that came in strict goes out strict.
        let was_strict = self == Self::OpenAi && kept.get("strict") == Some(&true.into());
        let (schema, is_strict) = if was_strict { Self::OpenAiStrict } else { self }.narrowed(whole, &mut log);
        let mut function = Map::from_iter([("name".to_owned(), name.into())]);
        let description = Some(log.tool_description(&description)).filter(|text| !text.is_empty());
        function.extend(description.map(|text| ("description".to_owned(), text.into())));
        if self != Self::Gemini || properties(&schema).next().is_some() {
            function.insert(if self == Self::Anthropic { "input_schema" } else { "parameters" }.into(), schema);
        }
        if is_strict || was_strict {
            kept.insert("strict".into(), is_strict.into());
        }
        if self == Self::Anthropic && contract.load == Some(Loading::Search) {
            function.insert("defer_loading".into(), true.into());
            log.add(Adaptation::note(msg!("adapt-deferred")));
        }
        kept.retain(|key, _| !function.contains_key(key));
        function.extend(kept);
        let definition = match self.form() {
            ToolForm::OpenAi => json!({"type": "function", "function": function}),
            _ => function.into(),
        };
        let mut adaptations = log.finish();
        adaptations.extend(without_a_place(contract, self.form()));
        Adapted { definition, adaptations }
    }

    fn form(self) -> ToolForm {
        match self {
            Self::Anthropic => ToolForm::Anthropic,
            Self::OpenAi | Self::OpenAiStrict => ToolForm::OpenAi,
            Self::Gemini => ToolForm::Gemini,
        }
    }

    /// The schema in the provider's part of JSON Schema, and whether it is fit for strict mode.
    fn narrowed(self, mut schema: Value, log: &mut Log) -> (Value, bool) {
        match self {
            Self::Anthropic => (schema, false),
            Self::Gemini => {
                if root::has_only_free_names(&schema) {
                    log.add(Adaptation::warning(msg!("adapt-free-names")));
                }
                (subset::narrowed(&schema, &gemini::Gemini, log), false)
            }
            Self::OpenAi => {
                // A list that does not say what it holds is refused.
                references::each_schema(&mut schema, &mut |inner| {
                    if typing::types(inner).contains(&"array") {
                        inner.entry("items").or_insert_with(|| json!({}));
                    }
                });
                (schema, false)
            }
            Self::OpenAiStrict => {
                let mut attempt = log.clone();
                let mut narrowed = subset::narrowed(&schema, &strict::Strict, &mut attempt);
                let free_names = root::has_only_free_names(&schema).then(|| msg!("adapt-free-names-not-strict"));
                if let Some(obstacle) = free_names.or_else(|| strict::excess(&mut narrowed)) {
                    log.add(Adaptation::warning(obstacle));
                    return Self::OpenAi.narrowed(schema, log);
                }
                *log = attempt;
                (narrowed, true)
            }
        }
    }
}

/// So that a description sends the model to tools by the names that it is given.
fn with_names(contract: &Contract, renamed: &HashMap<String, String>) -> Contract {
    let mut contract = contract.clone();
    let Contract { name, description, behavior, .. } = &mut contract;
    let others = description.not_for.iter_mut().filter_map(|case| case.instead.as_mut());
    let check = behavior.timeout.as_mut().and_then(|timeout| Some(&mut timeout.check_with.as_mut()?.tool));
    for name in others.chain(&mut behavior.needs).chain(check).chain([name]) {
        if let Some(new) = renamed.get(name) {
            name.clone_from(new);
        }
    }
    contract
}

/// The parts of a contract that the provider's definition has no room for.
fn without_a_place(contract: &Contract, form: ToolForm) -> impl Iterator<Item = Adaptation> {
    let checks = contract.rules.len() + contract.policies.len();
    let others = ToolForm::NAMES.iter().filter(|(_, other)| *other != form);
    let foreign =
        Vec::from_iter(others.flat_map(|(_, other)| contract.imported.fields_for(*other)).map(|(key, _)| key));
    let is_destructive = !contract.behavior.read_only.or(false) && contract.behavior.destructive.or(true);
    let adaptations = [
        (checks > 0).then(|| Adaptation::lost(msg!("adapt-no-checks", count = checks))),
        is_destructive.then(|| Adaptation::lost(msg!("adapt-no-hints"))),
        (!foreign.is_empty()).then(|| Adaptation::note(msg!("adapt-no-imported", fields = foreign.join(", ")))),
        contract.output.schema.is_some().then(|| Adaptation::note(msg!("adapt-no-output"))),
    ];
    adaptations.into_iter().flatten()
}
