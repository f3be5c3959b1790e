use serde_json::{Value, json};
use toolwright_chain::Trace;
use toolwright_formats::contract::Outcome;

use crate::{Desk, approved, assert_has, english, live, script, stopped, tool};

fn printed(argv: &[&str], input: Value) -> Trace {
    let argv = [&["sh", "-c", "printf '[%s]' \"$@\"", "sh"], argv].concat();
    let schema = json!({"properties": {"a": {}, "b": {}}});
    let contract =
        json!({"input": schema, "output": {"schema": {"type": "string"}}, "run": {"command": {"argv": argv}}});
    Desk::default().with_variable("DESK", "north").run(&tool(contract), &live(input))
}

#[test]
fn the_models_text_is_one_argument_whatever_it_holds() {
    for text in ["a b", "$(id); `id` | cat", "'\"\\\n", "${DESK}", "{{ 6 * 7 }}", "座位 *", ""] {
        assert_eq!(printed(&["{{ input.a }}"], json!({"a": text})).result, format!("[{text}]"));
    }
    assert_eq!(
        printed(&["--desk=${DESK}", "{{ input.a }}", "{{ input.b }}"], json!({"a": [1, "x y"]})).result,
        "[--desk=north][1][x y]"
    );
}

#[test]
fn the_models_text_cannot_pose_as_an_option() {
    let refused = printed(&["{{ input.a }}"], json!({"a": "--all"}));
    assert_eq!((refused.outcome, refused.live), (Outcome::SandboxFailed, false));
    assert_has(&refused.model_sees, "starts with a dash");
    assert_eq!(printed(&["--", "{{ input.a }}"], json!({"a": "--all"})).result, "[--][--all]");
    assert_eq!(printed(&["--name={{ input.a }}"], json!({"a": "--all"})).result, "[--name=--all]");
}

#[test]
fn an_exit_code_maps_to_the_contracts_error() {
    let exiting = |code: u8| {
        let command = json!({"argv": ["sh", "-c", format!("echo full >&2; exit {code}")], "errors": {"3": "FULL"}});
        let errors = json!({"FULL": {"message": "The flight is full.", "next": "Offer another."}});
        Desk::default().run(&tool(json!({"errors": errors, "run": {"command": command}})), &live(json!({})))
    };
    let (mapped, other) = (exiting(3), exiting(4));
    assert_eq!((mapped.outcome, mapped.error.as_deref()), (Outcome::BusinessError, Some("FULL")));
    assert_has(&mapped.model_sees, "Offer another.");
    assert_eq!(other.outcome, Outcome::ExecutionFailed);
    assert_has(&other.model_sees, "exit code 4. It said: full");
}

#[test]
fn json_output_is_the_result_and_only_a_live_call_runs_the_program() {
    let tool = script("echo '{\"fare\": 129}'", json!({}));
    let (real, mocked) =
        (Desk::default().run(&tool, &live(json!({}))), Desk::default().run(&tool, &approved(json!({}))));
    assert_eq!((real.result, real.live), (json!({"fare": 129}), true));
    assert_eq!((mocked.made_up, mocked.live), (true, false));
}

#[test]
fn a_missing_program_and_endless_output_are_failures() {
    for (argv, cause) in [(json!(["no-such-program"]), "was not found"), (json!(["yes"]), "limit of 2 MB")] {
        let trace = Desk::default().run(&tool(json!({"run": {"command": {"argv": argv}}})), &live(json!({})));
        assert_eq!(trace.outcome, Outcome::ExecutionFailed);
        assert_has(&english(&stopped(&trace).reason), cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_timeout_ends_all_that_the_program_started() {
    let mark = format!("600.{}", std::process::id());
    let argv = json!(["sh", "-c", format!("setsid sleep {mark} & sleep {mark}")]);
    let tool = tool(json!({"behavior": {"timeout": {"after": "300ms"}}, "run": {"command": {"argv": argv}}}));
    assert_eq!(Desk::default().run(&tool, &live(json!({}))).outcome, Outcome::OutcomeUnknown);
    let is_running = || {
        let mut lines = std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path().join("cmdline"));
        lines.any(|file| std::fs::read_to_string(file).is_ok_and(|line| line.contains(&mark)))
    };
    assert!(crate::process::eventually(|| !is_running()));
}

#[test]
fn the_models_text_is_not_spliced_into_code_but_may_be_all_of_it() {
    let run = |argv: Value| {
        Desk::default().run(&tool(json!({"run": {"command": {"argv": argv}}})), &live(json!({"a": "echo b"})))
    };
    for start in [["sh", "-c"], ["/bin/bash", "-lc"], ["python3.11", "-c"], ["node", "-e"]] {
        let trace = run(json!([start[0], start[1], "echo {{ input.a }}"]));
        assert_eq!((trace.outcome, trace.live), (Outcome::ContractError, false), "{start:?}");
    }
    assert_eq!(run(json!(["sh", "-c", "{{ input.a }}"])).result, "b");
    assert_eq!(run(json!(["sh", "-c", "echo $1", "sh", "-e", "x{{ input.a }}"])).result, "-e");
}

#[test]
fn an_option_whose_value_is_left_out_is_left_out() {
    assert_eq!(printed(&["--a={{ input.a }}", "--b={{ input.b }}"], json!({"b": 2})).result, "[--b=2]");
}

#[test]
fn a_number_keeps_its_digits() {
    for (printed, result) in [("12", json!(12)), ("1.10", json!("1.10")), (&"7".repeat(23), json!("7".repeat(23)))] {
        assert_eq!(
            Desk::default().run(&script(&format!("echo {printed}"), json!({})), &live(json!({}))).result,
            result
        );
    }
}

#[test]
fn a_script_that_is_not_executable_is_not_started() {
    let mut desk = Desk::default();
    desk.write("a.sh", "true");
    let trace = desk.run(&tool(json!({"run": {"command": {"argv": ["./a.sh"]}}})), &live(json!({})));
    assert_eq!(english(&stopped(&trace).reason), "./a.sh could not be started: Permission denied");
}
