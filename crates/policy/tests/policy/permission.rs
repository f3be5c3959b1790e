use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use toolwright_formats::contract::Mode;
use toolwright_formats::settings::{PATHS, Settings};
use toolwright_policy::permission::Decision::{Allow, Ask, Deny};
use toolwright_policy::permission::{Decision, Ignored, Request, Verdict, default_mode};
use toolwright_policy::places::Places;

/// `shortcut` in the project is a link to a folder in the home folder.
fn real(path: &Path) -> PathBuf {
    path.strip_prefix("/desk/airline/shortcut").map_or(path.to_owned(), |rest| Path::new("/home/pm/private").join(rest))
}

pub fn request<'a>(tool: &'a str, input: &'a Value) -> Request<'a> {
    Request {
        tool,
        input,
        places: Places { root: Path::new("/desk/airline"), home: Some(Path::new("/home/pm")), real: &real },
        read_only: false,
        mode: Mode::Default,
        host_default: Ask,
        must_ask: false,
        hook: None,
    }
}

fn write() -> Request<'static> {
    request("mcp__gh__get_issue", &Value::Null)
}

/// The local file, the project's and the user's, as far as they are given.
pub fn settings(files: &[Value]) -> Vec<Settings> {
    files
        .iter()
        .zip(PATHS)
        .map(|(rules, path)| Settings::read(path, json!({"permissions": rules}).to_string()))
        .collect()
}

pub fn decide<'a>(files: &'a [Settings], request: &Request) -> Verdict<'a> {
    toolwright_policy::permission::decide(&Vec::from_iter(files), request)
}

pub fn decision(rules: Value, request: Request) -> Decision {
    decide(&settings(&[rules]), &request).decision
}

fn command(rules: &Value, line: &str) -> Decision {
    decision(rules.clone(), request("Bash", &json!({"command": line})))
}

fn file(rules: &Value, tool: &str, path: &str) -> Decision {
    decision(rules.clone(), request(tool, &json!({"file_path": path})))
}

#[test]
fn a_rule_names_a_server_a_pattern_or_a_tool() {
    for rule in ["mcp__gh", "mcp__gh__*", "mcp__gh__get_*", "mcp__gh__*_iss*", "mcp__gh__get_issue"] {
        assert_eq!(decision(json!({"allow": [rule]}), write()), Allow, "{rule}");
    }
    for rule in ["mcp__g", "mcp__gh__get", "mcp__gh__set_*", "mcp__gh__get_issue*issue", "get_issue", "Bash(*)"] {
        assert_eq!(decision(json!({"deny": [rule]}), write()), Ask, "{rule}");
    }
}

#[test]
fn a_rule_for_every_server_can_deny_but_not_allow() {
    for rule in ["mcp__*", "*", "mcp__gh*"] {
        let files = settings(&[json!({"allow": [rule]})]);
        let verdict = decide(&files, &write());
        assert_eq!((verdict.decision, verdict.matches[0].ignored), (Ask, Some(Ignored::TooWide)));
        assert_eq!(decision(json!({"deny": [rule]}), write()), Deny);
    }
}

#[test]
fn a_rule_with_a_specifier_is_skipped() {
    let files = settings(&[json!({"deny": ["mcp__gh__get_issue(env:prod)"], "allow": ["mcp__gh"]})]);
    let verdict = decide(&files, &write());
    assert_eq!((verdict.decision, verdict.matches[0].ignored), (Allow, Some(Ignored::Specifier)));
}

#[test]
fn the_strictest_rule_of_any_file_wins() {
    let allow = json!({"allow": ["mcp__gh__get_issue"], "defaultMode": "acceptEdits"});
    for (strict, expected) in [(json!({"deny": ["mcp__gh"]}), Deny), (json!({"ask": ["mcp__gh"]}), Ask)] {
        for files in [[allow.clone(), strict.clone()], [strict, allow.clone()]] {
            assert_eq!(decide(&settings(&files), &write()).decision, expected);
            assert_eq!(default_mode(&settings(&files)), Mode::AcceptEdits);
        }
    }
}

#[test]
fn each_mode_decides_as_documented() {
    // With no rule, an allow rule, an ask rule, and a policy's ask beside an allow rule.
    for (mode, expected) in [
        (Mode::Default, [Ask, Allow, Ask, Ask]),
        (Mode::AcceptEdits, [Ask, Allow, Ask, Ask]),
        (Mode::Auto, [Ask, Allow, Ask, Ask]),
        (Mode::Plan, [Deny, Deny, Deny, Deny]),
        (Mode::DontAsk, [Deny, Allow, Deny, Deny]),
        (Mode::BypassPermissions, [Allow, Allow, Ask, Ask]),
    ] {
        let (request, asking) = (Request { mode, ..write() }, Request { mode, must_ask: true, ..write() });
        let found = [
            decision(json!({}), request),
            decision(json!({"allow": ["mcp__gh"]}), request),
            decision(json!({"ask": ["mcp__gh"]}), request),
            decision(json!({"allow": ["mcp__gh"]}), asking),
        ];
        assert_eq!(found, expected, "{mode:?}");
        assert_eq!(decision(json!({"deny": ["mcp__gh"]}), asking), Deny, "{mode:?}");
    }
    assert_eq!(
        decision(json!({"allow": ["mcp__gh"]}), Request { mode: Mode::Plan, read_only: true, ..write() }),
        Allow
    );
}

#[test]
fn a_hooks_allow_skips_the_prompt_and_beats_no_rule() {
    let allowed = Request { hook: Some(Allow), ..write() };
    assert_eq!(decision(json!({}), allowed), Allow);
    assert_eq!(decision(json!({"ask": ["mcp__gh"]}), allowed), Ask);
    assert_eq!(decision(json!({"deny": ["mcp__gh"]}), allowed), Deny);
    assert_eq!(decision(json!({"allow": ["mcp__gh"]}), Request { hook: Some(Ask), ..write() }), Ask);
}

#[test]
fn every_part_of_a_command_needs_a_rule_and_one_denied_part_is_enough() {
    let rules = json!({"allow": ["Bash(just fares:*)", "Bash:*"], "deny": ["Bash(rm *)"]});
    for line in ["just fares", "just fares day=3", "just fares | head -3", "just fares 'a && b'"] {
        assert_eq!(command(&rules, line), Allow, "{line}");
    }
    assert_eq!(command(&rules, "just faresheet"), Ask);
    for joint in ["&&", "||", ";", "|", "|&", "&", "\n"] {
        assert_eq!(command(&rules, &format!("just fares {joint} just ship")), Ask, "{joint}");
        assert_eq!(command(&rules, &format!("just fares {joint} rm x")), Deny, "{joint}");
    }
    for line in ["(rm x)", "just fares $(rm x)", "just fares `rm x`", "sudo rm x", "env A=1 rm x", "\"r\"m x"] {
        assert_eq!(command(&rules, line), Deny, "{line}");
    }
    for line in ["/bin/rm x", "sh -c 'rm x'"] {
        assert_eq!(command(&rules, line), Ask, "{line}");
    }
}

#[test]
fn a_redirect_is_judged_as_the_edit_or_the_read_that_it_is() {
    let rules = json!({"allow": ["Bash(tee *)", "Edit(out/**)"], "deny": ["Read(keys.txt)", "Edit(fares.csv)"]});
    for (line, expected) in [
        ("echo a > out/a", Allow),
        ("echo a > /dev/null 2>&1", Allow),
        ("echo a > notes", Ask),
        ("echo a >> fares.csv", Deny),
        ("echo a | tee fares.csv", Deny),
        ("wc -l < keys.txt", Deny),
        ("cp keys.txt out/a", Deny),
    ] {
        assert_eq!(command(&rules, line), expected, "{line}");
    }
}

#[test]
fn with_no_rule_only_reading_inside_the_working_folders_is_free() {
    let (none, more) = (json!({}), json!({"additionalDirectories": ["../fares"]}));
    assert_eq!([file(&none, "Read", "a.md"), file(&none, "Edit", "a.md")], [Allow, Ask]);
    assert_eq!([file(&none, "Read", "../fares/a"), file(&more, "Read", "../fares/a")], [Ask, Allow]);
    assert_eq!([command(&none, "git status && ls -la"), command(&none, "cat ~/.netrc")], [Allow, Ask]);
    for (line, expected) in [("mkdir -p out", Allow), ("mv a ../b", Ask), ("touch .git/x", Ask), ("rm a", Ask)] {
        let input = json!({"command": line});
        assert_eq!(decision(json!({}), Request { mode: Mode::AcceptEdits, ..request("Bash", &input) }), expected);
    }
}

#[test]
fn a_path_starts_where_its_rule_says() {
    for (rule, denied, free) in [
        ("Read(//desk/airline/a/**)", "a/b", "b/a/c"),
        ("Read(~/private/*.pem)", "/home/pm/private/k.pem", "private/k.pem"),
        ("Read(/a/*)", "a/b", "b/a/b"),
    ] {
        let rules = json!({"deny": [rule]});
        assert_eq!([file(&rules, "Read", denied), file(&rules, "Read", free)], [Deny, Allow], "{rule}");
    }
    let personal = settings(&[json!({}), json!({}), json!({"deny": ["Read(/a/*)"]})]);
    let read = |path: &str| decide(&personal, &request("Read", &json!({"file_path": path}))).decision;
    assert_eq!([read("~/.claude/a/b"), read("a/b")], [Deny, Allow]);
}

#[test]
fn a_link_is_denied_by_either_name_and_allowed_only_by_both() {
    for rule in ["Read(shortcut/**)", "Read(~/private/**)"] {
        assert_eq!(file(&json!({"deny": [rule]}), "Read", "shortcut/k"), Deny, "{rule}");
        assert_eq!(file(&json!({"allow": [rule]}), "Read", "shortcut/k"), Ask, "{rule}");
    }
    assert_eq!(file(&json!({"allow": ["Read(//**/k)"]}), "Read", "shortcut/k"), Allow);
}
