//! Sends a call through the gates in order, and keeps the record.

mod backfill;
mod execute;
mod hooks;
mod permission;
mod post_hooks;
mod pre_hooks;
pub mod rehearsal;
mod risk;
mod rules;
mod sandbox;
mod schema;
mod transform;

use std::time::Instant;

use serde_json::Value;
use toolwright_formats::contract::{Outcome, Tool};
use toolwright_formats::msg;

use crate::passage::{Pass, Passage, Step, Stop};
use crate::{Call, Gate, GateRecord, GateStatus, Inputs, State, Surroundings, Trace};

type Check = fn(&mut Passage) -> Step;

/// The gates that a stop keeps a call from. Backfill follows whatever happens.
const GATES: [(Gate, Check); 8] = [
    (Gate::Schema, schema::run),
    (Gate::Rules, rules::run),
    (Gate::PreHooks, pre_hooks::run),
    (Gate::Permission, permission::run),
    (Gate::Sandbox, sandbox::run),
    (Gate::Execute, execute::run),
    (Gate::Transform, transform::run),
    (Gate::PostHooks, post_hooks::run),
];

/// `state` changes only if the call reaches a mock that answers with a result.
pub fn run(tool: &Tool, call: &Call, state: &mut State, surroundings: &Surroundings) -> Trace {
    let mut passage = Passage::new(tool, call, state, surroundings);
    let mut gates = Vec::with_capacity(GATES.len() + 1);
    let mut stopped: Option<(Gate, Box<Stop>)> = None;
    for (gate, check) in GATES {
        let began = Instant::now();
        if let Some((at, _)) = stopped {
            if gate == Gate::PostHooks && at == Gate::Execute {
                hooks::note_not_run(&mut passage, "PostToolUseFailure");
            }
            let skipped = Pass::skipped(msg!("chain-not-reached", gate = at.name()));
            gates.push(record(&mut passage, gate, began, skipped, None, None));
            continue;
        }
        let received = carried(&passage, gate);
        let pass = check(&mut passage).unwrap_or_else(|stop| {
            let pass =
                Pass { status: GateStatus::Stopped, reason: stop.reason.clone(), location: stop.location.clone() };
            stopped = Some((gate, stop));
            pass
        });
        let is_answer = gate == Gate::Execute && passage.result.is_some();
        let produced = Some(carried(&passage, gate)).filter(|produced| is_answer || *produced != received);
        gates.push(record(&mut passage, gate, began, pass, Some(received), produced));
    }

    let stop = stopped.map(|(_, stop)| stop);
    let began = Instant::now();
    let reply = backfill::run(&passage, stop.as_deref());
    gates.push(record(&mut passage, Gate::Backfill, began, reply.pass, Some(reply.body), Some(reply.text.as_str().into())));
    Trace {
        tool: tool.name().to_owned(),
        input: Inputs { original: call.input.clone(), executed: passage.backend_input(), observed: passage.input },
        outcome: stop.as_ref().map_or(Outcome::Ok, |stop| stop.outcome),
        result: passage.result.filter(|_| stop.is_none()).unwrap_or_default(),
        error: stop.and_then(|stop| stop.error),
        questions: passage.questions,
        model_sees: reply.text,
        tokens: reply.tokens,
        made_up: passage.made_up,
        provisional: passage.provisional,
        warnings: passage.warnings,
        stops_agent: passage.stops_agent,
        risk: passage.risk,
        gates,
    }
}

/// What the call has with it at `gate`.
fn carried(passage: &Passage, gate: Gate) -> Value {
    match &passage.result {
        Some(result) => result.clone(),
        None if matches!(gate, Gate::Sandbox | Gate::Execute) => passage.backend_input(),
        None => passage.input.clone(),
    }
}

fn record(
    passage: &mut Passage,
    gate: Gate,
    began: Instant,
    pass: Pass,
    received: Option<Value>,
    produced: Option<Value>,
) -> GateRecord {
    let Pass { status, reason, location } = pass;
    let simulated = matches!(gate, Gate::Permission | Gate::Execute);
    GateRecord {
        gate,
        status,
        reason,
        details: std::mem::take(&mut passage.details),
        location,
        simulated,
        received,
        produced,
        micros: (began.elapsed() + std::mem::take(&mut passage.waited)).as_micros() as u64,
    }
}
