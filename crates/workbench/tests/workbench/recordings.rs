use serde_json::Value;
use toolwright_workbench::api::{Change, RunFilter};
use toolwright_workbench::model::{Call, Fault, FieldPath, Gate, Outcome};

use crate::support::*;

const SCENARIO: &str = "tools/twice.scenario.yaml";
const STEPS: &str = "steps:\n  - call: get_fare # first\n    expect: ok\n  - subagent: finder\n    tools: [get_fare]\n    steps: [{call: get_fare}]\n";

fn bench() -> Bench {
    Bench::with(&[(TOOL, &format!("{TOOL_TEXT}run: {{mock: [{{result: {{fare: 120}}}}]}}\n")), (SCENARIO, STEPS)])
}

#[test]
fn the_log_filters_by_outcome_and_counts_each_tools_stops() {
    let bench = bench();
    let played = bench.play_scenario(SCENARIO, false, None).unwrap();
    let failed = bench.simulate(TOOL, &Call { fault: Some(Fault::BackendError), ..approved() }, None).unwrap();
    let bench = bench.restart(|_| ());
    assert_eq!((played.passed, &bench.recording(played.id).unwrap()), (Some(true), &played));

    let log = bench.run_log(&RunFilter { outcome: Some(failed.trace.outcome), tool: None }).unwrap();
    assert_eq!((log.matching, &log.recordings[0].outcomes[..]), (1, &[Outcome::ExecutionFailed][..]));
    let fare = log.tools.iter().find(|stats| stats.tool == "get_fare").unwrap();
    assert_eq!((fare.calls, fare.ok, &fare.stops[..]), (3, 2, &[0, 0, 0, 0, 0, 1, 0, 0, 0][..]));
    assert_eq!(fare.average_tokens, Some(played.calls[0].trace.tokens));
    bench.clear_recordings().unwrap();
    assert_eq!(bench.run_log(&RunFilter::default()).unwrap().matching, 0);
}

#[test]
fn running_again_after_an_edit_shows_what_changed() {
    let bench = bench();
    let before = bench.play_scenario(SCENARIO, false, None).unwrap();
    let changes = |after: i64| {
        let calls = bench.compare_recordings(before.id, after).unwrap().into_iter();
        calls.map(|call| (call.changed_gates.contains(&Gate::PreHooks), call.model_sees.is_some())).collect::<Vec<_>>()
    };
    assert_eq!(changes(bench.run_again(before.id).unwrap().id), [(false, false); 3]);
    bench.apply(TOOL, Change::Text { text: format!("{TOOL_TEXT}policies: [{{then: block}}]\n") });
    let after = bench.run_again(before.id).unwrap();
    assert_eq!((after.repeats, after.passed), (Some(before.id), Some(false)));
    assert_eq!(changes(after.id), [(true, true), (false, false), (true, true)]);
}

#[test]
fn a_recording_is_exported_whole_as_json() {
    let bench = bench();
    let id = bench.play_scenario(SCENARIO, false, None).unwrap().id;
    bench.export_recording(id, bench.file("../run.json").to_str().unwrap()).unwrap();
    let exported: Value = serde_json::from_str(&bench.read("../run.json")).unwrap();
    let last = &exported["recording"]["calls"][2];
    assert_eq!((&exported["format"], &last["placement"]["agents"][0]["name"]), (&1.into(), &"finder".into()));
    assert_eq!(last["trace"]["gates"][3]["reason"], "Approved by the user.");
}

#[test]
fn renaming_a_tool_renames_it_in_scenarios() {
    let bench = bench();
    bench.rename(TOOL, "quote_fare").unwrap();
    assert_eq!(bench.read(SCENARIO), STEPS.replace("get_fare", "quote_fare"));
}

#[test]
fn a_steps_new_id_reaches_the_steps_that_use_it() {
    let steps = |id: &str, source: &str| {
        format!(
            "steps:\n  - id: {id}\n    call: get_fare\n  - id: ab\n    call: get_fare\n  - call: get_fare\n    input:\n      x: '{{{{ {source}.result }}}} {{{{ steps.ab.result }}}}'\n"
        )
    };
    let bench = bench();
    bench.apply(SCENARIO, Change::Text { text: steps("a", "steps.a") });
    let named = |id: &str| Change::StepId { at: FieldPath::default().join("steps").join(0), id: id.into() };
    assert_eq!(bench.apply(SCENARIO, named("报价")).text, steps("报价", "steps[\"报价\"]"));
    let document = bench.apply(SCENARIO, named("first"));
    assert_eq!(document.text.replace('"', "'"), steps("first", "steps.first"));
    assert_eq!(bench.change(SCENARIO, document.epoch, &named("ab")).unwrap_err().code, "scenario-id-in-use");
}
