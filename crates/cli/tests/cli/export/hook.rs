use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{notes, parsed};
use crate::desk::{BINARY, Desk, Ran};

const SETTINGS: &str = "../their repo/.claude/settings.json";
const COPY: &str = "../their repo/.claude/toolwright/shop/tools/order.tool.yaml";
const EXPORT: [&str; 4] = ["export", "hook", "--out", "../their repo"];
const BARE: &str = "name: order
description: Orders.
input:
  type: object
  properties: {count: {type: integer, maximum: 100}, speed: {type: string, default: slow}, note: {type: string, default: ''}}
  required: [count]
run: {mock: [{result: {done: true}}]}
";
const POLICIES: &str = "rules: [{check: input.count != 13}]
policies:
  - {when: input.count >= 5, set: {count: '{{ input.count * 2 }}'}, reason: Sold in pairs}
  - {when: input.count > 15, set: {speed: freight}}
  - {when: input.speed == 'freight', then: ask, reason: Freight is dear}
  - {when: input.count > 40, then: block, reason: 'Too many: {{ input.note }}'}
";

fn exported() -> Desk {
    let desk = Desk::empty();
    desk.write("toolwright.yaml", "server: shop\n");
    desk.write("tools/order.tool.yaml", format!("{BARE}{POLICIES}"));
    desk.add_tool("browse", &json!({"type": "object"}));
    desk.text(0, &EXPORT);
    desk
}

fn path_with_toolwright() -> String {
    format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display())
}

/// Runs the settings' command as Claude Code does.
fn fire(desk: &Desk, path: &str, event: &str) -> Ran {
    let settings = parsed(&desk.read(SETTINGS));
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", settings["hooks"]["PreToolUse"][0]["hooks"][0]["command"].as_str().unwrap()]);
    shell.env_clear().env("PATH", path).env("CLAUDE_PROJECT_DIR", desk.path("../their repo"));
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A hook that fails to start reads nothing.
    child.stdin.take().unwrap().write_all(event.as_bytes()).ok();
    let (output, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn event(input: &Value) -> String {
    json!({"hook_event_name": "PreToolUse", "tool_name": "mcp__shop__order", "tool_input": input}).to_string()
}

fn answer(desk: &Desk, input: Value) -> Value {
    let ran = fire(desk, &path_with_toolwright(), &event(&input));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    parsed(&ran.stdout)["hookSpecificOutput"].take()
}

#[test]
fn it_rewrites_asks_and_blocks_but_never_allows() {
    let desk = exported();
    assert_eq!(parsed(&desk.read(SETTINGS))["hooks"]["PreToolUse"][0]["matcher"], "mcp__shop__order");
    assert_eq!(answer(&desk, json!({"count": 1, "speed": "fast", "note": ""})), json!({"hookEventName": "PreToolUse"}));
    assert_eq!(
        answer(&desk, json!({"count": 5})),
        json!({
            "hookEventName": "PreToolUse",
            "updatedInput": {"count": 10, "speed": "slow", "note": ""},
            "additionalContext": "Note: a policy changed count from 5 to 10. Reason: Sold in pairs.",
        })
    );
    let asked = answer(&desk, json!({"count": 8}));
    assert_eq!([&asked["permissionDecision"], &asked["updatedInput"]["speed"]], ["ask", "freight"]);
    let blocked = answer(&desk, json!({"count": 21, "note": "$(id) {{ 1 + 1 }}"}));
    assert_eq!(blocked["permissionDecision"], "deny");
    assert!(blocked["permissionDecisionReason"].as_str().unwrap().contains("Too many: $(id) {{ 1 + 1 }}"));
}

#[test]
fn the_simulator_ends_alike_with_the_hook_in_place_of_the_policies() {
    let (with_policies, with_hook) = (exported(), Desk::empty());
    with_hook.write("toolwright.yaml", "server: shop\n");
    with_hook.write("tools/order.tool.yaml", BARE);
    for permissions in [json!({}), json!({"allow": ["mcp__shop"]}), json!({"deny": ["mcp__shop__order"]})] {
        for desk in [&with_policies, &with_hook] {
            desk.write(".claude/settings.json", json!({"permissions": permissions}).to_string());
        }
        with_policies.text(0, &["export", "hook", "--out", with_hook.path("").to_str().unwrap()]);
        for count in [1, 5, 8, 13, 21, 60] {
            let [own, hooked] = [&with_policies, &with_hook].map(|desk| {
                let (mut command, input) = (desk.command(BINARY), json!({"count": count}).to_string());
                command
                    .args(["simulate", "order", "--json", "--trust", "--input", &input])
                    .env("PATH", path_with_toolwright());
                parsed(&String::from_utf8(command.output().unwrap().stdout).unwrap())
            });
            let sees = |trace: &Value| trace["model_sees"].as_str().unwrap().to_owned();
            if ["hook_blocked", "rule_failed", "schema_invalid"].iter().any(|outcome| own["outcome"] == *outcome) {
                assert_eq!(hooked["outcome"], "hook_blocked", "{count}");
                assert!(sees(&hooked).ends_with(&sees(&own)), "{own}\n{hooked}");
            } else {
                let ending =
                    |trace: &Value| (trace["outcome"].clone(), trace["input"]["executed"].clone(), sees(trace));
                assert_eq!(ending(&hooked), ending(&own), "{count} {permissions}");
            }
        }
    }
}

#[test]
fn it_fails_closed() {
    let (desk, call, path) = (exported(), event(&json!({"count": 1})), path_with_toolwright());
    let missing = fire(&desk, desk.path("").to_str().unwrap(), &call);
    assert!(missing.code == 2 && missing.stderr.contains("toolwright"), "{}", missing.stderr);
    for event in ["", "{", &call.replace("PreToolUse", "Stop"), &call.replace("__order", "__other")] {
        assert_eq!(fire(&desk, &path, event).code, 2, "{event}");
    }
    desk.edit(COPY, "policies:", "policies: [");
    assert_eq!(answer(&desk, json!({"count": 1}))["permissionDecision"], "deny");
    std::fs::remove_dir_all(desk.path("../their repo/.claude/toolwright")).unwrap();
    assert_eq!(fire(&desk, &path, &call).code, 2);

    desk.edit("tools/order.tool.yaml", "policies:", "policies: [");
    assert!(desk.refusal(&EXPORT).contains("tools/order.tool.yaml has an error"));
}

#[test]
fn their_settings_keep_every_byte_and_the_hook_goes_with_the_last_policy() {
    let desk = exported();
    let theirs = "\u{feff}{\r\n\t\"model\":   \"opus\",\r\n\t\"hooks\": {\r\n\t\t\"Stop\": []\r\n\t}\r\n}\r\n";
    desk.write(SETTINGS, theirs);
    assert_eq!(desk.json(0, &EXPORT)["written"], json!([".claude/settings.json"]));
    assert!(desk.read(SETTINGS).starts_with(theirs.split("[]").next().unwrap()));
    assert_eq!(desk.json(0, &EXPORT)["written"], json!([]));

    desk.edit(SETTINGS, " || exit 2", "");
    assert_eq!(desk.json(1, &EXPORT)["kept"], json!([".claude/settings.json"]));
    desk.text(0, &[&EXPORT[..], &["--force"]].concat());
    desk.write("tools/order.tool.yaml", BARE);
    desk.text(0, &EXPORT);
    assert_eq!(desk.read(SETTINGS), theirs);
    assert!(!desk.path(COPY).exists());

    desk.write(SETTINGS, "{\n  \"model\": ,\n}");
    assert!(desk.refusal(&EXPORT).contains("line 2"));
}

#[test]
fn its_copy_has_no_backend_and_no_rule_that_needs_the_mocks() {
    let desk = exported();
    desk.edit("tools/order.tool.yaml", "input.count != 13", "state.stock | length > 0");
    assert_eq!(notes(&desk.json(0, &EXPORT), "order"), ["adapt-hook-rule-state"]);
    assert!(!desk.read(COPY).contains("mock"));
    assert!(answer(&desk, json!({"count": 1}))["permissionDecision"].is_null());
}
