//! What holds for every command.

use std::process::Stdio;

use crate::desk::{BINARY, Desk, each};

const COMMANDS: [&str; 15] = [
    "open",
    "new",
    "list",
    "set",
    "count",
    "preview",
    "budget",
    "check",
    "explain",
    "silence",
    "granularity",
    "simulate",
    "export mcp",
    "export repo",
    "undo",
];

#[test]
fn every_command_has_help_in_both_languages_and_takes_the_common_options() {
    let mut desk = Desk::empty();
    for (locale, usage) in [("en_US.UTF-8", "Usage:"), ("zh_CN.UTF-8", "用法：")] {
        desk.locale = locale;
        for command in COMMANDS.into_iter().chain(["", "export"]) {
            let help = desk.text(0, &Vec::from_iter(command.split_whitespace().chain(["--help"])));
            assert!(!help.contains("cli-"), "a message is missing:\n{help}");
            for words in [usage, "-C <DIR>", "--json", "--host", "--tokenizer", "--trust"] {
                assert!(help.contains(words), "{words} is missing:\n{help}");
            }
        }
    }
}

#[test]
fn messages_follow_the_system_language() {
    let mut desk = Desk::case("no-space-after-colon");
    desk.locale = "zh_CN.UTF-8";
    assert_eq!(each(&desk.json(1, &["check"])["findings"], "message")[0], "“name”的冒号后面少了一个空格。");
    assert!(desk.text(1, &["check"]).contains("1 个错误，0 个警告"));
}

#[test]
fn a_failure_goes_to_stderr_or_is_json_on_stdout() {
    let desk = Desk::sample("airline");
    let ran = desk.run(&["preview", "hold_saet"]);
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("Did you mean hold_seat?"), "{}", ran.stderr);
    assert!(desk.refusal(&["preview", "hold_saet"]).contains("Did you mean hold_seat?"));
    assert!(desk.refusal(&["list", "--host", "pager"]).contains("claude-code"));
    assert!(desk.refusal(&["frobnicate"]).contains("frobnicate"));
    std::fs::remove_dir_all(desk.path("")).unwrap();
    assert!(desk.refusal(&["list"]).contains("project"));
}

#[test]
fn an_unknown_tokenizer_is_refused_with_the_known_ones() {
    let desk = Desk::sample("airline");
    assert!(desk.refusal(&["budget", "--tokenizer", "gemini"]).contains("o200k, cl100k"));
}

#[test]
fn a_reader_that_has_gone_is_not_a_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let desk = Desk::sample("airline");
    let output =
        desk.command(BINARY).args(["export", "mcp", "--trust"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap().as_str()), (Some(0), ""));
}
