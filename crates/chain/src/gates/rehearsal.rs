//! Parts of the chain on their own, for studying results without making a call.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::{Message, field};

use super::{backfill, risk, schema, transform};
use crate::mock::{self, Answer};
use crate::passage::Passage;
use crate::{Call, GateStatus, State, Surroundings, starter_input};

/// What the model gets for a backend's answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Delivery {
    pub text: String,
    pub tokens: usize,
    /// Why the text is an error and not the result.
    pub problem: Option<Message>,
}

/// Takes `result` through gates 7 and 9, as the answer to a call for the first page.
pub fn deliver(tool: &Tool, result: &Value, surroundings: &Surroundings) -> Delivery {
    let (call, mut state) = (Call::default(), State::default());
    let mut passage = Passage::new(tool, &call, &mut state, surroundings);
    passage.result = Some(result.clone());
    let may_read_only = tool.contract.behavior.read_only.or(true);
    let stop = risk::check_paging(&mut passage, may_read_only).and_then(|()| transform::run(&mut passage)).err();
    let reply = backfill::run(&mut passage, stop.as_deref());
    let cause = passage.details.into_iter().find(|detail| detail.status == GateStatus::Stopped);
    let problem = stop.map(|stop| cause.map_or(stop.reason, |detail| detail.message));
    Delivery { text: reply.text, tokens: reply.tokens, problem }
}

/// What each mock that has a result answers: to a sample call that meets its condition, or else
/// to any. One that cannot be worked out is left out.
pub fn mock_results(tool: &Tool, surroundings: &Surroundings) -> Vec<Value> {
    let contract = &tool.contract;
    let inputs = contract.samples.iter().map(|sample| sample.input.clone()).chain([starter_input(&contract.input)]);
    let calls: Vec<Call> = inputs.map(|input| Call { input, ..Call::default() }).collect();
    let answers = contract.run.mock.iter().enumerate().filter_map(|(index, mock)| {
        let answer = |call: &Call, condition: Option<&str>| {
            let mut state = State::default();
            let mut passage = Passage::new(tool, call, &mut state, surroundings);
            // For its defaults: an input that does not fit may still fill a template.
            schema::check_input(&mut passage).ok();
            let (scope, at) = (passage.scope(), field!["run", "mock", index]);
            passage.holds(&scope, condition, at.clone()).ok().filter(|holds| *holds)?;
            match mock::answer(&mut passage, &scope, mock, index + 1, &at).ok()? {
                Answer::Result { result, made_up: false, .. } => Some(result),
                _ => None,
            }
        };
        [mock.when.as_deref(), None].into_iter().find_map(|when| calls.iter().find_map(|call| answer(call, when)))
    });
    answers.collect()
}
