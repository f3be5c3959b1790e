use serde_json::json;

use crate::desk::{Desk, each};

fn seat(seat: &str) -> String {
    json!({"flight": "TW101", "seat": seat, "request_id": "r1", "minutes": 60}).to_string()
}

#[test]
fn a_call_that_passes() {
    let run = Desk::sample("airline").json(0, &["simulate", "hold_seat", "--input", &seat("12C")]);
    assert_eq!((&run["outcome"], &run["result"]), (&json!("ok"), &json!({"hold_id": "H-r1", "seat": "12C"})));
    assert!(run["model_sees"].as_str().is_some_and(|text| text.contains("H-r1") && !text.contains("crew_note")));
    assert_eq!(["original", "executed", "observed"].map(|input| &run["input"][input]["minutes"]), [60, 30, 30]);
    assert_eq!(run["risk"], json!({"read_only": false, "destructive": false, "concurrency_safe": false}));
    let gates = "schema rules pre_hooks permission sandbox execute transform post_hooks backfill";
    assert_eq!(each(&run["gates"], "gate").join(" "), gates);
    assert!(each(&run["gates"], "reason").iter().all(|reason| reason.contains(' ')), "{run}");
}

#[test]
fn without_a_terminal_nobody_is_asked() {
    let (desk, front_row) = (Desk::sample("airline"), seat("1A"));
    let call = |more: &[&'static str]| [&["simulate", "hold_seat", "--input", &front_row], more].concat();
    let run = desk.json(1, &call(&[]));
    assert_eq!((&run["outcome"], &run["gates"][3]["status"]), (&json!("approval_needed"), &json!("stopped")));
    assert!(run["questions"][0].as_str().unwrap().contains("Front-row seats need a supervisor."));
    assert!(desk.text(1, &call(&[])).contains("--approve yes"));
    assert_eq!(desk.json(0, &call(&["--approve", "yes"]))["outcome"], "ok");
    assert_eq!(desk.json(1, &call(&["--mode", "dontAsk"]))["outcome"], "permission_denied");
}

#[test]
fn the_sample_denies_any_tool_that_cancels() {
    let desk = Desk::sample("airline");
    desk.text(0, &["new", "tool", "cancel_booking", "--template", "blank"]);
    let text = desk.text(1, &["simulate", "cancel_booking", "--approve", "yes"]);
    assert!(text.contains("Outcome: permission_denied") && text.contains(".claude/settings.json:12"), "{text}");
}

#[test]
fn a_call_that_cannot_be_made() {
    let desk = Desk::sample("airline");
    assert!(desk.refusal(&["simulate", "hold_seat", "--input", "{“seat”: 1}"]).contains("line 1, column 2"));
    assert!(desk.refusal(&["simulate", "book-a-trip"]).contains("is a skill"));
}
