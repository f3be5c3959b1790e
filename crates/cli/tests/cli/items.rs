use serde_json::json;

use crate::desk::{Desk, each, named};

#[test]
fn list_gives_both_scopes_and_every_style_of_description() {
    let desk = Desk::case("block-scalar-description");
    desk.write("../.claude/skills/notes/SKILL.md", "---\nname: notes\ndescription: Takes notes.\n---\nWrite.\n");
    desk.write("tools/ping.tool.yaml", "name: ping\ndescription: Answers.\ninput: {type: object}\n");
    let list = desk.json(0, &["list"]);
    let descriptions = [
        "Works out checked bag fees. Use when a traveller asks what luggage costs.",
        "Rules for pets in the cabin.\nUse for questions about animals.",
        "Reads seat maps. Use when a traveller asks where to sit.",
        "Takes notes.",
    ];
    assert_eq!(each(&list["skills"], "description"), descriptions);
    assert_eq!(each(&list["skills"], "scope"), ["project", "project", "project", "personal"]);
    let ping = named(&list["tools"], "ping");
    assert_eq!((&ping["description"], &ping["path"]), (&json!("Answers."), &json!("tools/ping.tool.yaml")));
    assert!(desk.text(0, &["list"]).contains("\nnotes (personal)"));
}

#[test]
fn an_empty_project_says_how_to_begin() {
    let desk = Desk::empty();
    assert_eq!(desk.json(0, &["list"]), json!({"skills": [], "tools": []}));
    assert!(desk.text(0, &["list"]).contains("toolwright new"));
}

#[test]
fn new_writes_the_item_and_overwrites_nothing() {
    let desk = Desk::empty();
    assert_eq!(desk.text(0, &["new", "tool", "get_bag"]), "Created tools/get_bag.tool.yaml\n");
    let made = desk.json(0, &["new", "skill", "expenses", "--template", "script"]);
    assert_eq!(made["files"], json!([".claude/skills/expenses/SKILL.md", ".claude/skills/expenses/scripts/totals.py"]));
    assert!(desk.read(".claude/skills/expenses/scripts/totals.py").starts_with("#!"));
    assert!(desk.refusal(&["new", "tool", "get_bag"]).contains("already"));
    assert!(desk.refusal(&["new", "skill", "../Up"]).contains("lowercase"));
    assert!(desk.refusal(&["new", "skill", "other", "--template", "fancy"]).contains("simple, references, script"));
}

#[test]
fn set_changes_only_its_own_line() {
    for (case, skill, old) in [
        ("crlf-edit", "visa-check", "Checks whether a trip needs a visa. Use before booking travel abroad."),
        ("edit-keeps-unknown-fields", "delay-claim", "Files a delay claim. Use after a late arrival."),
    ] {
        let (desk, path) = (Desk::case(case), format!(".claude/skills/{skill}/SKILL.md"));
        let before = desk.read(&path);
        let reply = desk.json(0, &["set", skill, "description", "办理手续。"]);
        assert_eq!(reply["path"], path);
        assert_eq!(each(&reply["findings"], "rule"), ["description-length"]);
        assert_eq!(desk.read(&path), before.replace(old, "办理手续。"));
    }
}

#[test]
fn set_keeps_text_as_text_and_shows_what_it_broke() {
    let desk = Desk::sample("airline");
    for text in ["no", "- Covers: #1, \"quotes\" and\na second line", "2026"] {
        desk.text(0, &["set", "book-a-trip", "description", text]);
        assert_eq!(named(&desk.json(0, &["list"])["skills"], "book-a-trip")["description"], text);
    }
    let saved = desk.json(0, &["set", "hold_seat", "behavior.idempotency_key", "id"]);
    assert_eq!(each(&saved["findings"], "rule"), ["idempotency-key-unknown"]);
    assert_eq!(
        each(&desk.json(1, &["set", "book-a-trip", "description", ""])["findings"], "rule"),
        ["description-missing"]
    );
}
