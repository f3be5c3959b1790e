use serde_json::{Value, json};
use toolwright_chain::Gate;
use toolwright_formats::contract::{Outcome, Tool};

use crate::{call, english, gate, hold_seat, stopped, tool};

fn refund(policies: Value) -> Tool {
    tool(json!({
        "input": {"properties": {"amount": {"type": "integer"}}},
        "rules": [{"check": "input.amount > 0"}],
        "policies": policies,
    }))
}

#[test]
fn a_rewrite_is_executed_and_the_model_is_told() {
    let trace = call(&hold_seat(), json!({"flight": "TW101", "seat": "12C", "minutes": 45, "request_id": "r1"}));
    assert_eq!((&trace.input.original["minutes"], &trace.input.executed["minutes"]), (&json!(45), &json!(30)));
    assert_eq!(
        trace.model_sees,
        "{\"hold_id\":\"H-r1\",\"seat\":\"12C\"}\nNote: a policy changed minutes from 45 to 30."
    );
    assert_eq!(gate(&trace, Gate::PreHooks).produced, Some(trace.input.executed.clone()));
}

#[test]
fn sets_run_once_and_in_order() {
    let tool = refund(json!([
        {"when": "input.amount > 100", "set": {"amount": 1}},
        {"set": {"amount": "{{ input.amount * 10 }}", "audit.by": "policy", "coupon": null}},
        {"when": "input.amount == 500", "set": {"large": true}},
    ]));
    let trace = call(&tool, json!({"amount": 50, "coupon": "X"}));
    assert_eq!(trace.input.executed, json!({"amount": 500, "audit": {"by": "policy"}, "large": true}));
}

#[test]
fn ask_and_block_are_judged_on_the_rewritten_input() {
    let block = json!({"when": "input.amount > 500", "then": "block", "reason": "Refunds over 500 need a manager"});
    let raised = call(&refund(json!([block, {"set": {"amount": 900}}])), json!({"amount": 1}));
    assert_eq!(raised.outcome, Outcome::HookBlocked);
    assert_eq!(english(&stopped(&raised).reason), "Blocked: Refunds over 500 need a manager.");
    assert_eq!(call(&refund(json!([block, {"set": {"amount": 5}}])), json!({"amount": 900})).outcome, Outcome::Ok);
}

#[test]
fn a_policy_that_rewrites_and_asks_does_both() {
    let tool = refund(json!([{"when": "input.amount > 500", "set": {"amount": 500}, "then": "ask"}]));
    let trace = call(&tool, json!({"amount": 900}));
    assert_eq!(english(&trace.questions[0]), "Needs approval: policy 1 applies to this call.");
}

#[test]
fn a_rewritten_input_is_checked_again() {
    for (amount, outcome) in [(json!("lots"), Outcome::SchemaInvalid), (json!(-1), Outcome::RuleFailed)] {
        let trace = call(&refund(json!([{"set": {"amount": amount}}])), json!({"amount": 1}));
        assert_eq!((trace.outcome, stopped(&trace).gate), (outcome, Gate::PreHooks));
        assert!(trace.model_sees.contains("a policy changed amount from 1"));
    }
}

#[test]
fn a_block_wins_over_an_ask() {
    let trace = call(&hold_seat(), json!({"flight": "TW000", "seat": "1A", "request_id": "r1"}));
    assert_eq!((trace.outcome, trace.questions.len()), (Outcome::HookBlocked, 0));
    assert_eq!(
        trace.model_sees,
        "A policy blocked this call, and it was not run. Reason: TW000 is a charter. Do not try to get around this."
    );
}
