use serde_json::json;
use toolwright_workbench::api::Change;
use toolwright_workbench::model::{Call, Outcome};

use crate::support::*;

#[test]
fn a_call_uses_the_draft_and_its_run_is_kept_once_answered() {
    let bench = Bench::usual();
    bench.apply(TOOL, Change::Text { text: format!("{TOOL_TEXT}run: {{mock: [{{result: {{fare: 120}}}}]}}\n") });
    let call = Call { input: json!({}), ..Call::default() };
    let asked = bench.simulate(TOOL, &call, None).unwrap();
    assert_eq!(asked.trace.outcome, Outcome::ApprovalNeeded);
    let run = bench.simulate(TOOL, &Call { approve: Some(true), ..call }, Some(asked.id)).unwrap();
    assert_eq!(run.trace.result, json!({"fare": 120}));

    let bench = bench.restart(|_| ());
    assert_eq!(bench.runs(Some(TOOL)).unwrap().iter().map(|run| run.id).collect::<Vec<_>>(), [run.id]);
    assert_eq!(bench.run(run.id).unwrap(), run);
}

#[test]
fn a_saved_sample_ends_as_it_expects() {
    let bench = Bench::usual();
    for approve in [None, Some(true), Some(false)] {
        let call = Call { input: json!({"from": "北京: PEK"}), approve, ..Call::default() };
        let expect = Some(bench.simulate(TOOL, &call, None).unwrap().trace.outcome);
        let sample =
            tool_view(bench.apply(TOOL, Change::AddSample { name: "One".into(), call, expect })).samples.pop().unwrap();
        assert_eq!(Some(bench.simulate(TOOL, &sample.call, None).unwrap().trace.outcome), sample.expect);
    }
}
