//! Times a mock call through all nine gates, for `docs/performance.md`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use toolwright_chain::{Call, State, Surroundings, run};
use toolwright_context::Tokenizer;
use toolwright_formats::config::Host;
use toolwright_formats::contract::{Outcome, Tool};
use toolwright_formats::settings::Settings;
use toolwright_formats::{Project, msg};

const CALLS: usize = 5000;
const WARM_UP: usize = 100;

fn main() {
    let root = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/airline"));
    let read_file =
        |path: &str| std::fs::read_to_string(root.join(path)).map_err(|_| msg!("io-not-found", path = path));
    let settings = json!({"permissions": {"allow": ["mcp__airline__*", "Bash(git *)"], "deny": ["Read(.env)"]}});
    let settings = vec![Settings::read(".claude/settings.json", settings.to_string())];
    let surroundings = Surroundings {
        project: &Project { name: "airline".to_owned(), settings, ..Project::default() },
        host: Host::ClaudeCode,
        tokenizer: Tokenizer::Claude,
        today: "2027-01-01",
        read_file: &read_file,
        root,
        home: None,
        trusted: true,
        environment: &std::env::vars().collect(),
        connections: &Arc::default(),
        agent_rules: &[],
    };
    for (name, input) in [
        ("hold_seat", json!({"flight": "TW101", "seat": "12C", "minutes": 60, "request_id": "r1"})),
        ("search_flights", json!({"origin": "SEA", "destination": "SFO", "date": "2027-05-14"})),
    ] {
        let path = format!("tools/{name}.tool.yaml");
        let tool = Tool::read(&path, read_file(&path).expect("the sample has it"));
        let mut times = Vec::from_iter((0..WARM_UP + CALLS).map(|_| time(&tool, &input, &surroundings)).skip(WARM_UP));
        times.sort();
        println!("{name}: median {} µs, p95 {} µs", times[CALLS / 2].as_micros(), times[CALLS * 95 / 100].as_micros());
    }
}

/// From a fresh state, so that no idempotency key answers, to the trace as JSON.
fn time(tool: &Tool, input: &Value, surroundings: &Surroundings) -> Duration {
    let call = Call { input: input.clone(), approve: Some(true), ..Call::default() };
    let began = Instant::now();
    let trace = run(tool, &call, &mut State::default(), surroundings);
    black_box(serde_json::to_string(&trace).expect("plain data"));
    assert_eq!(trace.outcome, Outcome::Ok, "{}", trace.model_sees);
    began.elapsed()
}
