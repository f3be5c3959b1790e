use serde_json::json;
use toolwright_policy::shell::{is_destructive, is_read_only};

use crate::scope;

fn assert_risk(lines: &[&str], read_only: bool, destructive: bool) {
    for line in lines {
        assert_eq!((is_read_only(line), is_destructive(line)), (read_only, destructive), "{line}");
    }
}

#[test]
fn a_line_reads_only_if_all_of_it_does() {
    let lines = [
        "ls",
        "ls -la | grep 座位 | wc -l",
        "git log --oneline",
        "echo 'rm -rf /'",
        "grep \"座\u{3000}位\" 'a\u{3000}b'",
        "sort -u < a 2>/dev/null",
    ];
    assert_risk(&lines, true, false);
}

#[test]
fn adding_is_a_write_that_destroys_nothing() {
    assert_risk(&["mkdir -p out && touch out/a", "echo a >> log"], false, false);
}

#[test]
fn removing_and_overwriting_destroy_wherever_they_stand() {
    let lines = ["rm -rf out", "ls; rm a", "echo $(rm a)", "cat <(rm a)", "ls > a", "find . -delete", "sort -o a b"];
    assert_risk(&lines, false, true);
}

#[test]
fn what_is_not_understood_is_not_safe() {
    let lines = ["", "ls 'a", "ls &&", "$TOOL a", "frobnicate", "ls ${a:=b}", "PATH=. ls", "ls\u{3000}-l", "sh -c ls"];
    assert_risk(&lines, false, true);
    assert_risk(&[&"ls;".repeat(40_000)], false, true);
}

#[test]
fn conditions_can_ask_about_commands_and_paths() {
    let scope = scope(json!({"a": "ls", "b": "rm -rf x", "c": 7, "in": "data/x/../y", "out": "data/../../y"}));
    for (condition, expected) in [
        ("input.a is read_only_command", true),
        ("input.b is read_only_command", false),
        ("input.b is destructive_command", true),
        ("input.c is read_only_command", false),
        ("input.c is destructive_command", true),
        ("input['in'] is inside('data')", true),
        ("input.out is inside('data')", false),
    ] {
        assert_eq!(scope.holds(condition), Ok(expected), "{condition}");
    }
}
