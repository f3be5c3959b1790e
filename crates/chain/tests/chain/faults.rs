use serde_json::json;
use toolwright_chain::Call;
use toolwright_formats::contract::{Fault, Outcome};

use crate::{Desk, approved, assert_has, english, hold_seat, seat, tool};

#[test]
fn each_fault_has_its_outcome_and_its_effect() {
    for (fault, outcome, holds) in [
        (Fault::Timeout, Outcome::OutcomeUnknown, 1),
        (Fault::TimeoutBeforeEffect, Outcome::OutcomeUnknown, 0),
        (Fault::BackendError, Outcome::ExecutionFailed, 0),
        (Fault::MalformedResult, Outcome::TransformFailed, 1),
        (Fault::HugeResult, Outcome::Ok, 1),
        (Fault::UserRefuses, Outcome::PermissionDenied, 0),
    ] {
        let mut desk = Desk { settings: json!({"permissions": {"allow": ["mcp__airline"]}}), ..Desk::default() };
        let trace = desk.run(&hold_seat(), &Call { fault: Some(fault), ..approved(seat("12C")) });
        assert_eq!((trace.outcome, desk.recorded()), (outcome, holds), "{fault:?}");
        assert!(trace.tokens <= 1500, "{fault:?}");
    }
}

#[test]
fn the_model_cannot_tell_the_two_timeouts_apart_and_is_told_how_to_check() {
    let [after, before] = [Fault::Timeout, Fault::TimeoutBeforeEffect]
        .map(|fault| Desk::default().run(&hold_seat(), &Call { fault: Some(fault), ..approved(seat("12C")) }));
    assert_eq!(after.model_sees, before.model_sees);
    assert_has(&after.model_sees, "get_hold_status with {\"request_id\":\"r1\"}");
    assert!(after.micros() >= 5_000_000 && before.micros() >= 5_000_000);
}

#[test]
fn a_contract_with_no_schema_or_cap_is_warned_of_what_gets_through() {
    let tool = tool(json!({"run": {"mock": [{"result": {"seats": ["12A", "12C"]}}]}}));
    for (fault, warning) in [(Fault::MalformedResult, "no output schema"), (Fault::HugeResult, "token cap")] {
        let trace = Desk::default().run(&tool, &Call { fault: Some(fault), ..approved(json!({})) });
        assert_eq!(trace.outcome, Outcome::Ok);
        assert_has(&english(&trace.warnings[0]), warning);
    }
}
