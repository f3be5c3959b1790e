//! A scenario for its form, and what a form needs to call any tool.

use std::collections::BTreeMap;

use serde_json::Value;
use toolwright_chain::{find_tool, starter_input};
use toolwright_context::input_schema;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::SchemaView;
use toolwright_formats::scenario::{CallStep, Scenario, Step};
use toolwright_formats::{Message, field, msg};
use toolwright_policy::builder::{FieldChoice, state_lists, step_choices};

use super::tool::templates;
use crate::Workbench;
use crate::api::{CallForm, ScenarioView};
use crate::session::Session;

impl Workbench {
    pub fn call_form(&self, tool: &str) -> Result<CallForm, Message> {
        self.in_session(|session| {
            let tool = find_tool(&session.drafted, tool).ok_or_else(|| msg!("scenario-no-tool", name = tool))?;
            Ok(session.call_form(&tool))
        })
    }
}

impl Session {
    fn call_form(&self, tool: &Tool) -> CallForm {
        let input = input_schema(&tool.contract);
        let fields = self.result_fields(tool).into_iter().map(|field| field.path);
        CallForm {
            input: SchemaView::new(&input, field!["input"]),
            starter_input: starter_input(&input),
            errors: tool.contract.errors.keys().cloned().collect(),
            result_fields: fields.filter(|path| is_kept(tool, path)).collect(),
            has_executor: tool.contract.run.executor.is_some(),
        }
    }

    pub(super) fn scenario_view(&self, scenario: &Scenario) -> ScenarioView {
        let steps = scenario.all_steps();
        let calls = || steps.iter().filter_map(|step| step.call());
        let form = |call: &CallStep| Some((call.tool.clone(), self.call_form(&*find_tool(&self.drafted, &call.tool)?)));
        let offered: BTreeMap<_, _> = calls().map(|call| ((&call.id, &call.tool), self.offered_by(call))).collect();
        let fields = |step: &&Step| {
            // Of two calls with one id, the later is meant.
            let earlier = scenario.calls_before(&step.at);
            let is_meant = |(place, (_, call)): &(usize, &(_, &CallStep))| {
                !earlier[place + 1..].iter().any(|(_, later)| later.id == call.id)
            };
            let choices = earlier
                .iter()
                .enumerate()
                .filter(is_meant)
                .flat_map(|(_, (_, call))| offered[&(&call.id, &call.tool)].clone());
            (step.at.to_string(), choices.collect())
        };
        ScenarioView {
            data: scenario.document.data.clone(),
            editable: scenario.is_editable,
            name: scenario.name.clone(),
            tools: calls().filter_map(form).collect(),
            fields: steps.iter().filter(|step| step.call().is_some()).map(fields).collect(),
            templates: templates(&scenario.document.data),
            state_lists: state_lists(&self.drafted),
        }
    }

    /// What later steps can take from `call`: what the model gets, and what it sent.
    fn offered_by(&self, call: &CallStep) -> Vec<FieldChoice> {
        let Some(tool) = find_tool(&self.drafted, &call.tool) else { return Vec::new() };
        let results = self.answer_schemas(&tool).into_iter().flat_map(|schema| {
            step_choices(&call.id, &Value::Null, &schema).into_iter().filter(|choice| {
                let path = choice.label.strip_prefix(&format!("{}.result.", call.id));
                path.is_some_and(|path| is_kept(&tool, &path.replace(".0.", ".")))
            })
        });
        let mut choices: Vec<FieldChoice> = Vec::new();
        for choice in results.chain(step_choices(&call.id, &tool.contract.input, &Value::Null)) {
            if !choices.iter().any(|known| known.field == choice.field) {
                choices.push(choice);
            }
        }
        choices
    }
}

/// Whether the result's field `path`, or a part of it, reaches the model.
fn is_kept(tool: &Tool, path: &str) -> bool {
    let is_within = |inner: &str, outer: &str| format!("{inner}.").starts_with(&format!("{outer}."));
    let keep = &tool.contract.output.keep;
    keep.is_empty() || keep.iter().any(|kept| is_within(path, kept) || is_within(kept, path))
}
