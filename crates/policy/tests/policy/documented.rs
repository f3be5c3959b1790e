//! The 38 behaviours that Claude Code's permission documentation spells out, by number.

use serde_json::{Value, json};
use toolwright_formats::contract::Mode;
use toolwright_policy::permission::Decision::{Allow, Ask, Deny};
use toolwright_policy::permission::{Decision, Ground, Ignored, Request, hiding_rule};

use crate::permission::{decide, decision, request, settings};

#[derive(Debug, PartialEq)]
enum Found {
    ByRule(Decision),
    NoMatch,
    /// The rule matches, or is beside the point, and a person is asked all the same.
    StillAsks,
    Skipped(Ignored),
}
use Found::{ByRule, NoMatch, Skipped, StillAsks};

type Call = (&'static str, Value);

fn bash(line: &str) -> Call {
    ("Bash", json!({"command": line}))
}

fn file(tool: &'static str, path: &str) -> Call {
    (tool, json!({"file_path": path}))
}

fn fetch(host: &str) -> Call {
    ("WebFetch", json!({"url": format!("https://{host}/page")}))
}

fn mcp(tool: &'static str) -> Call {
    (tool, json!({"env": "prod"}))
}

fn check(list: Decision, rule: &str, (tool, input): Call, expected: Found) {
    let files = settings(&[json!({list.name(): [rule]})]);
    let verdict = decide(&files, &request(tool, &input));
    let found = match (verdict.ground, verdict.matches.first().map(|found| found.ignored)) {
        (Ground::Rule(_), _) => ByRule(verdict.decision),
        (_, Some(Some(ignored))) => Skipped(ignored),
        _ if expected == StillAsks && verdict.decision == Ask => StillAsks,
        (_, None) => NoMatch,
        _ => panic!("{rule} on {input}: {verdict:?}"),
    };
    assert_eq!(found, expected, "{rule} on {tool} {input}");
}

fn hides(rule: &str, tool: &str) -> bool {
    hiding_rule(&settings(&[json!({"deny": [rule]})]), tool).is_some()
}

#[test]
fn case_01_a_rule_without_a_star_is_exact() {
    check(Allow, "Bash(npm run build)", bash("npm run build"), ByRule(Allow));
    check(Allow, "Bash(npm run build)", bash("npm run build --watch"), NoMatch);
}

#[test]
fn case_02_a_last_star_takes_any_words_or_none() {
    check(Allow, "Bash(npm run *)", bash("npm run test --watch"), ByRule(Allow));
    check(Allow, "Bash(npm run *)", bash("npm run"), ByRule(Allow));
}

#[test]
fn case_03_a_blank_or_colon_before_the_star_ends_the_word() {
    check(Allow, "Bash(ls *)", bash("lsof"), NoMatch);
    check(Allow, "Bash(ls:*)", bash("lsof"), NoMatch);
}

#[test]
fn case_04_a_star_against_the_word_extends_it() {
    check(Allow, "Bash(ls*)", bash("lsof"), ByRule(Allow));
}

#[test]
fn case_05_an_inner_star_spans_words() {
    check(Allow, "Bash(git * main)", bash("git push origin main"), ByRule(Allow));
}

#[test]
fn case_06_with_two_stars_the_last_needs_its_blank() {
    check(Allow, "Bash(* --help *)", bash("npm --help"), NoMatch);
}

#[test]
fn case_07_an_inner_colon_is_literal() {
    check(Allow, "Bash(git:* push)", bash("git push"), NoMatch);
}

#[test]
fn case_08_a_wide_deny_beats_a_narrow_allow() {
    let rules = json!({"deny": ["Bash(aws *)"], "allow": ["Bash(aws s3 ls)"]});
    assert_eq!(decision(rules, request("Bash", &bash("aws s3 ls").1)), Deny);
}

#[test]
fn case_09_an_allow_rule_does_not_cover_the_next_command() {
    check(Allow, "Bash(safe-cmd *)", bash("safe-cmd && other-cmd"), StillAsks);
}

#[test]
fn case_10_an_unfinished_command_asks() {
    check(Allow, "Bash(npm *)", bash("npm test &&"), StillAsks);
}

#[test]
fn case_11_an_ask_rule_looks_inside_a_substitution() {
    check(Ask, "Bash(git clean *)", bash("echo \"$(git clean -f)\""), ByRule(Ask));
}

#[test]
fn case_12_wrappers_and_harmless_variables_come_off() {
    check(Allow, "Bash(npm test *)", bash("timeout 30 npm test"), ByRule(Allow));
    check(Allow, "Bash(npm test *)", bash("NODE_ENV=test npm test"), ByRule(Allow));
}

#[test]
fn case_13_an_unknown_variable_stays_on_for_an_allow_rule() {
    check(Allow, "Bash(npm test *)", bash("FOO=bar npm test"), StillAsks);
}

#[test]
fn case_14_any_variable_comes_off_for_a_deny_rule() {
    check(Deny, "Bash(rm *)", bash("FOO=bar rm -rf tmp/"), ByRule(Deny));
}

#[test]
fn case_15_an_option_before_the_subcommand_escapes_the_rule() {
    check(Deny, "Bash(git push *)", bash("git -C . push"), NoMatch);
}

#[test]
fn case_16_xargs_with_an_option_stays_on() {
    check(Allow, "Bash(grep *)", bash("xargs grep x"), ByRule(Allow));
    check(Allow, "Bash(grep *)", bash("xargs -n1 grep x"), NoMatch);
}

#[test]
fn case_17_a_find_that_acts_asks() {
    check(Allow, "Bash(find *)", bash("find . -delete"), StillAsks);
}

#[test]
fn case_18_denying_the_whole_tool_hides_it() {
    assert!(hides("Bash", "Bash") && hides("Bash(*)", "Bash") && !hides("Bash(rm *)", "Bash"));
    check(Deny, "Bash(*)", bash("ls"), ByRule(Deny));
}

#[test]
fn case_19_a_rule_on_the_main_field_is_skipped() {
    check(Deny, "Bash(command:rm *)", bash("rm x"), Skipped(Ignored::MainField));
}

#[test]
fn case_20_a_denied_read_covers_any_depth_and_edits_and_cat() {
    for call in [file("Read", "a/b/.env"), file("Edit", ".env"), bash("cat .env")] {
        check(Deny, "Read(.env)", call, ByRule(Deny));
    }
}

#[test]
fn case_21_a_bare_name_does_not_reach_above_the_project() {
    check(Deny, "Read(.env)", file("Read", "../.env"), NoMatch);
}

#[test]
fn case_22_an_allowed_folder_is_the_top_one() {
    check(Allow, "Edit(src/**)", file("Edit", "src/lib.js"), ByRule(Allow));
    check(Allow, "Edit(src/**)", file("Edit", "vendor/pkg/src/lib.js"), NoMatch);
}

#[test]
fn case_23_a_denied_folder_is_any_of_that_name() {
    check(Deny, "Edit(src/**)", file("Edit", "vendor/pkg/src/lib.js"), ByRule(Deny));
}

#[test]
fn case_24_a_leading_slash_pins_the_folder() {
    check(Deny, "Edit(/src/**)", file("Edit", "vendor/pkg/src/lib.js"), NoMatch);
}

#[test]
fn case_25_write_takes_its_paths_from_edit_rules() {
    check(Deny, "Write(docs/**)", file("Write", "docs/a"), Skipped(Ignored::PathOfOtherTool));
    check(Deny, "Edit(docs/**)", file("Write", "docs/a"), ByRule(Deny));
}

#[test]
fn case_26_protected_files_ask_whatever_is_allowed() {
    check(Allow, "Edit(.claude/**)", file("Edit", ".claude/settings.json"), StillAsks);
    check(Allow, "Edit", file("Edit", ".git/config"), StillAsks);
    check(Allow, "Edit", file("Write", ".mcp.json"), StillAsks);
}

#[test]
fn case_27_a_leading_star_takes_subdomains_only() {
    check(Allow, "WebFetch(domain:*.example.com)", fetch("a.b.example.com"), ByRule(Allow));
    check(Allow, "WebFetch(domain:*.example.com)", fetch("example.com"), NoMatch);
}

#[test]
fn case_28_a_last_star_takes_one_label() {
    check(Allow, "WebFetch(domain:example.*)", fetch("EXAMPLE.org."), ByRule(Allow));
    check(Allow, "WebFetch(domain:example.*)", fetch("example.evil.com"), NoMatch);
}

#[test]
fn case_29_a_server_is_allowed_by_name() {
    check(Allow, "mcp__gh", mcp("mcp__gh__x"), ByRule(Allow));
    check(Allow, "mcp__gh__*", mcp("mcp__gh__x"), ByRule(Allow));
}

#[test]
fn case_30_a_pattern_picks_among_a_servers_tools() {
    check(Allow, "mcp__gh__get_*", mcp("mcp__gh__get_issue"), ByRule(Allow));
}

#[test]
fn case_31_an_allow_rule_must_name_its_server() {
    check(Allow, "mcp__*", mcp("mcp__gh__x"), Skipped(Ignored::TooWide));
    check(Allow, "*", mcp("mcp__gh__x"), Skipped(Ignored::TooWide));
}

#[test]
fn case_32_denying_every_server_hides_their_tools() {
    assert!(hides("mcp__*", "mcp__gh__x") && !hides("mcp__*", "Bash"));
}

#[test]
fn case_33_settings_cannot_see_an_mcp_tools_arguments() {
    check(Deny, "mcp__db__query(env:prod)", mcp("mcp__db__query"), Skipped(Ignored::Specifier));
}

#[test]
fn case_34_a_parameter_rule_needs_the_parameter() {
    check(Deny, "Agent(model:*)", ("Agent", json!({"subagent_type": "Plan"})), NoMatch);
    check(Deny, "Agent(model:*)", ("Agent", json!({"subagent_type": "Plan", "model": "opus"})), ByRule(Deny));
}

#[test]
fn case_35_a_subagent_is_denied_by_name() {
    check(Deny, "Agent(Explore)", ("Agent", json!({"subagent_type": "Explore"})), ByRule(Deny));
}

#[test]
fn case_36_a_skill_is_allowed_with_any_arguments() {
    for input in [json!({"skill": "review-pr"}), json!({"skill": "review-pr", "args": "12 --deep"})] {
        check(Allow, "Skill(review-pr *)", ("Skill", input), ByRule(Allow));
    }
}

#[test]
fn case_37_a_denial_wins_from_either_scope() {
    let (allow, deny) = (json!({"allow": ["Bash(make *)"]}), json!({"deny": ["Bash(make *)"]}));
    for files in [[json!({}), allow.clone(), deny.clone()], [json!({}), deny, allow]] {
        assert_eq!(decide(&settings(&files), &request("Bash", &bash("make all").1)).decision, Deny);
    }
}

#[test]
fn case_38_a_tool_that_needs_a_person_asks_in_any_mode() {
    for (mode, expected) in [
        (Mode::Default, Ask),
        (Mode::AcceptEdits, Ask),
        (Mode::Plan, Ask),
        (Mode::Auto, Ask),
        (Mode::BypassPermissions, Ask),
        (Mode::DontAsk, Deny),
    ] {
        let call = Request { mode, must_ask: true, read_only: true, ..request("mcp__gh__x", &Value::Null) };
        assert_eq!(decision(json!({"allow": ["mcp__gh__x"]}), call), expected, "{mode:?}");
    }
}
