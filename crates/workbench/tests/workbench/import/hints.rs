use serde_json::json;
use toolwright_workbench::api::Change;
use toolwright_workbench::model::{Call, Fault, Mode, Outcome};

use super::{english, text};
use crate::support::{Bench, approved, tool_view};

const PATH: &str = "tools/pasted/look.tool.yaml";

fn import(bench: &Bench, hints: serde_json::Value) -> String {
    let tool = json!({"name": "look", "inputSchema": {"type": "object"}, "annotations": hints});
    english(&bench.import_all(&text(&tool)).0.items[0].notes)
}

fn settle(bench: &Bench, is_confirmed: bool) {
    let hint = tool_view(bench.document(PATH).unwrap()).hint.unwrap();
    bench.apply(PATH, Change::Edits { edits: if is_confirmed { hint.confirm } else { hint.reject } });
    bench.save(PATH).unwrap();
}

/// Unasked, in plan mode and after a timeout; and whether it runs beside others.
fn treatment(bench: &Bench) -> ([Outcome; 3], bool) {
    let unasked = Call { approve: None, ..approved() };
    let calls = [
        unasked.clone(),
        Call { mode: Some(Mode::Plan), ..unasked },
        Call { fault: Some(Fault::Timeout), ..approved() },
    ];
    (calls.map(|call| bench.try_call("look", &call).outcome), bench.try_call("look", &approved()).risk.concurrency_safe)
}

#[test]
fn a_hint_loosens_nothing_until_it_is_confirmed_and_falls_when_it_is_withdrawn() {
    for host in ["anthropic", "openai", "gemini", "codex"] {
        let bench = Bench::with(&[("toolwright.yaml", &format!("host: {host}\n"))]);
        let hints = json!({"readOnlyHint": true, "destructiveHint": false, "openWorldHint": false});
        import(&bench, hints.clone());
        let as_write = ([Outcome::ApprovalNeeded, Outcome::PermissionDenied, Outcome::OutcomeUnknown], false);
        assert_eq!(treatment(&bench), as_write, "{host}");

        settle(&bench, true);
        assert_eq!(treatment(&bench), ([Outcome::Ok, Outcome::Ok, Outcome::TimedOut], true), "{host}");
        assert_eq!(tool_view(bench.document(PATH).unwrap()).hint, None);
        assert_eq!(bench.as_mcp("look")["annotations"], hints);

        assert!(import(&bench, json!({"readOnlyHint": false})).contains("unsafe again"));
        assert_eq!(treatment(&bench), as_write, "{host}");
    }
}

#[test]
fn the_users_own_word_is_exported_in_place_of_a_hint() {
    let bench = Bench::with(&[]);
    import(&bench, json!({"readOnlyHint": true, "destructiveHint": false}));
    settle(&bench, false);
    assert!(bench.try_call("look", &approved()).risk.destructive);
    settle(&bench, false);
    assert_eq!(bench.as_mcp("look")["annotations"], json!({"readOnlyHint": false, "destructiveHint": true}));
}
