use serde_json::json;

use crate::desk::{Desk, each, named};

#[test]
fn the_practice_samples_list_is_too_costly_until_it_is_trimmed() {
    let desk = Desk::sample("help-desk");
    let bloated = desk.json(0, &["results", "list_tickets"]);
    assert_eq!(each(&bloated["results"], "origin"), ["mock"]);
    assert_eq!(named(&bloated["fields"], "tickets")["items"], 30.0);
    assert!(desk.text(0, &["results", "list_tickets"]).contains("A read-only tool should return under"));

    desk.json(0, &["set", "list_tickets", "output.keep", r#"["tickets.ticket_id", "tickets.subject"]"#]);
    let average = &desk.json(0, &["results", "list_tickets"])["average"];
    let call = desk.json(0, &["simulate", "list_tickets", "--input", r#"{"queue": "a"}"#, "--approve", "yes"]);
    assert_eq!((&average["before"], &average["after"]), (&bloated["average"]["before"], &call["tokens"]));
    assert_eq!(average["over_limit"], json!(false));
}

#[test]
fn files_are_measured_and_not_kept() {
    let desk = Desk::sample("airline");
    desk.write("good.jsonl", "{\"flights\": []}\n{\"flights\": [{\"flight\": \"TW1\"}]}\n");
    desk.write("misfit.txt", "No flights today.");
    desk.write("cut.json", "{\n\"flights\": [");
    let lab = desk.json(1, &["results", "search_flights", "good.jsonl", "misfit.txt"]);
    assert_eq!(each(&lab["results"], "origin"), ["file"; 3]);
    assert!(lab["results"][1]["problem"].is_null() && lab["results"][2]["problem"].is_string());
    assert_eq!(each(&desk.json(0, &["results", "search_flights"])["results"], "origin"), ["mock"]);
    assert!(desk.refusal(&["results", "search_flights", "cut.json"]).contains("line 2"));
    assert!(desk.refusal(&["results", "search_flights", "gone.json"]).contains("gone.json"));
}
