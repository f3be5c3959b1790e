use serde_json::{Value, json};
use toolwright_formats::contract::Mode;
use toolwright_formats::settings::{PATHS, Settings};
use toolwright_policy::permission::Decision::{Allow, Ask, Deny};
use toolwright_policy::permission::{Decision, Ignored, Request, decide, default_mode};

const WRITE: Request = Request {
    server: "gh",
    tool: "mcp__gh__get_issue",
    read_only: false,
    mode: Mode::Default,
    host_default: Ask,
    must_ask: false,
};

fn settings(files: &[Value]) -> Vec<Settings> {
    files
        .iter()
        .zip(PATHS)
        .map(|(rules, path)| Settings::read(path, json!({"permissions": rules}).to_string()))
        .collect()
}

fn decision(rules: Value, request: Request) -> Decision {
    decide(&settings(&[rules]), &request).decision
}

#[test]
fn a_rule_names_a_server_a_pattern_or_a_tool() {
    for rule in ["mcp__gh", "mcp__gh__*", "mcp__gh__get_*", "mcp__gh__*_iss*", "mcp__gh__get_issue"] {
        assert_eq!(decision(json!({"allow": [rule]}), WRITE), Allow, "{rule}");
    }
    for rule in ["mcp__g", "mcp__gh__get", "mcp__gh__set_*", "mcp__gh__get_issue*issue", "get_issue", "Bash(*)"] {
        assert_eq!(decision(json!({"deny": [rule]}), WRITE), Ask, "{rule}");
    }
}

#[test]
fn a_rule_for_every_server_can_deny_but_not_allow() {
    for rule in ["mcp__*", "*", "mcp__gh*"] {
        let files = settings(&[json!({"allow": [rule]})]);
        let verdict = decide(&files, &WRITE);
        assert_eq!((verdict.decision, verdict.matches[0].ignored), (Ask, Some(Ignored::TooWide)));
        assert_eq!(decision(json!({"deny": [rule]}), WRITE), Deny);
    }
}

#[test]
fn a_rule_with_a_specifier_is_skipped() {
    let files = settings(&[json!({"deny": ["mcp__gh__get_issue(env:prod)"], "allow": ["mcp__gh"]})]);
    let verdict = decide(&files, &WRITE);
    assert_eq!((verdict.decision, verdict.matches[0].ignored), (Allow, Some(Ignored::Specifier)));
}

#[test]
fn the_strictest_rule_of_any_file_wins() {
    let allow = json!({"allow": ["mcp__gh__get_issue"], "defaultMode": "acceptEdits"});
    for (strict, expected) in [(json!({"deny": ["mcp__gh"]}), Deny), (json!({"ask": ["mcp__gh"]}), Ask)] {
        for files in [[allow.clone(), strict.clone()], [strict, allow.clone()]] {
            assert_eq!(decide(&settings(&files), &WRITE).decision, expected);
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
        let (request, asking) = (Request { mode, ..WRITE }, Request { mode, must_ask: true, ..WRITE });
        let found = [
            decision(json!({}), request),
            decision(json!({"allow": ["mcp__gh"]}), request),
            decision(json!({"ask": ["mcp__gh"]}), request),
            decision(json!({"allow": ["mcp__gh"]}), asking),
        ];
        assert_eq!(found, expected, "{mode:?}");
        assert_eq!(decision(json!({"deny": ["mcp__gh"]}), asking), Deny, "{mode:?}");
    }
    assert_eq!(decision(json!({"allow": ["mcp__gh"]}), Request { mode: Mode::Plan, read_only: true, ..WRITE }), Allow);
}
