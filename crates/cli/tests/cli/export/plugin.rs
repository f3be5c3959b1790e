use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{notes, parsed};
use crate::desk::{BINARY, Desk, each};

#[test]
fn a_plugin_has_its_manifests_its_skills_and_contracts_that_answer() {
    let desk = Desk::sample("airline");
    let fields = "description: Holds.\nallowed-tools: mcp__airline__hold_seat mcp__airline mcp__airlines__x";
    desk.add_skill("hold", fields, "Call mcp__airline__hold_seat.");
    let report = desk.json(0, &["export", "plugin"]);
    let file = |path: &str| desk.read(&format!("dist/plugin/{path}"));
    assert_eq!(parsed(&file(".claude-plugin/plugin.json"))["name"], "airline");
    assert_eq!(
        parsed(&file(".claude-plugin/marketplace.json"))["plugins"],
        json!([{"name": "airline", "source": "./"}])
    );
    assert_eq!(
        parsed(&file(".mcp.json")),
        json!({"mcpServers": {"tools": {"command": "toolwright", "args": ["-C", "${CLAUDE_PLUGIN_ROOT}", "serve"]}}})
    );
    assert!(report["next_steps"][0].as_str().unwrap().contains("/plugin install airline@airline-local"));
    let skill = file("skills/hold/SKILL.md");
    assert!(
        skill.contains("mcp__plugin_airline_tools__hold_seat mcp__plugin_airline_tools mcp__airlines__x"),
        "{skill}"
    );
    assert_eq!(notes(&report, "hold"), ["adapt-plugin-names"]);

    let plugin = Desk::copy(desk.path("dist/plugin").to_str().unwrap(), "");
    assert_eq!(plugin.json(0, &["export", "mcp"]), desk.json(0, &["export", "mcp"]));
    plugin.text(0, &["test"]);
}

#[test]
fn a_plugin_holds_only_what_was_chosen_and_never_replaces_the_project() {
    let desk = Desk::sample("weekly-report");
    desk.text(0, &["export", "plugin"]);
    let report = desk.json(0, &["export", "plugin", "weekly-report"]);
    assert!(each(&report["files"], "status").contains(&"removed"));
    assert!(!desk.path("dist/plugin/tools").exists() && !desk.path("dist/plugin/.mcp.json").exists());
    assert!(desk.refusal(&["export", "plugin", "--out", ".", "--force"]).contains("a folder of its own"));
}

#[test]
fn the_plugins_own_command_serves_its_tools_from_any_folder() {
    let desk = Desk::sample("airline");
    desk.text(0, &["export", "plugin", "--out", "../the plugin"]);
    let (root, server) =
        (desk.path("../the plugin"), parsed(&desk.read("../the plugin/.mcp.json"))["mcpServers"]["tools"].take());
    let filled = |word: &Value| word.as_str().unwrap().replace("${CLAUDE_PLUGIN_ROOT}", root.to_str().unwrap());
    let mut command = Command::new(BINARY);
    command.args(server["args"].as_array().unwrap().iter().map(filled)).current_dir(desk.path(".."));
    command.env("HOME", desk.path("..")).env("TOOLWRIGHT_HOME", desk.path("../data"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, mut replies) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut send = |message: Value| writeln!(requests, "{message}").unwrap();
    let hello =
        json!({"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
    send(json!({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}));
    assert!(replies.next().unwrap().unwrap().contains("Prices are in US dollars"));
    send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
    let call = json!({"name": "hold_seat", "arguments": {"flight": "TW101", "seat": "12C", "request_id": "r1"}});
    send(json!({"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": call}));
    let reply = replies.map(|line| parsed(&line.unwrap())).find(|reply| reply["id"] == 2).unwrap();
    assert_eq!(reply["result"]["structuredContent"]["hold_id"], "H-r1");
    drop(requests);
    child.wait().unwrap();
}
