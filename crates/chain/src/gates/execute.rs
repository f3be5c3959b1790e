//! Gate 6: a mock answers in the backend's place. Time is virtual: nothing here waits.

use std::time::Duration;

use serde_json::Value;
use toolwright_formats::contract::{Fault, Outcome};
use toolwright_formats::{FieldPath, Message, field, msg};
use toolwright_policy::Scope;

use crate::GateStatus;
use crate::mock::{self, Answer};
use crate::passage::{Pass, Passage, Step, Stop};

pub fn run(passage: &mut Passage) -> Step {
    let scope = passage.scope();
    let reply = mock::reply(passage, &scope)?;
    // Worked out before any effect, so that a mistake in the contract leaves the state alone.
    let timeout = match timeout_cause(passage, reply.delay, &reply.at) {
        Some((cause, at)) => Some(time_out(passage, &scope, cause, at)?),
        None => None,
    };
    match reply.answer {
        Answer::Error(stop) => Err(timeout.unwrap_or(stop)),
        Answer::Result { result, made_up, reason, effects } => {
            // A backend carries on after its caller has stopped waiting.
            effects.apply(passage, &result, made_up);
            if let Some(stop) = timeout {
                return Err(stop);
            }
            if made_up {
                passage.notes.push(passage.say([msg!("tell-made-up")]));
            }
            (passage.result, passage.made_up) = (Some(result), made_up);
            Ok(Pass::because(reason, passage.at(reply.at)))
        }
    }
}

fn timeout_cause(passage: &mut Passage, delay: Option<Duration>, mock: &FieldPath) -> Option<(Message, FieldPath)> {
    if passage.call.fault == Some(Fault::Timeout) {
        return Some((msg!("chain-timeout-fault"), field!["behavior", "timeout"]));
    }
    let (delay, at) = (delay?, mock.join("delay"));
    let limit = passage.contract.behavior.timeout.as_ref().and_then(|timeout| timeout.after);
    if let Some(limit) = limit.filter(|limit| delay > *limit) {
        return Some((msg!("chain-timeout-delay", delay = format!("{delay:?}"), limit = format!("{limit:?}")), at));
    }
    passage.detail(GateStatus::Passed, msg!("chain-delay", delay = format!("{delay:?}")), at);
    None
}

fn time_out(passage: &mut Passage, scope: &Scope, cause: Message, at: FieldPath) -> Step<Box<Stop>> {
    passage.detail(GateStatus::Stopped, cause, at.clone());
    if passage.risk.read_only {
        let told = passage.say([msg!("tell-timed-out")]);
        return Ok(Stop::new(Outcome::TimedOut, msg!("chain-timed-out"), passage.at(at), told));
    }
    let behavior = &passage.contract.behavior;
    let check_with = behavior.timeout.as_ref().and_then(|timeout| timeout.check_with.as_ref());
    let (reason, advice) = match check_with {
        Some(check) => {
            let input = Value::Object(check.input.clone());
            let input = passage.render(scope, &input, field!["behavior", "timeout", "check_with", "input"])?;
            (
                msg!("chain-outcome-unknown-check", tool = &check.tool),
                msg!("tell-check-with", tool = &check.tool, input = input.to_string()),
            )
        }
        None => (msg!("chain-outcome-unknown"), msg!("tell-check-first")),
    };
    let same_key = mock::idempotency_key(passage).map(|(name, _)| msg!("tell-same-key", key = name));
    let told = passage.say([msg!("tell-outcome-unknown"), advice].into_iter().chain(same_key));
    Ok(Stop::new(Outcome::OutcomeUnknown, reason, passage.at(at), told))
}
