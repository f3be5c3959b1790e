use std::process::Command;

use serde_json::json;

use crate::desk::{Desk, each, named};

#[test]
fn against_gives_each_items_change_since_a_commit() {
    let desk = Desk::sample("airline");
    assert!(desk.refusal(&["budget", "--against", "HEAD"]).contains("git could not read HEAD"));
    // The project is a folder inside the repository.
    for arguments in [
        &["init", "-q"][..],
        &["add", "project"],
        &["-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "First"],
    ] {
        assert!(
            Command::new("git")
                .current_dir(desk.path(".."))
                .env("HOME", desk.path(".."))
                .args(arguments)
                .status()
                .unwrap()
                .success()
        );
    }
    desk.write(".claude/settings.local.json", r#"{"skillOverrides": {"refund-a-ticket": "off"}}"#);
    let before = desk.json(0, &["budget", "--against", "HEAD"]);
    assert_eq!((&before["against"]["change"], &before["against"]["items"]), (&json!(0), &json!([])));

    desk.text(0, &["set", "book-a-trip", "description", "Books trips."]);
    desk.text(0, &["new", "tool", "get_order"]);
    std::fs::remove_file(desk.path("tools/get_seat_map.tool.yaml")).unwrap();
    let after = desk.json(0, &["budget", "--against", "HEAD"]);
    let (items, level1) = (&after["against"]["items"], |budget: &serde_json::Value| {
        named(&budget["skills"], "book-a-trip")["level1"].as_i64().unwrap()
    });
    assert_eq!((each(items, "name").len(), &after["against"]["startup"]), (3, &before["startup"]));
    assert_eq!(items[0]["change"], json!({"at_start": level1(&after) - level1(&before), "on_use": 0, "on_demand": 0}));
    assert!(named(items, "get_order")["before"].is_null() && named(items, "get_seat_map")["after"].is_null());
    assert!(desk.text(0, &["budget", "--against", "HEAD"]).contains("removed"));
    assert!(desk.refusal(&["budget", "--against=--help"]).contains("git could not read"));
}

#[test]
fn preview_says_what_the_host_strips_and_never_runs_a_command() {
    let desk = Desk::sample("airline");
    let ran = desk.run(&["--host", "codex", "preview", "hold_seat"]);
    assert!(!ran.stdout.contains("pattern") && ran.stderr.contains("does not pass “pattern” on"), "{}", ran.stderr);

    desk.text(0, &["set", "book-a-trip", "body", "From $0. !`touch ran`"]);
    let loaded = desk.json(0, &["preview", "book-a-trip", "--arguments", "PEK SHA"]);
    assert_eq!(loaded["text"], "From PEK. !`touch ran`");
    assert_eq!(each(&loaded["passages"], "fate"), ["kept", "argument", "kept", "command"]);
    assert!(!desk.path("ran").exists() && !desk.path("../ran").exists());
}
