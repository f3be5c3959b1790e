//! Real programs in the real sandbox.

use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, Remedy, Trace, built_in, script_call};
use toolwright_formats::contract::Outcome;

use crate::loopback::Server;
use crate::{Desk, assert_has, english, live, script, stopped, stored};

fn run(desk: &mut Desk, line: &str, grants: Value) -> Trace {
    desk.run(&script(line, grants), &live(json!({})))
}

#[track_caller]
fn assert_confined(trace: &Trace, sign: &str) {
    assert_eq!((trace.outcome, stopped(trace).gate), (Outcome::SandboxFailed, Gate::Sandbox), "{}", stored(trace));
    assert_has(&english(&stopped(trace).reason), sign);
}

#[test]
fn a_write_outside_the_scratch_folder_fails_until_it_is_granted() {
    let mut desk = Desk::default();
    desk.write("out/old", "");
    desk.write("../../beside/old", "");
    assert_eq!(run(&mut desk, "echo a > $TMPDIR/a && cat $TMPDIR/a", json!({})).result, "a");
    for (folder, sign) in [("out", "stopped a write"), ("../../beside", "which the sandbox hides")] {
        let real = desk.root().join(folder).canonicalize().unwrap();
        let (line, file) = (format!("echo a > {}/new", real.display()), format!("{folder}/new"));
        assert_confined(&run(&mut desk, &line, json!({})), sign);
        assert_eq!(desk.read(&file), None);
        assert_eq!(run(&mut desk, &line, json!({"write": [folder]})).outcome, Outcome::Ok);
        assert_eq!(desk.read(&file).as_deref(), Some("a\n"));
    }
}

#[test]
fn the_home_folder_is_hidden_until_it_is_granted_and_the_project_in_it_is_not() {
    let mut desk = Desk::default();
    desk.write("fares.txt", "public");
    desk.write("../diary.txt", "private");
    assert_eq!(run(&mut desk, "cat fares.txt", json!({})).result, "public");
    assert_eq!(run(&mut desk, "ls ..", json!({})).result, "airline");
    let line = format!("cat {}/diary.txt", desk.home().display());
    assert_confined(&run(&mut desk, &line, json!({})), "diary.txt, which the sandbox hides");
    assert_confined(&run(&mut desk, "cat ~/diary.txt", json!({})), "diary.txt, which the sandbox hides");
    assert_eq!(run(&mut desk, &line, json!({"read": ["~/diary.txt"]})).result, "private");
}

#[test]
fn a_connection_fails_until_the_network_is_granted() {
    let (mut desk, server) = (Desk::default(), Server::answering(200, "pong"));
    let talk = format!("exec 3<>/dev/tcp/127.0.0.1/{} && printf \"GET /\\r\\n\\r\\n\" >&3 && tail -1 <&3", server.port);
    let line = format!("bash -c '{talk}'");
    assert_confined(&run(&mut desk, &line, json!({})), "stopped a network connection");
    assert!(server.requests().is_empty());
    assert_eq!(run(&mut desk, &line, json!({"network": true})).result, "pong");
}

#[test]
fn only_granted_variables_are_passed_on_and_their_values_are_not_shown() {
    let mut desk = Desk::default().with_variable("FARE_TOKEN", "t-12345678");
    let line = "echo \"<$FARE_TOKEN> $(printenv CARGO_MANIFEST_DIR)\"";
    assert_eq!(run(&mut desk, line, json!({})).result, "<>");
    let trace = run(&mut desk, line, json!({"env": ["FARE_TOKEN"]}));
    assert_eq!(trace.result, "<${FARE_TOKEN}>");
    assert!(!stored(&trace).contains("t-12345678"));
}

#[test]
fn a_programs_own_failure_is_not_blamed_on_the_sandbox() {
    for line in ["cat missing.txt", "echo 'No such fare' >&2; exit 1"] {
        let trace = run(&mut Desk::default(), line, json!({}));
        assert_eq!((trace.outcome, stopped(&trace).gate), (Outcome::ExecutionFailed, Gate::Execute), "{line}");
    }
}

#[test]
fn a_program_that_was_hindered_and_carried_on_is_a_warning() {
    let trace = run(&mut Desk::default(), "touch log; echo done", json!({}));
    assert_eq!(trace.result, "done");
    assert_has(&english(&trace.warnings[0]), "may not have done all of its work");
}

#[test]
fn with_no_sandbox_nothing_runs_unless_the_user_chooses() {
    let mut desk = Desk::default().with_variable("PATH", "/nowhere");
    let tool = crate::tool(json!({"run": {"command": {"argv": ["/bin/sh", "-c", "echo a > made"]}}}));
    let refused = desk.run(&tool, &live(json!({})));
    assert_confined(&refused, "is not installed");
    assert_eq!((refused.remedy, desk.read("made")), (Some(Remedy::RunUnsandboxed), None));
    let chosen = desk.run(&tool, &Call { unsandboxed: true, ..live(json!({})) });
    assert_eq!((chosen.outcome, chosen.warnings.len(), desk.read("made").is_some()), (Outcome::Ok, 1, true));
}

#[test]
fn nothing_runs_in_a_folder_that_is_not_trusted() {
    let mut desk = Desk { trusted: false, ..Desk::default() };
    let trace = run(&mut desk, "touch made", json!({"write": ["."]}));
    assert_confined(&trace, "not trusted");
    assert_eq!((trace.remedy, trace.live, desk.read("made")), (Some(Remedy::Trust), false, None));
}

#[test]
fn a_skills_script_runs_confined_and_its_arguments_stay_text() {
    let mut desk = Desk::default().with_skill("");
    desk.write(".claude/skills/booking/say.sh", "printf '%s|' \"$@\"; touch \"$(dirname \"$0\")/made\" || true");
    let call = desk.within(|around| script_call(&around.project.skills[0], "say.sh", "'a b' $(id) ;", around));
    let trace = desk.run(&built_in("Bash").unwrap(), &Call { approve: Some(true), ..call.unwrap() });
    assert_eq!((&trace.result, desk.read(".claude/skills/booking/made")), (&json!("a b|$(id)|;|"), None));
}
