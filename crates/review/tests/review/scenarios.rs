use std::sync::Arc;

use toolwright_formats::Project;
use toolwright_formats::scenario::Scenario;

use crate::tool_craft::tool;
use crate::{NONE, review, summary};

fn findings(steps: &str) -> Vec<String> {
    let tools = vec![Arc::new(tool("quote", "Quotes a fare.", "{type: object}", ""))];
    let scenario = Scenario::read("tools/trip.scenario.yaml", format!("steps: [{steps}]"));
    summary(&review(&Project { tools, ..Project::default() }).scenario(&scenario))
}

#[test]
fn a_step_names_what_exists() {
    assert_eq!(findings("{call: quote}, {call: Bash}, {subagent: a, tools: [quote, Read]}"), NONE);
    for (step, field) in [("call: quot", "call"), ("load_skill: a", "load_skill"), ("subagent: a, tools: [b]", "tools")]
    {
        assert_eq!(findings(&format!("{{{step}}}")), [format!("1 scenario-missing-item steps.0.{field}")]);
    }
}

#[test]
fn a_step_reads_only_a_call_before_it() {
    let (first, reader) = ("{id: a, call: quote}", "{call: quote, input: {x: '{{ steps.a.result }}'}}");
    assert_eq!(findings(&format!("{{parallel: [{first}]}}, {reader}")), NONE);
    assert_eq!(findings(&format!("{reader}, {first}")), ["1 scenario-unknown-step steps.0.input.x"]);
    assert_eq!(
        findings(&format!("{{parallel: [{first}, {reader}]}}")),
        ["1 scenario-unknown-step steps.0.parallel.1.input.x"]
    );
}

#[test]
fn a_subagents_rules_are_reviewed_like_any_others() {
    assert_eq!(
        findings("{subagent: a, permissions: {deny: [quote]}}"),
        ["1 permission-never-matches steps.0.permissions.deny.0"]
    );
}
