mod command;
mod desk;
mod execute;
mod faults;
mod hooks;
mod http;
mod invariants;
mod loopback;
mod mcp;
mod outcomes;
mod permission;
mod policies;
mod process;
mod sandbox;
mod scenarios;
mod transform;
mod validation;

use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, GateRecord, GateStatus, Trace};
use toolwright_formats::contract::Tool;
use toolwright_formats::{Language, Message};

use desk::Desk;

fn hold_seat() -> Tool {
    Tool::read("tools/hold_seat.tool.yaml", include_str!("hold_seat.tool.yaml").to_owned())
}

/// A contract with `parts`, and the least that it needs besides.
fn tool(parts: Value) -> Tool {
    let mut contract = json!({"name": "probe", "description": "Does a thing.", "input": {"type": "object"}});
    contract.as_object_mut().unwrap().extend(parts.as_object().unwrap().clone());
    Tool::read("tools/probe.tool.yaml", format!("{contract:#}"))
}

fn seat(seat: &str) -> Value {
    json!({"flight": "TW101", "seat": seat, "request_id": "r1"})
}

fn approved(input: Value) -> Call {
    Call { input, approve: Some(true), ..Call::default() }
}

fn live(input: Value) -> Call {
    Call { live: true, ..approved(input) }
}

/// A contract whose backend is the shell `script`.
fn script(script: &str, grants: Value) -> Tool {
    tool(json!({"run": {"command": {"argv": ["sh", "-c", script]}, "sandbox": grants}}))
}

fn call(tool: &Tool, input: Value) -> Trace {
    Desk::default().run(tool, &approved(input))
}

fn gate(trace: &Trace, gate: Gate) -> &GateRecord {
    trace.gates.iter().find(|record| record.gate == gate).unwrap()
}

fn stopped(trace: &Trace) -> &GateRecord {
    trace.gates.iter().find(|record| record.status == GateStatus::Stopped).expect("a gate stopped the call")
}

fn english(message: &Message) -> String {
    message.text(Language::English)
}

fn details(record: &GateRecord) -> String {
    record.details.iter().map(|detail| english(&detail.message)).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "“{words}” is not in: {text}");
}

/// All of it, as it is stored and exported.
fn stored(trace: &Trace) -> String {
    serde_json::to_string(trace).unwrap()
}
