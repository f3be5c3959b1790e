use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, GateStatus};
use toolwright_formats::contract::{Fault, Outcome};

use crate::{Desk, approved, call, details, english, gate, hold_seat, seat, stopped, tool};

fn timing_out(input: Value) -> Call {
    Call { fault: Some(Fault::Timeout), ..approved(input) }
}

#[test]
fn a_good_call_passes_and_the_model_gets_only_what_is_kept() {
    use GateStatus::{Passed, Skipped};
    let mut desk = Desk::default();
    let trace = desk.run(&hold_seat(), &approved(seat("12C")));
    assert_eq!((trace.outcome, trace.model_sees.as_str()), (Outcome::Ok, r#"{"hold_id":"H-r1","seat":"12C"}"#));
    let statuses: Vec<_> = trace.gates.iter().map(|record| record.status).collect();
    assert_eq!(statuses, [Passed, Passed, Passed, Passed, Skipped, Passed, Passed, Skipped, Passed]);
    assert_eq!(gate(&trace, Gate::Execute).location.as_ref().unwrap().line, 48);
    assert_eq!(gate(&trace, Gate::Transform).received.as_ref(), desk.state.lists["holds"].first());
    assert_eq!(desk.state.lists["holds"][0]["crew_note"], "internal");
}

#[test]
fn an_error_tells_the_model_what_to_do_and_leaves_the_key_free() {
    let mut desk = Desk::default();
    let trace = desk.run(&hold_seat(), &approved(seat("2B")));
    assert_eq!((trace.outcome, trace.error.as_deref()), (Outcome::BusinessError, Some("SEAT_TAKEN")));
    assert_eq!(
        trace.model_sees,
        "Error SEAT_TAKEN: The seat is taken. Next: Offer another seat. Retry only with a changed input."
    );
    assert_eq!(desk.run(&hold_seat(), &approved(seat("12C"))).outcome, Outcome::Ok);
    assert_eq!(call(&tool(json!({"run": {"mock": [{"error": "GONE"}]}})), json!({})).model_sees, "Error GONE.");
}

#[test]
fn a_repeated_key_replays_or_is_refused() {
    let mut desk = Desk::default();
    let first = desk.run(&hold_seat(), &approved(seat("12C")));
    let again =
        desk.run(&hold_seat(), &approved(json!({"request_id": "r1", "minutes": 15, "seat": "12C", "flight": "TW101"})));
    assert_eq!(again.model_sees, first.model_sees);
    assert!(english(&gate(&again, Gate::Execute).reason).contains("nothing happens twice"));
    let other = desk.run(&hold_seat(), &approved(seat("14A")));
    assert_eq!(other.outcome, Outcome::BusinessError);
    assert!(other.model_sees.contains("request_id \"r1\" was already used"));
    assert_eq!(desk.recorded(), 1);
}

#[test]
fn a_write_that_times_out_has_happened_and_can_be_retried() {
    for (call, seat_held) in [(timing_out(seat("12C")), "12C"), (approved(seat("9F")), "9F")] {
        let mut desk = Desk::default();
        let trace = desk.run(&hold_seat(), &call);
        assert_eq!((trace.outcome, &trace.result, desk.recorded()), (Outcome::OutcomeUnknown, &Value::Null, 1));
        assert!(trace.model_sees.contains(r#"call get_hold_status with {"request_id":"r1"}"#), "{}", trace.model_sees);
        let retry = desk.run(&hold_seat(), &approved(call.input));
        assert_eq!((&retry.result["seat"], desk.recorded()), (&json!(seat_held), 1));
    }
}

#[test]
fn only_a_call_that_reads_simply_times_out() {
    let tool =
        tool(json!({"behavior": {"read_only": "input.dry_run", "timeout": "2s"}, "run": {"mock": [{"delay": "2s"}]}}));
    let outcome = |call: &Call| Desk::default().run(&tool, call).outcome;
    assert_eq!(outcome(&approved(json!({"dry_run": true}))), Outcome::Ok);
    assert_eq!(outcome(&timing_out(json!({"dry_run": true}))), Outcome::TimedOut);
    assert_eq!(outcome(&timing_out(json!({"dry_run": false}))), Outcome::OutcomeUnknown);
}

#[test]
fn mocks_read_and_remove_what_others_recorded() {
    let list = tool(json!({"run": {"mock": [{"result": "{{ state.holds | map(attribute='seat') | list }}"}]}}));
    let removing = |remove: Value| tool(json!({"run": {"mock": [{"result": {}, "remove": remove}]}}));
    let mut desk = Desk::default();
    assert_eq!(desk.run(&list, &approved(json!({}))).result, json!([]));
    for seat in ["3A", "4A", "5A"] {
        desk.run(&hold_seat(), &approved(json!({"flight": "TW101", "seat": seat, "request_id": seat})));
    }
    desk.run(&removing(json!("holds")), &approved(json!({"unrelated": 1})));
    desk.run(&removing(json!("holds")), &approved(json!({"hold_id": "H-3A", "unrelated": 1})));
    desk.run(
        &removing(json!({"from": "holds", "where": {"seat": "{{ input.which }}"}})),
        &approved(json!({"which": "5A"})),
    );
    desk.run(&removing(json!({"from": "holds", "where": {"seat": "4A", "paid": true}})), &approved(json!({})));
    assert_eq!(desk.run(&list, &approved(json!({}))).result, json!(["4A"]));
}

#[test]
fn a_result_file_is_data_from_inside_the_project() {
    let from = |name: &str| call(&tool(json!({"run": {"mock": [{"result_file": name}]}})), json!({}));
    assert_eq!(from("../data/./map.json").result, json!({"rows": "{{ 30 }}"}));
    for (name, words) in [
        ("gone.json", "tools/gone.json"),
        ("broken.json", "not valid JSON at line 2"),
        ("../../data/map.json", "outside the project"),
        ("/data/map.json", "outside the project"),
    ] {
        let trace = from(name);
        assert_eq!(trace.outcome, Outcome::ExecutionFailed);
        assert!(details(stopped(&trace)).contains(words), "{name}");
    }
}

#[test]
fn with_no_mock_the_answer_is_made_up_and_marked() {
    let item = json!({"properties": {
        "code": {"type": "string", "pattern": "^TW"},
        "day": {"type": "string", "format": "date"},
        "cabin": {"enum": ["economy"]},
        "price": {"type": "number", "minimum": 49.5},
    }});
    let schema = json!({"properties": {"flights": {"type": "array", "items": item}}});
    let trace = call(&tool(json!({"output": {"schema": schema}, "run": {"http": {"url": "unused"}}})), json!({}));
    assert_eq!(
        trace.result,
        json!({"flights": [{"code": "example code", "day": "2030-01-30", "cabin": "economy", "price": 49.5}]})
    );
    assert!(trace.made_up && trace.model_sees.ends_with("made-up example, not real data."));
    assert!(details(gate(&trace, Gate::Sandbox)).contains("http backend runs only in a live call"));
}
