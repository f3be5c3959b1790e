use std::fs;

use serde_json::json;
use walkdir::WalkDir;

use super::parsed;
use crate::desk::{Desk, each};

const FORMATS: [&str; 11] =
    ["mcp", "anthropic", "openai", "openai-strict", "gemini", "repo", "skills", "plugin", "skill-zip", "spec", "hook"];

/// The airline sample with every format exported and remembered, as another computer checks it out.
fn checkout() -> Desk {
    let desk = Desk::sample("airline");
    desk.write("../.claude/settings.json", r#"{"env": {"ENABLE_TOOL_SEARCH": "false"}}"#);
    desk.add_skill("../../../.claude/skills/mine", "description: Personal.", "Mine.");
    for format in FORMATS {
        desk.text(0, &["export", format, "--out", &format!("out/{format}"), "--remember"]);
    }
    let mut clean = Desk::copy(desk.path("").to_str().unwrap(), "");
    clean.locale = "zh_CN.UTF-8";
    clean
}

fn contents(desk: &Desk) -> Vec<(String, Option<Vec<u8>>)> {
    let entries = WalkDir::new(desk.path("")).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.map(|entry| (entry.path().display().to_string(), fs::read(entry.path()).ok())).collect()
}

fn stale_formats(desk: &Desk) -> Vec<String> {
    let mut exports = desk.json(1, &["export", "--check"])["exports"].take();
    exports.as_array_mut().unwrap().retain(|export| export["stale"] != json!([]));
    each(&exports, "format").into_iter().map(str::to_owned).collect()
}

#[test]
fn a_clean_computer_in_another_language_agrees_and_writes_nothing() {
    let desk = checkout();
    desk.write("out/gemini/gemini-tools.json", desk.read("out/gemini/gemini-tools.json").replace('\n', "\r\n"));
    desk.text(0, &["export", "--check"]);
    FORMATS.iter().for_each(|format| drop(desk.text(0, &["export", format, "--check"])));
    desk.text(0, &["export", "spec", "--out", "out/spec", "--check"]);

    desk.text(0, &["set", "hold_seat", "description", "Keeps a seat."]);
    let before = contents(&desk);
    assert_eq!(
        stale_formats(&desk),
        ["mcp", "anthropic", "openai", "openai-strict", "gemini", "repo", "plugin", "spec", "hook"]
    );
    assert_eq!(contents(&desk), before);

    // The manifests tell it that the files are only old.
    desk.text(0, &["export", "--all"]);
    desk.text(0, &["export", "--check"]);
    assert!(desk.read("out/spec/spec.md").contains("### Input"));
}

#[test]
fn a_deleted_item_and_an_edit_there_are_stale_too() {
    let desk = checkout();
    fs::remove_dir_all(desk.path(".claude/skills/refund-a-ticket")).unwrap();
    assert_eq!(stale_formats(&desk), ["repo", "skills", "plugin", "skill-zip", "spec"]);
    desk.text(0, &["export", "--all"]);
    fs::remove_file(desk.path("tools/get_published_fare.tool.yaml")).unwrap();
    assert_eq!(desk.json(1, &["export", "mcp", "--out", "out/mcp", "--check"])["stale"], json!(["mcp-tools.json"]));

    let desk = checkout();
    desk.edit("out/spec/spec.md", "Holds", "Sells");
    assert_eq!(stale_formats(&desk), ["spec"]);
}

#[test]
fn the_choice_of_items_is_remembered_and_a_bad_entry_never_passes() {
    let desk = Desk::sample("weekly-report");
    assert!(desk.refusal(&["export", "--check"]).contains("--remember"));
    assert!(desk.refusal(&["export", "gemini", "--check"]).contains("--out"));
    desk.write("tools/crew/ping.tool.yaml", "name: ping\ndescription: Answers.\ninput: {type: object}\n");
    desk.text(0, &["export", "openai", "--group", "crew", "--out", "../api", "--remember"]);
    desk.text(0, &["export", "gemini", "list_tasks", "--out", "../api", "--remember"]);
    let listed = "exports:\n  - format: openai\n    out: ../api\n    group: crew\n  - format: gemini\n    out: ../api\n    tools: [list_tasks]\n";
    assert!(desk.read("toolwright.yaml").ends_with(listed), "{}", desk.read("toolwright.yaml"));

    desk.write("tools/crew/pong.tool.yaml", "name: pong\ndescription: Answers.\ninput: {type: object}\n");
    assert_eq!(stale_formats(&desk), ["openai"]);
    desk.text(0, &["export", "--all"]);
    assert_eq!(parsed(&desk.read("../api/openai-tools.json"))["tools"].as_array().unwrap().len(), 2);

    desk.text(0, &["set", "list_tasks", "name", "find_tasks"]);
    desk.edit("toolwright.yaml", "[find_tasks]", "[lost]");
    let ran = desk.run(&["export", "--check"]);
    assert!(ran.code == 1 && ran.stderr.contains("lost"), "{}", ran.stderr);
    desk.edit("toolwright.yaml", "format: gemini", "format: bard");
    assert!(desk.refusal(&["export", "--check"]).contains("toolwright.yaml"));
}
