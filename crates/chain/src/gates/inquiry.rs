//! Puts a call of any tool to the policies and to gate 4, and runs nothing.

use toolwright_formats::contract::Outcome;
use toolwright_formats::hooks::HookEvent;
use toolwright_formats::msg;
use toolwright_policy::permission::Decision;

use super::judgement::judge;
use super::{policies, risk, rules, schema};
use crate::built_in::{find_tool, stand_in};
use crate::passage::Passage;
use crate::{Call, GateDetail, GateStatus, PermissionAnswer, State, Surroundings, hooks};

pub fn permission(name: &str, call: &Call, surroundings: &Surroundings) -> PermissionAnswer {
    let known = find_tool(surroundings.project, name);
    let (tool, mut state) = (known.clone().unwrap_or_else(|| stand_in(name).into()), State::default());
    let mut passage = Passage::new(&tool, call, &mut state, surroundings);
    // The rules have an answer for an input that is still being typed, too.
    let checked = schema::check_input(&mut passage).and_then(|()| rules::run(&mut passage));
    let stop = checked.and_then(|_| policies::apply(&mut passage)).err();
    risk::estimate(&mut passage);
    let mut judgement = judge(&passage);
    match stop {
        Some(stop) if stop.outcome != Outcome::HookBlocked => {
            let cause = passage.details.iter().find(|detail| detail.status == GateStatus::Stopped);
            let message = msg!("chain-never-judged", cause = cause.map_or(stop.reason, |cause| cause.message.clone()));
            judgement.details.push(GateDetail { message, status: GateStatus::Skipped, location: stop.location });
        }
        Some(block) if judgement.decision != Decision::Deny => {
            (judgement.decision, judgement.rule) = (Decision::Deny, None);
            judgement.grounds = vec![(block.reason, block.location)];
        }
        _ => {}
    }
    let on_asking = (judgement.decision == Decision::Ask).then_some(HookEvent::PermissionRequest);
    let hooks = [HookEvent::PreToolUse].into_iter().chain(on_asking).flat_map(|event| hooks::matching(&passage, event));
    let hooks = hooks.map(|hook| GateDetail {
        message: msg!("chain-hook-would-run", hook = hooks::name(&hook)),
        status: GateStatus::Skipped,
        location: Some(hooks::location(&hook)),
    });
    let (reason, location) = judgement.grounds.swap_remove(0);
    PermissionAnswer {
        tool: passage.host_name.clone(),
        decision: judgement.decision,
        rule: judgement.rule,
        reason,
        location,
        mode: passage.mode(),
        parts: judgement.parts,
        details: judgement.details,
        hooks: hooks.collect(),
        risk: known.map(|_| passage.risk),
    }
}
