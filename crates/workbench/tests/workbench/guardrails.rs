use serde_json::{Value, json};
use toolwright_workbench::api::{Change, SettingsView};
use toolwright_workbench::model::{Call, Decision, FieldPath, HookEvent};

use crate::support::*;

fn rule(decision: Decision, tool: &str, specifier: &str, replaces: Option<FieldPath>) -> Change {
    Change::Rule { decision, tool: tool.into(), specifier: Some(specifier.into()), replaces }
}

fn shared(bench: &Bench) -> SettingsView {
    bench.guardrails().unwrap().files.into_iter().find(|file| file.path == SETTINGS).unwrap()
}

#[test]
fn a_new_rule_changes_no_other_byte() {
    let before = "\u{feff}{\r\n\t\"model\":   \"\\u006fpus\",\r\n\t\"n\": 1.0,\r\n\t\"permissions\": {\r\n\t\t\"deny\": [\r\n\t\t\t\"Read(.env)\"\r\n\t\t]\r\n\t}\r\n}";
    let bench = Bench::with(&[(SETTINGS, before)]);
    bench.apply(SETTINGS, rule(Decision::Deny, "Bash", "echo \"座\" *", None));
    bench.save(SETTINGS).unwrap();
    assert_eq!(bench.read(SETTINGS), before.replace(".env)\"", ".env)\",\r\n\t\t\t\"Bash(echo \\\"座\\\" *)\""));
}

#[test]
fn a_drafted_rule_decides_at_once_and_the_first_save_makes_the_file() {
    let bench = Bench::usual();
    let fetch = Call { input: json!({"url": "https://fares.example/a"}), ..Call::default() };
    bench.apply(SETTINGS, rule(Decision::Allow, "WebFetch", "https://fares.example:8443/today", None));
    let answer = bench.permission("WebFetch", &fetch).unwrap();
    assert_eq!((answer.decision, answer.rule.as_deref()), (Decision::Allow, Some("WebFetch(domain:fares.example)")));
    assert!(!bench.file(SETTINGS).exists());

    bench.apply(SETTINGS, rule(Decision::Deny, "WebFetch", "", Some(shared(&bench).rules[0].field.clone())));
    bench.save(SETTINGS).unwrap();
    let saved: Value = serde_json::from_str(&bench.read(SETTINGS)).unwrap();
    assert_eq!((&saved["permissions"]["deny"], shared(&bench).rules.len()), (&json!(["WebFetch"]), 1));
}

#[test]
fn a_hook_that_gets_another_matcher_leaves_its_neighbour_alone() {
    let [first, second] = ["a", "b"].map(|line| json!({"type": "command", "command": line, "statusMessage": "kept"}));
    let settings = json!({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [first, second]}]}});
    let bench = Bench::with(&[(SETTINGS, &format!("{settings:#}"))]);
    let replaces = Some(shared(&bench).hooks[0].field.clone());
    bench.apply(
        SETTINGS,
        Change::Hook { event: HookEvent::PreToolUse, matcher: "Edit".into(), hook: first.clone(), replaces },
    );
    let moved = json!({"matcher": "Edit", "hooks": [first]});
    assert_eq!(shared(&bench).data["hooks"]["PreToolUse"], json!([{"matcher": "Bash", "hooks": [second]}, moved]));
    bench.apply(SETTINGS, Change::RemoveHook { at: shared(&bench).hooks[0].field.clone() });
    assert_eq!(shared(&bench).data["hooks"]["PreToolUse"], json!([moved]));
}
