//! Every outcome, from a real program and a real hook, with no mock and no injected fault.

use serde_json::json;
use toolwright_chain::{Call, Gate, GateStatus};
use toolwright_formats::contract::Outcome;

use crate::{Desk, live, tool};

const BACKEND: &str = "case $0 in full) exit 3;; crash) exit 1;; write) touch made;; page) echo '<p>';; \
    look|book) sleep 600;; *) echo '{}';; esac";

#[test]
fn each_outcome_comes_about_for_real_at_its_gate() {
    let hook = json!({"type": "command", "command": "! grep -q '\"act\":\"spy\"' || exit 2"});
    let mut desk = Desk { settings: json!({"hooks": {"PreToolUse": [{"hooks": [hook]}]}}), ..Desk::default() };
    for (_, outcome) in Outcome::NAMES {
        let (act, approve, gate) = match outcome {
            Outcome::Ok => ("fine", Some(true), None),
            Outcome::SchemaInvalid => ("", Some(true), Some(Gate::Schema)),
            Outcome::RuleFailed => ("cheat", Some(true), Some(Gate::Rules)),
            Outcome::ContractError => ("divide", Some(true), Some(Gate::Rules)),
            Outcome::HookBlocked => ("spy", Some(true), Some(Gate::PreHooks)),
            Outcome::PermissionDenied => ("fine", Some(false), Some(Gate::Permission)),
            Outcome::ApprovalNeeded => ("fine", None, Some(Gate::Permission)),
            Outcome::SandboxFailed => ("write", Some(true), Some(Gate::Sandbox)),
            Outcome::BusinessError => ("full", Some(true), Some(Gate::Execute)),
            Outcome::ExecutionFailed => ("crash", Some(true), Some(Gate::Execute)),
            Outcome::TimedOut => ("look", Some(true), Some(Gate::Execute)),
            Outcome::OutcomeUnknown => ("book", Some(true), Some(Gate::Execute)),
            Outcome::TransformFailed => ("page", Some(true), Some(Gate::Transform)),
        };
        let after = if ["look", "book"].contains(&act) { "200ms" } else { "60s" };
        let tool = tool(json!({
            "input": {"required": ["act"], "properties": {"act": {"type": "string", "minLength": 1}}},
            "rules": [{"check": "input.act != 'cheat'"}, {"check": "input.act != 'divide' or input.act / 2"}],
            "output": {"schema": {"type": "object"}},
            "errors": {"FULL": {"message": "It is full."}},
            "behavior": {"read_only": "input.act == 'look'", "timeout": {"after": after}},
            "run": {"command": {"argv": ["sh", "-c", BACKEND, "{{ input.act }}"], "errors": {"3": "FULL"}}},
        }));
        let trace = desk.run(&tool, &Call { approve, ..live(json!({"act": act})) });
        let stopped = trace.gates.iter().find(|record| record.status == GateStatus::Stopped);
        assert_eq!((trace.outcome, stopped.map(|record| record.gate)), (*outcome, gate), "{}", trace.model_sees);
    }
}
