use serde_json::{Value, json};
use toolwright_chain::{Call, Gate, Risk, Trace, built_in, permission};
use toolwright_formats::config::Host;
use toolwright_formats::contract::{Mode, Outcome};
use toolwright_policy::permission::Decision;

use crate::{Desk, approved, call, details, english, gate, hold_seat, seat, stopped, tool};

fn unanswered(permissions: Value, input: Value, mode: Option<Mode>) -> Trace {
    let mut desk = Desk { settings: json!({"permissions": permissions}), ..Desk::default() };
    desk.run(&hold_seat(), &Call { input, mode, ..Call::default() })
}

#[test]
fn the_answer_to_an_ask_decides() {
    for (approve, outcome) in
        [(None, Outcome::ApprovalNeeded), (Some(false), Outcome::PermissionDenied), (Some(true), Outcome::Ok)]
    {
        let trace = Desk::default().run(&hold_seat(), &Call { approve, ..approved(seat("12C")) });
        assert_eq!(trace.outcome, outcome);
        assert!(english(&trace.questions[0]).contains("Claude Code asks"));
    }
}

#[test]
fn nothing_lifts_a_policys_ask_and_a_deny_still_wins() {
    let allow = json!({"allow": ["mcp__airline"], "defaultMode": "bypassPermissions"});
    assert_eq!(unanswered(allow.clone(), seat("12C"), None).outcome, Outcome::Ok);
    let trace = unanswered(allow.clone(), seat("1A"), None);
    assert_eq!((trace.outcome, stopped(&trace).gate), (Outcome::ApprovalNeeded, Gate::Permission));
    assert_eq!(
        trace.questions.iter().map(english).collect::<Vec<_>>(),
        ["Needs approval: Front-row seats need a supervisor."]
    );
    assert_eq!(stopped(&trace).location.as_ref().unwrap().line, 20);

    for trace in [
        unanswered(allow.clone(), seat("1A"), Some(Mode::DontAsk)),
        unanswered(allow, seat("1A"), Some(Mode::Plan)),
        unanswered(json!({"deny": ["mcp__airline__hold_*"]}), seat("1A"), None),
    ] {
        assert_eq!((trace.outcome, trace.questions.len()), (Outcome::PermissionDenied, 0));
    }
}

#[test]
fn the_rule_that_decided_is_named_with_its_line() {
    let rules =
        json!({"allow": ["mcp__*", "mcp__airline"], "deny": ["mcp__airline__hold_seat(seat:1A)", "mcp__airline__*"]});
    let trace = unanswered(rules, seat("12C"), None);
    let record = stopped(&trace);
    assert_eq!(english(&record.reason), "Denied by the rule mcp__airline__* in .claude/settings.json.");
    assert_eq!(record.location.as_ref().unwrap().line, 9);
    for words in ["is skipped", "allows nothing", "something stricter decides"] {
        assert!(details(record).contains(words), "{words}");
    }
}

#[test]
fn each_host_has_its_own_default_and_rules_apply_under_all() {
    let flagged = |read_only: Value| tool(json!({"behavior": {"read_only": read_only}}));
    let tools = [flagged(json!(true)), flagged(json!("input.dry_run")), flagged(json!(false))];
    let call = Call { input: json!({"dry_run": true}), ..Call::default() };
    for (host, passes) in [
        (Host::ClaudeCode, [false, false, false]),
        (Host::Codex, [true, false, false]),
        (Host::Anthropic, [true, true, false]),
        (Host::OpenAi, [true, true, false]),
        (Host::Gemini, [true, true, false]),
    ] {
        let mut desk = Desk { host, ..Desk::default() };
        assert_eq!(tools.each_ref().map(|tool| desk.run(tool, &call).outcome == Outcome::Ok), passes, "{host:?}");
        desk.settings = json!({"permissions": {"deny": ["mcp__airline"]}});
        assert_eq!(desk.run(&tools[0], &call).outcome, Outcome::PermissionDenied);
    }
}

#[test]
fn risk_is_judged_for_each_call_after_rewrites() {
    let tool = tool(json!({
        "input": {"required": ["dry_run"]},
        "policies": [{"when": "input.guest is defined", "set": {"dry_run": true}}],
        "behavior": {"read_only": "input.dry_run", "concurrency_safe": "input.dry_run"},
    }));
    let reads = Risk { read_only: true, destructive: false, concurrency_safe: true };
    let writes = Risk { read_only: false, destructive: true, concurrency_safe: false };
    assert_eq!(call(&tool, json!({"dry_run": true})).risk, reads);
    assert_eq!(call(&tool, json!({"dry_run": false})).risk, writes);
    assert_eq!(call(&tool, json!({"dry_run": false, "guest": 1})).risk, reads);
    let invalid = call(&tool, json!({}));
    assert_eq!((invalid.risk, &gate(&invalid, Gate::Permission).received), (writes, &None));
}

#[test]
fn a_built_in_tool_is_judged_and_never_run() {
    let mut desk = Desk { settings: json!({"permissions": {"allow": ["Bash(touch *)"]}}), ..Desk::default() };
    let call = Call { input: json!({"command": "touch made"}), live: true, ..Call::default() };
    let trace = desk.run(&built_in("Bash").unwrap(), &call);
    assert_eq!((trace.outcome, trace.live, desk.read("made")), (Outcome::Ok, false, None));
    assert_eq!(trace.risk, Risk { read_only: false, destructive: false, concurrency_safe: false });
}

#[test]
fn an_inquiry_names_the_rule_its_file_and_each_part() {
    let desk = Desk { settings: json!({"permissions": {"deny": ["Bash(rm *)"]}}), ..Desk::default() };
    let call = Call { input: json!({"command": "ls && make && rm -rf out"}), ..Call::default() };
    let answer = desk.within(|surroundings| permission("Bash", &call, surroundings));
    assert_eq!((answer.decision, answer.rule.as_deref()), (Decision::Deny, Some("Bash(rm *)")));
    assert_eq!(answer.location.map(|at| (at.path, at.line)), Some((".claude/settings.json".to_owned(), 4)));
    let parts: Vec<_> = answer.parts.iter().map(|part| (part.subject.as_str(), part.decision)).collect();
    assert_eq!(parts, [("ls", Decision::Allow), ("make", Decision::Ask), ("rm -rf out", Decision::Deny)]);
}

#[test]
fn allowed_tools_grants_while_its_skill_is_loaded_and_restricts_nothing() {
    let mut desk = Desk::default().with_skill("allowed-tools: Bash(make *)");
    let outcome = |desk: &mut Desk, line: &str, skills: &[&str]| {
        let skills = skills.iter().map(|name| name.to_string()).collect();
        let call = Call { input: json!({"command": line}), skills, ..Call::default() };
        desk.run(&built_in("Bash").unwrap(), &call).outcome
    };
    assert_eq!(outcome(&mut desk, "make all", &[]), Outcome::ApprovalNeeded);
    assert_eq!(outcome(&mut desk, "make all", &["booking"]), Outcome::Ok);
    assert_eq!(outcome(&mut desk, "ls", &["booking"]), Outcome::Ok);
    desk.settings = json!({"permissions": {"deny": ["Bash(make clean)"]}});
    assert_eq!(outcome(&mut desk, "make clean", &["booking"]), Outcome::PermissionDenied);
}

#[test]
fn the_observed_input_adds_absolute_paths_and_risk_and_is_not_executed() {
    let (mut desk, input) = (Desk::default(), json!({"outFile": "../a.csv", "profile": "b"}));
    let trace = desk.run(&tool(json!({})), &approved(input.clone()));
    assert_eq!(trace.input.executed, input);
    assert_eq!(trace.input.observed["_paths"], json!({"outFile": desk.home().join("a.csv")}));
    assert_eq!(trace.input.observed["_risk"], json!(["writes", "destructive", "outside_project"]));
}

#[test]
fn an_inquiry_says_when_the_call_would_not_get_so_far() {
    let desk = Desk::default().with_tool(hold_seat());
    for (input, cause) in [(json!({"flight": "TW101", "seat": "1A"}), "request_id"), (seat("13A"), "13A")] {
        let answer = desk.within(|around| permission("hold_seat", &approved(input), around));
        crate::assert_has(&english(&answer.details[0].message), cause);
    }
}

#[test]
fn a_folder_named_in_chinese_has_a_server_that_a_rule_can_name() {
    for (folder, server) in [("航空 项目", "tools"), ("航空 desk 2", "desk_2"), ("my_desk-2", "my_desk-2")] {
        let mut desk =
            Desk { settings: json!({"permissions": {"deny": [format!("mcp__{server}")]}}), ..Desk::default() };
        desk.project.name = folder.to_owned();
        assert_eq!(desk.run(&hold_seat(), &approved(seat("12C"))).outcome, Outcome::PermissionDenied, "{folder}");
    }
}
