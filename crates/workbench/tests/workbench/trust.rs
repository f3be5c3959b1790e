use serde_json::json;
use toolwright_workbench::api::Change;
use toolwright_workbench::model::{Call, Decision, HookEvent, Outcome};

use crate::support::*;

const SCRIPT: &str = "scripts/guard.sh";

fn guarded() -> Bench {
    let hook = json!({"type": "command", "command": "sh \"$CLAUDE_PROJECT_DIR\"/scripts/guard.sh"});
    let settings = json!({"hooks": {"PreToolUse": [{"hooks": [hook]}]}}).to_string();
    Bench::with(&[(TOOL, TOOL_TEXT), (SETTINGS, &settings), (SCRIPT, "touch ran; exit 2")])
}

fn hook_runs(bench: &Bench) -> bool {
    let trace = bench.simulate(TOOL, &approved(), None).unwrap().trace;
    let ran = std::fs::remove_file(bench.file("ran")).is_ok();
    assert_eq!((trace.outcome == Outcome::HookBlocked, trace.provisional), (ran, !ran));
    ran
}

#[test]
fn a_hook_runs_only_while_the_folder_is_trusted() {
    let bench = guarded();
    assert!(!hook_runs(&bench));
    assert_eq!(bench.trust().unwrap().runnables[0].files, [SCRIPT]);
    bench.trust_all();
    let bench = bench.restart(|_| ());
    assert!(hook_runs(&bench));
    bench.distrust_folder().unwrap();
    assert!(!hook_runs(&bench));
}

#[test]
fn a_change_from_outside_to_anything_that_runs_ends_the_trust() {
    let executor = "name: other\ndescription: Runs.\ninput: {type: object}\nrun: {command: {argv: [ls]}}\n";
    for (path, text) in [
        (SCRIPT, "touch ran; exit 2 # changed"),
        (".mcp.json", r#"{"mcpServers": {"crew": {"command": "crew"}}}"#),
        ("tools/other.tool.yaml", executor),
    ] {
        let bench = guarded();
        bench.trust_all();
        let seen = bench.trust().unwrap().digest;
        bench.write(path, text);
        let trust = bench.trust().unwrap();
        assert_eq!((trust.trusted, trust.was_trusted, hook_runs(&bench)), (false, true, false), "{path}");
        assert_eq!(trust.runnables.iter().filter(|entry| !entry.trusted).count(), 1, "{path}");
        assert_eq!(bench.trust_folder(&seen).unwrap_err().code, "trust-out-of-date");
    }
}

#[test]
fn a_save_in_the_window_keeps_the_trust_and_does_not_give_it() {
    for is_trusted in [true, false] {
        let bench = guarded();
        if is_trusted {
            bench.trust_all();
        }
        let hook = json!({"type": "command", "command": "true"});
        bench
            .apply(SETTINGS, Change::Hook { event: HookEvent::PostToolUse, matcher: "*".into(), hook, replaces: None });
        bench.save(SETTINGS).unwrap();
        assert_eq!(hook_runs(&bench), is_trusted);
    }
}

#[test]
fn a_live_result_saved_as_a_mock_answers_the_same_input_and_stays_data() {
    let contract = json!({
        "name": "get_fare",
        "description": "Gets a fare.",
        "input": {"type": "object", "required": ["note"], "properties": {"note": {"type": "string"}}},
        "run": {"command": {"argv": ["echo", "{{ input.note }}"]}},
    });
    let bench = Bench::with(&[(TOOL, &format!("{contract:#}"))]);
    bench.trust_all();
    let run = |note: &str, live| {
        bench.simulate(TOOL, &Call { input: json!({"note": note}), live, ..approved() }, None).unwrap()
    };
    let real = run("{{ 6 * 7 }}", true);
    bench.apply(TOOL, Change::AddMock { run: real.id });
    let mocked = run("{{ 6 * 7 }}", false);
    assert_eq!((&real.trace.result, &mocked.trace.result), (&json!("{{ 6 * 7 }}"), &real.trace.result));
    assert!(run("other", false).trace.made_up);
    let epoch = bench.document(TOOL).unwrap().epoch;
    assert_eq!(bench.change(TOOL, epoch, &Change::AddMock { run: mocked.id }).unwrap_err().code, "mock-no-live-answer");
}

#[test]
fn saving_a_file_does_not_trust_what_somebody_else_put_in_it() {
    let bench = guarded();
    bench.trust_all();
    bench.write(SETTINGS, bench.read(SETTINGS).replace("sh ", "bash "));
    assert!(!bench.trust().unwrap().trusted);
    bench.apply(
        SETTINGS,
        Change::Rule { decision: Decision::Allow, tool: "Read".into(), specifier: None, replaces: None },
    );
    bench.save(SETTINGS).unwrap();
    assert!(!hook_runs(&bench));
}

#[test]
fn answering_a_question_does_not_run_the_hooks_before_it_again() {
    let bench = guarded();
    bench.write(
        SCRIPT,
        r#"echo >> runs; echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": "Gold"}}'"#,
    );
    bench.trust_all();
    let ask = || bench.simulate(TOOL, &Call { approve: None, ..approved() }, None).unwrap().id;
    ask();
    let answered = bench.simulate(TOOL, &approved(), Some(ask())).unwrap();
    assert_eq!((bench.read("runs").len(), answered.trace.model_sees.contains("Gold")), (2, true));
    bench.simulate(TOOL, &approved(), None).unwrap();
    assert_eq!(bench.read("runs").len(), 3);
}
