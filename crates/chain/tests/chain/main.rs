mod execute;
mod invariants;
mod permission;
mod policies;
mod process;
mod transform;
mod validation;

use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, GateRecord, GateStatus, State, Surroundings, Trace, run};
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::contract::Tool;
use toolwright_formats::settings::Settings;
use toolwright_formats::{Language, Message, Project};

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

/// A project named `airline`, and its mocks' state.
#[derive(Default)]
struct Desk {
    settings: Value,
    host: Host,
    state: State,
}

impl Desk {
    fn run(&mut self, tool: &Tool, call: &Call) -> Trace {
        let settings = vec![Settings::read(".claude/settings.json", format!("{:#}", self.settings))];
        let project = Project { name: "airline".to_owned(), settings, ..Project::default() };
        let read_file = |path: &str| match path {
            "data/map.json" => Ok("\u{feff}{\"rows\": \"{{ 30 }}\"}".to_owned()),
            "tools/broken.json" => Ok("{\n  rows".to_owned()),
            _ => Err(toolwright_formats::msg!("field-missing", field = path)),
        };
        let surroundings = Surroundings {
            project: &project,
            host: self.host,
            tokenizer: Tokenizer::O200k,
            today: "2030-01-30",
            read_file: &read_file,
            root: std::path::Path::new("/airline"),
            home: None,
            trusted: false,
        };
        let trace = run(tool, call, &mut self.state, &surroundings);
        assert_worded(&trace);
        trace
    }

    fn recorded(&self) -> usize {
        self.state.lists.values().map(Vec::len).sum()
    }
}

fn call(tool: &Tool, input: Value) -> Trace {
    Desk::default().run(tool, &approved(input))
}

/// Every message of every trace in these tests exists in both languages, with the arguments it needs.
fn assert_worded(trace: &Trace) {
    let details = trace.gates.iter().flat_map(|gate| &gate.details).map(|detail| &detail.message);
    for message in trace.gates.iter().map(|gate| &gate.reason).chain(details).chain(&trace.questions) {
        assert_ne!(message.text(Language::English), message.code);
        assert_ne!(message.text(Language::Chinese), message.code);
    }
    assert!(!trace.model_sees.contains("tell-"), "{}", trace.model_sees);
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
