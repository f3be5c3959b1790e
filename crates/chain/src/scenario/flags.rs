//! What is amiss with a sequence of calls, although each of them went ahead.

use serde_json::Value;
use toolwright_formats::contract::{Behavior, Outcome};
use toolwright_formats::{Message, Project, msg};
use toolwright_policy::Scope;

use crate::{Gate, PlayedCall, StateLists, dotted};

pub fn raise(calls: &mut [PlayedCall], project: &Project) {
    let mut flags = Vec::new();
    for (index, call) in calls.iter().enumerate() {
        let Some(tool) = project.tool(&call.trace.tool) else { continue };
        let behavior = &tool.contract.behavior;
        let is_met = |need: &&String| calls.iter().any(|other| succeeded(other, need) && ends_before(other, call));
        let unmet = behavior.needs.iter().filter(|need| was_executed(call) && !is_met(need));
        flags.extend(unmet.map(|need| (index, msg!("flag-needs", tool = tool.name(), need = need))));
        if call.trace.outcome == Outcome::OutcomeUnknown {
            flags.extend(left_unknown(calls, index, behavior));
        }
    }
    for (index, flag) in flags {
        calls[index].placement.flags.push(flag);
    }
}

fn was_executed(call: &PlayedCall) -> bool {
    call.trace.gates[Gate::Execute as usize].received.is_some()
}

fn succeeded(call: &PlayedCall, tool: &str) -> bool {
    call.trace.tool == tool && call.trace.outcome == Outcome::Ok
}

fn ends_before(earlier: &PlayedCall, later: &PlayedCall) -> bool {
    earlier.placement.start_micros + earlier.trace.micros() <= later.placement.start_micros
}

/// Only a check, or a retry with the same key, settles the call `index`. Gives the call to flag.
fn left_unknown(calls: &[PlayedCall], index: usize, behavior: &Behavior) -> Option<(usize, Message)> {
    let unknown = &calls[index];
    let check = behavior.timeout.as_ref().and_then(|timeout| timeout.check_with.as_ref());
    let scope = Scope::new(&unknown.trace.input.executed, &StateLists::new(), "");
    let wanted = check.and_then(|check| scope.render(&check.input.clone().into()).ok()).unwrap_or_default();
    let asks_about_it = |call: &PlayedCall| {
        wanted.as_object().into_iter().flatten().all(|(name, value)| call.trace.input.executed[name] == *value)
    };
    let check = check.map(|check| &check.tool);
    let key_of = |call: &PlayedCall| -> Option<Value> {
        dotted::get(&call.trace.input.executed, behavior.idempotency_key.as_ref()?).cloned()
    };
    for (place, later) in calls.iter().enumerate().skip(index + 1).filter(|(_, later)| ends_before(unknown, later)) {
        let is_retry = later.trace.tool == unknown.trace.tool && was_executed(later);
        let has_same_key = key_of(later).is_some_and(|key| Some(key) == key_of(unknown));
        if check.is_some_and(|check| succeeded(later, check) && asks_about_it(later)) || (is_retry && has_same_key) {
            return None;
        }
        if is_retry {
            return Some((place, msg!("flag-blind-retry", tool = &unknown.trace.tool)));
        }
    }
    Some((index, check.map_or_else(|| msg!("flag-unknowable"), |check| msg!("flag-unchecked", check = check))))
}
