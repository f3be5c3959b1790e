//! Against a server on the protocol's own SDK, which `npm ci` installs.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use toolwright_chain::Trace;
use toolwright_formats::contract::Outcome;

use crate::{Desk, approved, assert_has, english, hold_seat, live, seat, stopped, stored, tool};

const CREW: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/servers/crew.mjs");

fn desk(entry: Value) -> Desk {
    Desk::default().with_server(entry).with_variable("ROSTER", "r-12345678")
}

fn over_stdio(revision: &str) -> Desk {
    desk(json!({"command": "node", "args": [CREW, "stdio", revision], "env": {"CREW_TOKEN": "${ROSTER}"}}))
}

/// The server ends when the child is dropped, as that closes its input.
fn over_http(revision: &str) -> (Desk, Child) {
    let mut command = Command::new("node");
    let mut child =
        command.args([CREW, "http", revision]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let port = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = format!("http://127.0.0.1:{port}/mcp");
    (desk(json!({"type": "http", "url": url, "headers": {"Authorization": "${ROSTER}"}})), child)
}

fn call_within(desk: &mut Desk, name: &str, after: &str) -> Trace {
    let contract = json!({"behavior": {"timeout": {"after": after}}, "run": {"mcp": {"server": "crew", "tool": name}}});
    desk.run(&tool(contract), &live(json!({"seat": "座 12C"})))
}

fn call(desk: &mut Desk, name: &str) -> Trace {
    call_within(desk, name, "60s")
}

fn assert_converses(desk: &mut Desk) {
    assert_eq!(call(desk, "echo").result, json!({"input": {"seat": "座 12C"}, "call": 1}));
    assert_eq!(call(desk, "echo").result["call"], 2);
    assert!(desk.within(|surroundings| surroundings.server_tools("crew")).unwrap().contains(&"whoami".to_owned()));
    let known = call(desk, "whoami");
    assert_eq!(known.result, "You are ${ROSTER}");
    assert!(!stored(&known).contains("r-12345678"));
    let refused = call(desk, "refuse");
    assert_eq!(refused.outcome, Outcome::BusinessError);
    assert_has(&refused.model_sees, "The roster is locked");
    assert_eq!(call_within(desk, "hang", "300ms").outcome, Outcome::OutcomeUnknown);
    assert_eq!(call(desk, "echo").result["call"], 3);
}

#[test]
fn a_program_is_started_once_and_answers_in_either_revision() {
    for revision in ["any", "newest"] {
        assert_converses(&mut over_stdio(revision));
    }
}

#[test]
fn a_server_over_http_answers_in_either_revision() {
    for revision in ["any", "newest"] {
        let (mut desk, mut child) = over_http(revision);
        assert_converses(&mut desk);
        child.wait().unwrap();
    }
}

#[test]
fn a_crash_leaves_the_outcome_unknown_and_the_next_call_starts_the_server_anew() {
    let mut desk = over_stdio("any");
    assert_eq!(call(&mut desk, "crash").outcome, Outcome::OutcomeUnknown);
    assert_eq!(call(&mut desk, "echo").result["call"], 1);
}

#[test]
fn a_server_that_cannot_be_reached_says_why() {
    for (mut desk, cause) in [
        (Desk::default(), "no server “crew”"),
        (desk(json!({"command": "no-such-program"})), "no-such-program"),
        (
            desk(json!({"command": "sh", "args": ["-c", "echo 'roster.db is missing' >&2; exit 1"]})),
            "roster.db is missing",
        ),
    ] {
        let trace = call(&mut desk, "echo");
        assert_eq!(trace.outcome, Outcome::ExecutionFailed);
        assert_has(&english(&stopped(&trace).reason), cause);
    }
}

#[test]
fn a_servers_tool_can_be_a_hook() {
    let mut desk = over_stdio("any");
    let words = "{\"decision\": \"block\", \"reason\": \"${tool_input.seat} is for crew\"}";
    let hook = json!({"type": "mcp_tool", "server": "crew", "tool": "say", "input": {"words": words}});
    desk.settings = json!({"hooks": {"PreToolUse": [{"hooks": [hook]}]}});
    assert_has(&desk.run(&hold_seat(), &approved(seat("12C"))).model_sees, "12C is for crew");
}
