//! Hooks as real processes and real requests.

use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, GateStatus, Remedy, Subagent, Trace};
use toolwright_formats::contract::{Fault, Outcome};

use crate::loopback::Server;
use crate::{Desk, approved, assert_has, details, english, gate, hold_seat, seat, stopped, stored};

const BEFORE: &str = "PreToolUse";
const REQUEST: &str = "PermissionRequest";
const AFTER: &str = "PostToolUse";
const FAILURE: &str = "PostToolUseFailure";

fn command(line: &str) -> Value {
    json!({"type": "command", "command": line})
}

fn printing(output: Value) -> Value {
    command(&format!("echo '{output}'"))
}

fn saying(event: &str, mut own: Value) -> Value {
    own["hookEventName"] = event.into();
    printing(json!({"hookSpecificOutput": own}))
}

fn deciding(decision: &str) -> Value {
    saying(BEFORE, json!({"permissionDecision": decision, "permissionDecisionReason": format!("why-{decision}")}))
}

fn with(mut hook: Value, key: &str, value: impl Into<Value>) -> Value {
    hook[key] = value.into();
    hook
}

fn desk(event: &str, hooks: &[Value]) -> Desk {
    Desk { settings: json!({"hooks": {event: [{"matcher": "mcp__airline__.*", "hooks": hooks}]}}), ..Desk::default() }
}

fn hold(desk: &mut Desk) -> Trace {
    desk.run(&hold_seat(), &approved(seat("12C")))
}

fn unanswered(desk: &mut Desk) -> Trace {
    desk.run(&hold_seat(), &Call { input: seat("12C"), ..Call::default() })
}

fn heard(desk: &Desk) -> Option<Value> {
    desk.read("heard.json").map(|text| serde_json::from_str(&text).unwrap())
}

fn listener() -> Value {
    command("cat > \"$CLAUDE_PROJECT_DIR/heard.json\"")
}

#[test]
fn a_hook_is_given_what_claude_code_gives_it() {
    let mut desk = desk(BEFORE, &[listener()]);
    let subagent = Some(Subagent { name: "finder".to_owned(), tools: None });
    let trace = desk.run(&hold_seat(), &Call { subagent, ..approved(seat("12C")) });
    let input = heard(&desk).unwrap();
    assert_eq!((&input["tool_input"], &input["observed_input"]), (&trace.input.executed, &trace.input.observed));
    for (key, value) in [
        ("hook_event_name", BEFORE),
        ("tool_name", "mcp__airline__hold_seat"),
        ("permission_mode", "default"),
        ("cwd", desk.root().to_str().unwrap()),
        ("agent_type", "finder"),
    ] {
        assert_eq!(input[key], value);
    }
    assert!(["session_id", "transcript_path", "tool_use_id"].iter().all(|key| input[key].is_string()));
    assert_eq!((trace.outcome, trace.provisional, trace.warnings.len()), (Outcome::Ok, false, 0));
}

#[test]
fn a_hook_fires_only_for_a_valid_call_that_it_matches() {
    let fires = |matcher: &str, hook: Value, input: Value| {
        let settings = json!({"hooks": {BEFORE: [{"matcher": matcher, "hooks": [hook]}]}});
        let mut desk = Desk { settings, ..Desk::default() };
        desk.run(&hold_seat(), &approved(input));
        heard(&desk).is_some()
    };
    assert!(fires("mcp__airline__hold_seat", listener(), seat("12C")));
    assert!(!fires("mcp__airline", listener(), seat("12C")));
    assert!(!fires("*", listener(), seat("13A")));
    assert!(fires("*", with(listener(), "if", "mcp__airline__hold_*"), seat("12C")));
    assert!(!fires("*", with(listener(), "if", "Bash(git *)"), seat("12C")));
}

#[test]
fn exit_code_two_blocks_whatever_the_json_says() {
    let line = format!("{}; echo 'The cabin is closed' >&2; exit 2", deciding("allow")["command"].as_str().unwrap());
    let mut desk = desk(BEFORE, &[command(&line)]);
    let trace = hold(&mut desk);
    assert_eq!((trace.outcome, stopped(&trace).gate, desk.recorded()), (Outcome::HookBlocked, Gate::PreHooks, 0));
    assert_has(&trace.model_sees, "The cabin is closed");
    assert_eq!(stopped(&trace).location.as_ref().unwrap().path, ".claude/settings.json");
}

#[test]
fn the_strictest_decision_stands_and_the_model_hears_only_why_it_is_denied() {
    for (decisions, outcome) in [
        (&["allow"][..], Outcome::Ok),
        (&["allow", "ask"], Outcome::ApprovalNeeded),
        (&["defer", "allow"], Outcome::ApprovalNeeded),
        (&["ask", "deny", "allow"], Outcome::HookBlocked),
    ] {
        let trace = unanswered(&mut desk(BEFORE, &Vec::from_iter(decisions.iter().map(|word| deciding(word)))));
        assert_eq!(trace.outcome, outcome, "{decisions:?}");
        assert_eq!(trace.model_sees.matches("why-").count(), usize::from(outcome == Outcome::HookBlocked));
    }
}

#[test]
fn a_hooks_allow_beats_no_rule_and_its_deny_beats_an_allow_rule() {
    for (decision, list, outcome) in [
        ("allow", "deny", Outcome::PermissionDenied),
        ("allow", "ask", Outcome::ApprovalNeeded),
        ("deny", "allow", Outcome::HookBlocked),
    ] {
        let mut desk = desk(BEFORE, &[deciding(decision)]);
        desk.settings["permissions"] = json!({list: ["mcp__airline"]});
        assert_eq!(unanswered(&mut desk).outcome, outcome);
    }
}

#[test]
fn a_rewrite_replaces_the_input_and_is_checked_again() {
    let rewritten = |to: Value| hold(&mut desk(BEFORE, &[saying(BEFORE, json!({"updatedInput": to}))]));
    let trace = rewritten(seat("14A"));
    assert_eq!((&trace.input.original["seat"], &trace.result["seat"]), (&json!("12C"), &json!("14A")));
    assert_eq!(rewritten(json!({"seat": "14A"})).outcome, Outcome::SchemaInvalid);
    assert_eq!(rewritten(seat("13A")).outcome, Outcome::RuleFailed);
    let longer = rewritten(with(seat("14A"), "minutes", 600));
    assert_eq!(trace.warnings, []);
    assert_has(&english(&longer.warnings[0]), "policy 1 would have changed");
    assert_has(&english(&rewritten(seat("1A")).questions[0]), "supervisor");
}

#[test]
fn hooks_run_side_by_side_and_the_last_rewrite_to_finish_wins() {
    let rewrite = |to: &str| saying(BEFORE, json!({"updatedInput": seat(to)}))["command"].as_str().unwrap().to_owned();
    let waits = format!("until [ -e second ]; do sleep 0.02; done; sleep 1; {}", rewrite("14A"));
    let hooks = [with(command(&waits), "timeout", 60), command(&format!("{}; touch second", rewrite("15B")))];
    assert_eq!(hold(&mut desk(BEFORE, &hooks)).result["seat"], "14A");
}

#[test]
fn every_context_is_delivered_and_a_duplicate_runs_once() {
    let context = |text: &str| saying(BEFORE, json!({"additionalContext": text}));
    let trace = hold(&mut desk(BEFORE, &[context("Gold member"), context("Storm due"), context("Gold member")]));
    assert_eq!(["Gold member", "Storm due"].map(|text| trace.model_sees.matches(text).count()), [1, 1]);
}

#[test]
fn a_hook_that_fails_lets_the_call_go_on_with_a_warning_unless_it_is_set_to_block() {
    let server = Server::answering(500, "");
    for (hook, cause) in [
        (command("echo broken >&2; exit 1"), "exit code 1"),
        (command("./no-such-script.sh"), "exit code 127"),
        (with(command("no-such-program"), "args", json!([])), "could not be started"),
        (with(command("sleep 600"), "timeout", 0.1), "within 0.1 s"),
        (command("echo '{\"decision\":'"), "not valid JSON"),
        (printing(json!({"hookSpecificOutput": {"permissionDecision": "deny"}})), "hookEventName"),
        (printing(json!({"permissionDecision": "deny"})), "inside hookSpecificOutput"),
        (deciding("forbid"), "forbid"),
        (json!({"type": "http", "url": server.url("/")}), "HTTP 500"),
    ] {
        let trace = hold(&mut desk(BEFORE, std::slice::from_ref(&hook)));
        assert_eq!((trace.outcome, trace.warnings.len()), (Outcome::Ok, 1), "{hook}");
        assert_has(&english(&trace.warnings[0]), cause);
        assert_eq!(hold(&mut desk(BEFORE, &[with(hook, "onFailure", "block")])).outcome, Outcome::HookBlocked);
    }
}

#[test]
fn continue_false_stops_the_agent() {
    let trace = hold(&mut desk(BEFORE, &[printing(json!({"continue": false})), deciding("allow")]));
    assert_eq!((trace.outcome, trace.stops_agent), (Outcome::HookBlocked, true));
}

#[test]
fn a_background_hook_decides_nothing() {
    assert_eq!(hold(&mut desk(BEFORE, &[with(command("exit 2"), "async", true)])).outcome, Outcome::Ok);
}

#[test]
fn a_permission_hook_answers_in_the_persons_place() {
    let answering = |decision: Value| desk(REQUEST, &[saying(REQUEST, json!({"decision": decision}))]);
    let allowed = unanswered(&mut answering(json!({"behavior": "allow", "updatedInput": seat("14A")})));
    assert_eq!((&allowed.result["seat"], allowed.questions.len()), (&json!("14A"), 0));
    let denied = hold(&mut answering(json!({"behavior": "deny", "message": "Not today", "interrupt": true})));
    assert_eq!((denied.outcome, denied.stops_agent), (Outcome::PermissionDenied, true));
    assert_has(&denied.model_sees, "Not today");
    assert_eq!(unanswered(&mut desk(REQUEST, &[command("exit 2")])).outcome, Outcome::ApprovalNeeded);
}

#[test]
fn a_post_hook_sees_the_kept_result_and_may_replace_it_or_add_to_it() {
    let replaces = saying(AFTER, json!({"updatedToolOutput": {"seat": "hidden"}}));
    let objects = printing(json!({"decision": "block", "reason": "Confirm the name"}));
    let mut desk = desk(AFTER, &[listener(), replaces, objects, command("echo Audited >&2; exit 2")]);
    let trace = hold(&mut desk);
    assert_eq!(heard(&desk).unwrap()["tool_response"], json!({"hold_id": "H-r1", "seat": "12C"}));
    assert_eq!((trace.outcome, &trace.result), (Outcome::Ok, &json!({"seat": "hidden"})));
    assert_has(&trace.model_sees, "Confirm the name");
    assert_has(&trace.model_sees, "Audited");
}

#[test]
fn the_failure_event_follows_a_failed_backend_and_no_denial() {
    let mut desk = desk(FAILURE, &[listener(), saying(FAILURE, json!({"additionalContext": "Offer row 14"}))]);
    hold(&mut desk);
    desk.run(&hold_seat(), &Call { fault: Some(Fault::UserRefuses), ..approved(seat("12C")) });
    assert_eq!(heard(&desk), None);
    desk.state = Default::default();
    let trace = desk.run(&hold_seat(), &approved(seat("2B")));
    assert_eq!((trace.outcome, gate(&trace, Gate::PostHooks).status), (Outcome::BusinessError, GateStatus::Passed));
    assert_has(heard(&desk).unwrap()["error"].as_str().unwrap(), "The seat is taken");
    assert_has(&trace.model_sees, "Offer row 14");
}

#[test]
fn an_http_hook_is_posted_the_input_and_only_the_variables_it_lists() {
    let denial = json!({"hookSpecificOutput": {"hookEventName": BEFORE, "permissionDecision": "deny"}});
    let server = Server::answering(200, &denial.to_string());
    let headers = json!({"x-keys": "$AUDIT_TOKEN/${OTHER}/"});
    let hook =
        json!({"type": "http", "url": server.url("/t0ken"), "headers": headers, "allowedEnvVars": ["AUDIT_TOKEN"]});
    let trace = hold(&mut desk(BEFORE, &[hook]).with_variable("AUDIT_TOKEN", "s3cret-1").with_variable("OTHER", "b"));
    let request = &server.requests()[0];
    assert_eq!((trace.outcome, request.line.as_str()), (Outcome::HookBlocked, "POST /t0ken"));
    assert!(request.headers.contains(&"x-keys: s3cret-1//".to_owned()), "{request:?}");
    assert_has(&request.body, "\"seat\":\"12C\"");
    assert!(!stored(&trace).contains("s3cret") && !stored(&trace).contains("t0ken"));
}

#[test]
fn a_secret_that_a_hook_prints_stays_out_of_the_trace() {
    let mut desk = desk(BEFORE, &[command("echo \"bad key $FARE_API_KEY\" >&2; exit 2")]);
    desk = desk.with_variable("FARE_API_KEY", "k-12345678");
    let trace = hold(&mut desk);
    assert_has(&trace.model_sees, "bad key ${FARE_API_KEY}");
    assert!(!stored(&trace).contains("k-12345678"));
}

#[test]
fn a_skills_hooks_apply_once_it_is_loaded() {
    let hooks = json!({BEFORE: [{"hooks": [with(command("exit 2"), "once", true)]}]});
    let mut desk = Desk::default().with_skill(&format!("hooks: {hooks}"));
    let loaded = Call { skills: vec!["booking".to_owned()], ..approved(seat("12C")) };
    assert_eq!(hold(&mut desk).outcome, Outcome::Ok);
    assert_eq!([(); 2].map(|()| desk.run(&hold_seat(), &loaded).outcome), [Outcome::HookBlocked, Outcome::Ok]);
}

#[test]
fn a_hook_that_is_not_run_makes_the_outcome_provisional() {
    assert!(!hold(&mut Desk::default()).provisional);
    for (event, at) in [(BEFORE, Gate::PreHooks), (REQUEST, Gate::Permission), (AFTER, Gate::PostHooks)] {
        let mut desk = Desk { trusted: false, ..desk(event, &[listener()]) };
        let trace = hold(&mut desk);
        assert_eq!((trace.provisional, trace.remedy, heard(&desk)), (true, Some(Remedy::Trust), None));
        assert_has(&details(gate(&trace, at)), "was not run, because the folder is not trusted");
    }
    let trace = hold(&mut desk(BEFORE, &[json!({"type": "prompt", "prompt": "Is this wise?"})]));
    assert_eq!((trace.outcome, trace.provisional), (Outcome::Ok, true));
    assert_has(&details(gate(&trace, Gate::PreHooks)), "not simulated");
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_hook_puts_in_the_background_goes_on() {
    let waits = "for i in $(seq 600); do [ -e go ] && touch sent && break; sleep 0.1; done";
    let mut desk = desk(AFTER, &[command(&format!("({waits}) >/dev/null 2>&1 &"))]);
    hold(&mut desk);
    desk.write("go", "");
    assert!(crate::process::eventually(|| desk.read("sent").is_some()));
}
