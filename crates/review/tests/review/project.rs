//! The checks on settings, and on the project as a whole.

use std::sync::Arc;

use serde_json::{Value, json};
use toolwright_formats::config::Config;
use toolwright_formats::settings::Settings;
use toolwright_formats::{Finding, Language, Project};

use crate::craft::skill;
use crate::tool_craft::tool;
use crate::{NONE, review, summary};

fn findings(config: &str, settings: &Value) -> Vec<Finding> {
    let project = Project {
        name: "fares".into(),
        config: Config::read(config),
        settings: vec![Settings::read(".claude/settings.json", format!("{settings:#}"))],
        tools: vec![Arc::new(tool("quote", "Quotes a fare.", "{type: object}", ""))],
        skills: ["a", "b", "c"].map(|name| Arc::new(skill(name, "Plans a trip.", "", "Ask where to."))).into(),
        ..Project::default()
    };
    let findings = review(&project).project();
    summary(&findings);
    findings
}

fn codes(settings: &Value) -> String {
    findings("", settings).iter().map(|finding| finding.message.code.trim_start_matches("review-")).collect()
}

#[test]
fn permission_rules_that_never_match() {
    for (list, rule, problem) in [
        ("allow", "Bash:*", "permission-malformed"),
        ("allow", "Bash(ls", "permission-malformed"),
        ("allow", "Bash(git:* push)", "permission-colon"),
        ("deny", "Bash(command:rm *)", "permission-field"),
        ("deny", "Write(docs/**)", "permission-write"),
        ("deny", "WebFetch(https://fares.example)", "permission-domain"),
        ("deny", "Bash(rm\u{a0}*)", "permission-blank"),
        ("allow", "mcp__*", "permission-wide"),
        ("allow", "*", "permission-wide"),
        ("deny", "mcp__db__query(env:prod)", "permission-specifier"),
        ("deny", "mcp__fares__refund", "settings-no-tool"),
        ("allow", "mcp__fares__get_*", "settings-no-tool"),
        ("ask", "mcp__fares__quotes", "settings-misnamed"),
        ("deny", "quote", "settings-misnamed"),
        ("deny", "bash(rm *)", "settings-misnamed"),
        ("allow", "Bash(make report:*)", ""),
        ("allow", "mcp__fares", ""),
        ("allow", "mcp__fares__*", ""),
        ("allow", "mcp__other__anything", ""),
        ("deny", "mcp__*", ""),
        ("deny", "mcp__fares__cancel_*", ""),
        ("deny", "Write", ""),
    ] {
        assert_eq!(codes(&json!({"permissions": {list: [rule]}})), problem, "{rule}");
    }
}

#[test]
fn hook_matchers_that_never_match() {
    for (matcher, problem) in [
        ("mcp__fares", "hook-server"),
        ("Edit|write", "settings-misnamed"),
        ("mcp__fares__get_.*", "settings-no-tool"),
        ("Bash(git *)", "hook-rule"),
        ("mcp__(", "hook-pattern"),
        ("mcp__fares__.*", ""),
        ("mcp__other__.*", ""),
        ("Edit|Write", ""),
        ("*", ""),
        ("", ""),
    ] {
        assert_eq!(codes(&json!({"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": []}]}})), problem, "{matcher}");
    }
    let twice = json!({"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": []}, {"matcher": "bash", "hooks": []}], "Stop": [{"matcher": "bash", "hooks": []}]}});
    assert_eq!(
        summary(&findings("", &twice)),
        ["5 hook-never-matches hooks.PreToolUse.0.matcher", "9 hook-never-matches hooks.PreToolUse.1.matcher"]
    );
}

#[test]
fn only_enabled_skills_are_too_many() {
    let config = "conventions: {max_skills: 2}";
    assert_eq!(summary(&findings(config, &json!({}))), ["1 too-many-skills "]);
    assert_eq!(summary(&findings(config, &json!({"skillOverrides": {"a": "off"}}))), NONE);
}

#[test]
fn a_stated_budget_is_an_error_for_each_item_over_it() {
    let over = |budgets: &str| {
        let found = findings(&format!("budgets: {{{budgets}}}"), &json!({}));
        assert!(found.iter().all(|finding| finding.rule == "budget-exceeded" && finding.is_error()));
        found.into_iter().map(|finding| finding.path).collect::<Vec<_>>()
    };
    assert_eq!(over("startup: 5"), ["toolwright.yaml"]);
    assert_eq!(over("tool: 5"), ["tools/quote.tool.yaml"]);
    assert_eq!((over("skill_listing: 2").len(), over("skill_body: 2").len()), (3, 3));
    assert_eq!(over("startup: 500, tool: 500, skill_listing: 50, skill_body: 10"), NONE);
}

#[test]
fn a_full_listing_is_a_warning() {
    let room = |characters: &str, overrides: Value| {
        findings("", &json!({"env": {"SLASH_COMMAND_TOOL_CHAR_BUDGET": characters}, "skillOverrides": overrides}))
    };
    assert_eq!(summary(&room("60", json!({}))), NONE);
    let full = room("45", json!({}));
    assert_eq!(summary(&full), ["1 listing-full "]);
    assert!(full[0].message.text(Language::English).contains("1 skill loses"));
    assert_eq!(summary(&room("42", json!({"c": "name-only"}))), NONE);
}

#[test]
fn guards_in_the_wrong_shape() {
    let hook = json!({"type": "command", "command": "exit 2"});
    for (settings, problem) in [
        (json!({"hooks": {"PreToolUse": [hook]}}), "hook-no-list"),
        (json!({"hooks": {"preToolUse": [{"hooks": [hook]}]}}), "settings-key"),
        (json!({"hooks": {"PreToolUse": {"hooks": [hook]}}}), "settings-not-list"),
        (json!({"hooks": {"PreToolUse": [{"hooks": [{"command": "exit 2"}]}]}}), "chain-hook-incomplete"),
        (json!({"hooks": {"SessionStart": [{"hooks": [hook]}]}, "model": "opus"}), ""),
        (json!({"permissions": {"deny": "Bash(ls *)"}}), "settings-not-list"),
        (json!({"Permissions": {}}), "settings-key"),
        (json!({"permissions": {"defaultMode": "acceptedits"}}), "settings-mode"),
        (json!({"permissions": {"defaultMode": "manual"}}), ""),
    ] {
        assert_eq!(codes(&settings), problem, "{settings}");
    }
}

#[test]
fn a_skill_grants_a_tool_only_by_its_full_name() {
    let project = Project {
        name: "fares".into(),
        tools: vec![Arc::new(tool("quote", "Quotes.", "{type: object}", ""))],
        ..Project::default()
    };
    for (name, count) in [("quote", 1), ("mcp__fares__quote", 0)] {
        let findings =
            review(&project).skill(&skill("a", "Plans a trip.", &format!("allowed-tools: {name}\n"), "Ask."));
        assert_eq!(summary(&findings).iter().filter(|line| line.contains("permission-never-matches")).count(), count);
    }
}
