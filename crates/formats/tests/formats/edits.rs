use serde_json::json;
use toolwright_formats::yaml::edit_file;
use toolwright_formats::{Edit, field, text};

use crate::{set, skill};

fn edited(text: &str, edit: Edit) -> String {
    edit_file(text, &[&["name", "description", "rules", "run"], &["when", "then"]], &[edit]).unwrap()
}

#[test]
fn a_value_changes_and_its_neighbours_do_not() {
    for (before, value, after) in [
        ("# 注释 😀\na:   old   # why\nb: 1\n", "new", "# 注释 😀\na:   new   # why\nb: 1\n"),
        ("a: 'old' # 名\nb: 1\n", "it's", "a: 'it''s' # 名\nb: 1\n"),
        ("a: \"old\"\n", "new", "a: \"new\"\n"),
        ("a: old\n", "x: y", "a: \"x: y\"\n"),
        ("a: old\n", "no", "a: \"no\"\n"),
        ("a: old\n", "2026-01-05", "a: \"2026-01-05\"\n"),
        ("a:\nb: 1\n", "new", "a: new\nb: 1\n"),
        ("a: >-\n    one\n    two\n\nb: 1\n", "new", "a: >-\n    new\n\nb: 1\n"),
        ("a: old\r\nb: 1\r\n", "x\ny", "a: |-\r\n  x\r\n  y\r\nb: 1\r\n"),
        ("a: old # why\n", "x\ny", "a: \"x\\ny\" # why\n"),
        ("\u{feff}a: old", "new", "\u{feff}a: new"),
        ("{a: old, b: 1}\n", "x, y", "{a: \"x, y\", b: 1}\n"),
        ("a: !!str old\n", "new", "a: !!str new\n"),
    ] {
        assert_eq!(edited(before, set(field!["a"], value)), after);
    }
}

#[test]
fn typing_a_space_leaves_no_quotes_behind() {
    let typed = ["Holds", "Holds ", "Holds a"]
        .iter()
        .fold("a: H\n".to_owned(), |text, value| edited(&text, set(field!["a"], *value)));
    assert_eq!(typed, "a: Holds a\n");
}

#[test]
fn new_keys_take_their_place_and_the_style_around_them() {
    let rule = Edit::Insert { at: field!["rules"], index: None, value: json!({"check": "a", "error": "B"}) };
    assert_eq!(
        edited("name: x # n\n\nrun: {}\n", rule),
        "name: x # n\nrules:\n  - check: a\n    error: B\n\nrun: {}\n"
    );
    assert_eq!(edited("a: {x: 1}\n", set(field!["a", "w"], "z")), "a: {x: 1, w: z}\n");
    assert_eq!(edited("a:\n  - then: ask\n", set(field!["a", 0, "when"], "b")), "a:\n  - when: b\n    then: ask\n");
    assert_eq!(edited("a: {}\n", set(field!["a", "b", "c"], 1)), "a:\n  b:\n    c: 1\n");
    assert_eq!(edited("a:\n- x\n", set(field!["a"], json!(["x", "z"]))), "a:\n- x\n- z\n");
    assert_eq!(edited("# only a comment", set(field!["a"], 1)), "# only a comment\na: 1\n");
}

#[test]
fn removing_takes_the_entry_and_nothing_else() {
    assert_eq!(edited("a: 1\n# keep\nb:\n  c: 2\nd: 3\n", Edit::Remove { at: field!["b"] }), "a: 1\n# keep\nd: 3\n");
    assert_eq!(edited("l:\n  - a: 1\n    b: 2\n", Edit::Remove { at: field!["l", 0, "a"] }), "l:\n  - b: 2\n");
    assert_eq!(edited("l: [a, b, c]\n", Edit::Remove { at: field!["l", 2] }), "l: [a, b]\n");
    assert_eq!(edited("a: 1\nb:\n  c:\n    d: 2\n", Edit::Clear { at: field!["b", "c", "d"] }), "a: 1\n");
}

#[test]
fn comments_move_with_their_entries() {
    let moved = edited("l:\n  # first\n  - a # one\n  - b\n", Edit::Move { at: field!["l"], from: 0, to: 1 });
    assert_eq!(moved, "l:\n  - b\n  # first\n  - a # one\n");
}

#[test]
fn an_edit_that_would_reach_through_an_anchor_is_refused() {
    let text = "a: &shared {x: 1}\nb: *shared\n";
    assert_eq!(edit_file(text, &[], &[set(field!["a", "x"], 2)]).unwrap_err().code, "edit-unsafe");
    assert_eq!(edited(text, set(field!["b", "x"], 2)), "a: &shared {x: 1}\nb:\n  x: 2\n");
}

#[test]
fn a_skill_keeps_its_line_endings_and_its_bom() {
    let file = skill("\u{feff}---\r\nname: demo\r\ndescription: Old.\r\n---\r\n\r\n一 😀\r\nlone\ntwo\r\n");
    assert_eq!(file.name, "demo");
    assert_eq!(file.edited(&[set(field!["description"], "New.")]).unwrap(), file.text.replace("Old", "New"));
    assert_eq!(file.with_body(&file.body()), file.text);
    assert_eq!(file.with_body("一 😀\nlone\nadded\ntwo\n"), file.text.replace("two", "added\r\ntwo"));
    assert_eq!(text::with_plain_edit(&file.text, &text::plain(&file.text), "\r\n"), file.text);
}

#[test]
fn a_body_reads_back_as_it_was_typed() {
    for head in ["---\nname: demo\n---", "---\nname: demo\n---\n", "---\nname: demo\n---\n\n"] {
        for body in ["", "\n", "\nx", "x ", "x\n\n"] {
            assert_eq!(skill(&skill(head).with_body(body)).body(), body, "after {head:?}");
        }
    }
}
