use serde_json::json;

use crate::desk::{Desk, named};

#[test]
fn count_uses_the_chosen_tokenizer() {
    let desk = Desk::empty();
    desk.write("hello.txt", "hello, world");
    desk.write("周报.md", "整理本周进展并生成周报");
    assert!(desk.run(&["count", "hello.txt"]).stderr.contains("claude"));
    desk.write("toolwright.yaml", "host: openai\n");
    let counts = desk.json(0, &["count", "hello.txt"]);
    assert_eq!(counts, json!({"tokenizer": "o200k", "exact": true, "files": [{"path": "hello.txt", "tokens": 3}]}));
    let chinese =
        |tokenizer| desk.json(0, &["count", "周报.md", "--tokenizer", tokenizer])["files"][0]["tokens"].as_u64();
    assert!(chinese("cl100k") > chinese("o200k"));
    let ran = desk.run(&["count", "hello.txt", "hello.txt"]);
    assert_eq!(ran.stdout, "Tokens  File\n     3  hello.txt\n     3  hello.txt\n");
    assert_eq!(ran.stderr, "6 tokens (o200k, exact)\n");
    assert!(desk.refusal(&["count", "absent.txt"]).contains("absent.txt"));
}

#[test]
fn what_is_previewed_is_what_is_counted_and_budgeted() {
    let desk = Desk::sample("airline");
    let budget = desk.json(0, &["budget"]);
    let (skill, tool) = (named(&budget["skills"], "book-a-trip"), named(&budget["tools"], "hold_seat"));
    assert_eq!((&skill["listed"], &tool["deferred"], &budget["exact"]), (&json!("full"), &json!(true), &json!(false)));
    for (arguments, words, tokens) in [
        ("preview", "mcp__airline__hold_seat\n", &budget["startup"]),
        ("preview hold_seat", "Call get_seat_map first.", &tool["tokens"]),
        ("preview book-a-trip --level 1", "- book-a-trip: Takes", &skill["level1"]),
        ("preview book-a-trip --level 2", "# Book a trip", &skill["level2"]),
        ("preview book-a-trip --level 3", "# Seating rules", &skill["level3"]),
    ] {
        let preview = desk.json(0, &Vec::from_iter(arguments.split(' ')));
        let text = preview["text"].as_str().unwrap();
        assert!(text.contains(words), "{arguments}: {text}");
        desk.write("../preview.txt", text);
        assert_eq!(desk.json(0, &["count", "../preview.txt"])["files"][0]["tokens"], preview["tokens"], "{arguments}");
        // The budget rounds each of the two files' estimates by itself.
        let rounding = u64::from(arguments.ends_with('3'));
        assert!(preview["tokens"].as_u64().unwrap().abs_diff(tokens.as_u64().unwrap()) <= rounding, "{arguments}");
    }
}

#[test]
fn the_host_and_the_window_change_the_budget() {
    let desk = Desk::sample("airline");
    assert_eq!(desk.json(0, &["budget", "--host", "openai"])["tools"][0]["deferred"], false);
    assert_eq!(desk.json(0, &["budget", "--window", "1000"])["skills"][0]["listed"], "name_only");
    assert!(desk.text(0, &["budget"]).contains("% of a 200000-token window."));
    desk.refusal(&["budget", "--window", "0"]);
}
