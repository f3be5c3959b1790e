//! `test`, `permission`, `--trust` and `--live`.

use serde_json::json;

use crate::desk::{Desk, named};

const BLIND: &str = "tools/scenarios/timeout-retry-blindly.scenario.yaml";

#[test]
fn the_samples_pass_their_own_tests_whatever_the_personal_settings() {
    for sample in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples")).unwrap().flatten() {
        let desk = Desk::sample(sample.file_name().to_str().unwrap());
        for file in ["../.claude/settings.json", ".claude/settings.local.json"] {
            desk.write(file, r#"{"permissions": {"deny": ["mcp__*"]}}"#);
        }
        assert_eq!(desk.json(0, &["test"])["failed"], 0);
    }
}

#[test]
fn a_failing_scenario_fails_the_command_and_names_its_line() {
    let desk = Desk::sample("airline");
    let report = desk.json(0, &["test"]);
    assert_eq!(named(&report["cases"], "Timeout: check first")["warnings"], json!([]));
    desk.write(BLIND, desk.read(BLIND).replace("holds: 2", "holds: 1"));
    let text = desk.text(1, &["test", "Timeout: retry blindly"]);
    assert!(text.contains(&format!("{BLIND}:18: Expected 1 in the list holds, got 2.")), "{text}");
    assert!(desk.refusal(&["test", "hold_sat"]).contains("Did you mean “hold_seat”"));
}

#[test]
fn a_broken_file_does_not_pass_for_having_no_tests() {
    for path in ["tools/a.tool.yaml", "tools/a.scenario.yaml"] {
        let desk = Desk::empty();
        desk.write(path, "name: [a\n");
        assert_eq!(desk.json(1, &["test"])["failed"], 1, "{path}");
    }
}

#[test]
fn permission_names_the_rule_and_its_file_across_scopes() {
    let desk = Desk::empty();
    desk.write(".claude/settings.json", r#"{"permissions": {"allow": ["Bash(git *)"]}}"#);
    desk.write("../.claude/settings.json", r#"{"permissions": {"deny": ["Bash(git push *)"]}}"#);
    for (line, decision, rule, path) in [
        ("git add .", "allow", "Bash(git *)", ".claude/settings.json"),
        ("git add . && git push", "deny", "Bash(git push *)", "~/.claude/settings.json"),
    ] {
        let answer = desk.json(0, &["permission", "Bash", "--input", &json!({"command": line}).to_string()]);
        assert_eq!([&answer["decision"], &answer["rule"], &answer["location"]["path"]], [decision, rule, path]);
    }
}

#[test]
fn a_backend_runs_only_with_live_and_trust_and_the_flag_is_not_remembered() {
    let desk = Desk::empty();
    desk.write(
        "tools/ping.tool.yaml",
        "name: ping\ndescription: Pings.\ninput: {type: object}\nrun: {command: {argv: [echo, pong]}}\n",
    );
    let simulate = |flags: &[&str]| {
        let ran = desk.run(&[&["--json", "simulate", "ping", "--input", "{}", "--approve", "yes"], flags].concat());
        serde_json::from_str::<serde_json::Value>(&ran.stdout).unwrap()
    };
    assert_eq!(simulate(&["--trust"])["made_up"], true);
    assert_eq!(simulate(&["--live", "--trust"])["result"], "pong");
    assert_eq!(simulate(&["--live"])["outcome"], "sandbox_failed");
}

#[test]
fn a_settings_or_servers_file_that_cannot_be_read_is_named_as_the_cause() {
    let desk = Desk::empty();
    desk.write(
        "tools/ping.tool.yaml",
        "name: ping\ndescription: Pings.\ninput: {type: object}\nrun: {mcp: {server: crew}}\n",
    );
    desk.write(".claude/settings.json", r#"{"permissions": {"deny": ["mcp__*",]}}"#);
    desk.write(".mcp.json", r#"{"mcpServers": {"crew": {"command": "crew"},}}"#);
    let text = desk.text(1, &["simulate", "ping", "--live", "--trust", "--approve", "yes"]);
    assert!(text.contains("settings.json could not be read") && text.contains(".mcp.json could not be read"), "{text}");
}
