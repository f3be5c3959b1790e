//! A contract for its form, its cost and its simulator.

use std::collections::BTreeMap;

use serde_json::Value;
use toolwright_chain::Call;
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::schema::{SchemaView, properties};
use toolwright_formats::contract::{Contract, Flag, MockAnswer, Tool, infer_schema};
use toolwright_formats::{field, mention};
use toolwright_policy::builder::{Condition, Purpose, Template, field_choices, state_lists};

use crate::api::{Cost, HintView, ResultField, SampleCall, ToolView, Usage};
use crate::session::Session;

impl Session {
    pub(super) fn tool_view(&self, tool: &Tool, used_by: Vec<Usage>) -> ToolView {
        let (viewer, contract) = (self.viewer(), &tool.contract);
        let definition = ToolDefinition::new(contract);
        let (seen, saved) = (
            viewer.tool(tool),
            self.saved.tools.iter().find(|saved| saved.path == tool.path).map(|saved| viewer.tool(saved)),
        );
        let samples = contract.samples.iter().map(|sample| SampleCall {
            name: sample.name.clone(),
            call: Call::of_sample(sample),
            expect: sample.expect.as_ref().and_then(|expect| expect.outcome),
        });
        ToolView {
            data: tool.document.data.clone(),
            editable: tool.is_editable,
            input: SchemaView::new(&contract.input, field!["input"]),
            call_input: SchemaView::new(&definition.input_schema, field!["input"]),
            output: contract.output.schema.as_ref().map(|schema| SchemaView::new(schema, field!["output", "schema"])),
            conditions: conditions(contract),
            templates: templates(&tool.document.data),
            fields: field_choices(&contract.input),
            state_lists: state_lists(&self.drafted),
            result_fields: self.result_fields(tool),
            samples: samples.collect(),
            hint: contract.unconfirmed_hint().map(|claim| HintView {
                claim,
                confirm: claim.edits(true),
                reject: claim.edits(false),
            }),
            servers: self.drafted.servers.by_name.keys().cloned().collect(),
            starter_input: toolwright_chain::starter_input(&definition.input_schema),
            model_name: viewer.tool_name(&definition.name),
            at_start: (seen.start != seen.loaded || seen.deferred).then(|| {
                Cost::new(seen.start, seen.start_tokens, saved.as_ref().map(|saved| saved.start_tokens), None)
            }),
            loaded: Cost::new(
                seen.loaded,
                seen.tokens,
                saved.map(|saved| saved.tokens),
                Some(self.drafted.config.budgets.tool),
            ),
            model_description: definition.description.clone(),
            used_by,
        }
    }

    pub(crate) fn result_fields(&self, tool: &Tool) -> Vec<ResultField> {
        let mut fields = Vec::new();
        self.answer_schemas(tool).iter().for_each(|schema| add_fields(schema, "", &mut fields));
        fields
    }

    /// What is known of the backend's answer: `output.schema`, and the shape of each mock's result.
    pub(super) fn answer_schemas(&self, tool: &Tool) -> Vec<Value> {
        let mocked = tool.contract.run.mock.iter().filter_map(|mock| match &mock.answer {
            MockAnswer::Result(result) => Some(infer_schema(result)),
            MockAnswer::ResultFile(file) => {
                let text = self.folder.read_text(&tool.path_of(file)).ok()??;
                toolwright_formats::contract::parse_pasted_json(&text).ok().map(|result| infer_schema(&result))
            }
            MockAnswer::MadeUp | MockAnswer::Error(_) => None,
        });
        tool.contract.output.schema.clone().into_iter().chain(mocked).collect()
    }
}

pub(super) fn templates(data: &Value) -> BTreeMap<String, Template> {
    mention::strings(data).filter_map(|(_, text)| Some((text.to_owned(), Template::parse(text)?))).collect()
}

/// Keeps each field next to the others of its parent.
fn add_fields(schema: &Value, prefix: &str, fields: &mut Vec<ResultField>) {
    if let Some(items) = schema.get("items") {
        return add_fields(items, prefix, fields);
    }
    for (name, property) in properties(schema) {
        let path = format!("{prefix}{name}");
        if !fields.iter().any(|field| field.path == path) {
            let is_family = |field: &ResultField| format!("{}.", field.path).starts_with(prefix);
            let place = fields.iter().rposition(is_family).map_or(fields.len(), |last| last + 1);
            fields.insert(place, ResultField { path: path.clone(), is_list: property["type"] == "array" });
        }
        add_fields(property, &format!("{path}."), fields);
    }
}

fn conditions(contract: &Contract) -> BTreeMap<String, Condition> {
    let behavior = &contract.behavior;
    let flags = [
        ("read_only", &behavior.read_only),
        ("destructive", &behavior.destructive),
        ("concurrency_safe", &behavior.concurrency_safe),
    ];
    let flags = flags.into_iter().map(|(name, flag)| {
        let condition = match flag {
            Flag::Fixed(value) => Condition::Fixed { value: *value },
            Flag::When(source) => Condition::parse_for(source, Purpose::When),
        };
        (format!("behavior.{name}"), condition)
    });
    let rules =
        contract.rules.iter().enumerate().map(|(index, rule)| (format!("rules.{index}.check"), Some(&rule.check)));
    let policies = contract
        .policies
        .iter()
        .enumerate()
        .map(|(index, policy)| (format!("policies.{index}.when"), policy.when.as_ref()));
    let mocks = contract
        .run
        .mock
        .iter()
        .enumerate()
        .map(|(index, mock)| (format!("run.mock.{index}.when"), mock.when.as_ref()));
    let parse = |purpose| {
        move |(at, source): (String, Option<&String>)| {
            Some((at, Condition::parse_for(source.filter(|source| !source.is_empty())?, purpose)))
        }
    };
    flags
        .chain(rules.filter_map(parse(Purpose::Rule)))
        .chain(policies.chain(mocks).filter_map(parse(Purpose::When)))
        .collect()
}
