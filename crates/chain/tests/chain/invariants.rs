//! What holds for any run of calls, whatever the settings.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, GateStatus, Trace};
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::contract::{Fault, Mode, Outcome};

use crate::{Desk, gate, hold_seat};

fn call() -> impl Strategy<Value = Call> {
    let input = (
        select(vec!["TW101", "TW101", "TW101", "TW000"]),
        select(vec!["12C", "14A", "1A", "2B", "9F", "13A", "{{ 1 }}"]),
        select(vec![json!(15), json!(20), json!(45), json!(99), json!(0), json!("long")]),
        select(vec!["r1", "r2", "{% r3"]),
    );
    let circumstances = (
        option::weighted(0.8, prop::bool::weighted(0.8)),
        option::of(select(Mode::NAMES)),
        option::weighted(0.3, select(Fault::NAMES)),
    );
    (input, circumstances).prop_map(|((flight, seat, minutes, request_id), (approve, mode, fault))| Call {
        input: json!({"flight": flight, "seat": seat, "minutes": minutes, "request_id": request_id}),
        approve,
        mode: mode.map(|(_, mode)| mode),
        fault: fault.map(|(_, fault)| fault),
        ..Call::default()
    })
}

fn settings() -> impl Strategy<Value = Value> {
    let hook = option::weighted(0.3, select(vec!["exit 2", "exit 1", r#"echo '{"decision": "approve"}'"#]));
    (select(vec!["allow", "ask", "deny", "none"]), hook).prop_map(|(list, hook)| {
        let hooks = Vec::from_iter(hook.map(|line| json!({"type": "command", "command": line})));
        json!({"permissions": {list: ["mcp__airline"]}, "hooks": {"PreToolUse": [{"hooks": hooks}]}})
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nothing_runs_after_a_stop(calls in vec(call(), 1..6), settings in settings(), (_, host) in select(Host::NAMES)) {
        let (tool, is_blocked) = (hold_seat(), settings.to_string().contains("exit 2"));
        let mut desk = Desk { settings, host, ..Desk::default() };
        for call in calls {
            let before = desk.state.lists.clone();
            let trace = desk.run(&tool, &call);
            prop_assert!(trace.gates.iter().map(|record| record.gate).eq(Gate::NAMES.iter().map(|(_, gate)| *gate)));
            prop_assert_eq!(gate(&trace, Gate::Backfill).status, GateStatus::Passed);
            prop_assert_eq!(trace.tokens, Tokenizer::O200k.count(&trace.model_sees));
            prop_assert_eq!(&trace.input.original, &call.input);
            prop_assert!(!trace.model_sees.is_empty() && !trace.model_sees.contains("internal"));

            let stop = trace.gates.iter().position(|record| record.status == GateStatus::Stopped);
            prop_assert_eq!(stop.is_none(), trace.outcome == Outcome::Ok);
            for record in &trace.gates[stop.map_or(8, |stop| stop + 1)..8] {
                prop_assert_eq!((record.status, &record.received), (GateStatus::Skipped, &None));
            }

            let input = &call.input;
            let is_valid = !["13A", "{{ 1 }}"].contains(&input["seat"].as_str().unwrap())
                && input["minutes"].as_u64().is_some_and(|minutes| minutes > 0)
                && input["flight"] != "TW000";
            prop_assert_eq!(gate(&trace, Gate::Permission).received.is_some(), is_valid && !is_blocked);
            prop_assert!(is_valid || trace.questions.is_empty());
            if gate(&trace, Gate::Execute).received.is_some() {
                prop_assert!(trace.questions.is_empty() || call.approve == Some(true));
                prop_assert!(input["seat"] != "1A" || !trace.questions.is_empty());
                prop_assert!(trace.input.executed["minutes"].as_u64() <= Some(30));
            } else {
                prop_assert_eq!(&desk.state.lists, &before);
            }

            let stored: Trace = serde_json::from_value(serde_json::to_value(&trace).unwrap()).unwrap();
            prop_assert_eq!(stored, trace);
        }
    }
}
