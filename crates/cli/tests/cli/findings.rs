//! Explaining, silencing and printing findings.

use serde_json::{Value, json};

use crate::desk::{Desk, each};

const SKILL: &str = ".claude/skills/fare-rules/SKILL.md";
const CONFIG: &str = "toolwright.yaml";

fn with_body(body: &str) -> Desk {
    let desk = Desk::empty();
    let description = "Explains what a fare allows and costs to change. Use when a traveller asks about fees.";
    desk.write(SKILL, format!("---\nname: fare-rules\ndescription: {description}\n---\n{body}\n"));
    desk
}

fn with_broken_link() -> Desk {
    with_body("See [the fees](fees.md).")
}

#[test]
fn a_rule_is_explained_and_a_slip_is_caught() {
    let desk = Desk::empty();
    let text = desk.text(0, &["explain", "settings-syntax"]);
    assert!(text.ends_with("Good\n    {\"permissions\": {\"deny\": [\"Bash\"]}}\n"), "{text}");
    assert!(each(&desk.json(0, &["explain"])["rules"], "rule").contains(&"missing-file"));
    assert!(desk.refusal(&["explain", "missing-fiel"]).contains("Did you mean missing-fi"));
}

#[test]
fn a_silenced_finding_is_counted_follows_a_rename_and_comes_back() {
    let desk = with_broken_link();
    desk.text(0, &["silence", "fare-rules", "missing-file", "Made by the build: see #12"]);
    assert!(desk.read(CONFIG).starts_with("format: 1\nsilenced:\n"));
    assert_eq!(desk.text(0, &["check"]), "1 finding is silenced in toolwright.yaml.\nNo findings in 1 item.\n");

    desk.text(0, &["set", "fare-rules", "name", "fares"]);
    let report = desk.json(0, &["check"]);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(each(&report["silenced"], "reason"), ["Made by the build: see #12"]);

    desk.text(0, &["silence", "fares", "missing-file", "--remove"]);
    assert_eq!(desk.read(CONFIG), "format: 1\n");
    assert_eq!(each(&desk.json(0, &["check"])["findings"], "rule"), ["missing-file"]);
}

#[test]
fn silencing_keeps_the_rest_of_the_file() {
    let (desk, before) = (with_broken_link(), "# Ours\r\nformat: 1\r\nserver: 'desk'  # short\r\n");
    desk.write(CONFIG, before);
    desk.text(0, &["silence", "fare-rules", "missing-file", "First"]);
    desk.text(0, &["silence", "fare-rules", "missing-file", "Second"]);
    let added = "silenced:\r\n  - rule: missing-file\r\n    item: fare-rules\r\n    reason: Second\r\n";
    assert_eq!(desk.read(CONFIG), format!("{before}{added}"));
}

#[test]
fn of_two_namesakes_only_one_is_silenced() {
    let desk = with_broken_link();
    desk.write(&format!("../{SKILL}"), desk.read(SKILL) + "More.\n");
    desk.text(0, &["silence", "fare-rules", "missing-file", "Fine"]);
    assert_eq!(each(&desk.json(0, &["check"])["silenced"], "path"), [SKILL]);
    desk.text(0, &["set", "fare-rules", "name", "fares"]);
    assert_eq!(each(&desk.json(0, &["check"])["silenced"], "path"), [".claude/skills/fares/SKILL.md"]);
}

#[test]
fn what_cannot_be_silenced_is_refused() {
    let desk = with_broken_link();
    assert!(desk.refusal(&["silence", "fare-rules", "missing-file", " "]).contains("Give a reason"));
    assert!(desk.refusal(&["silence", "fare-rules", "body-empty", "Fine"]).contains("has no"));
    assert!(!desk.path(CONFIG).exists());
    desk.write(CONFIG, "format: 2\n");
    desk.refusal(&["silence", "fare-rules", "missing-file", "Fine"]);
    assert_eq!(desk.read(CONFIG), "format: 2\n");

    let desk = Desk::case("no-space-after-colon");
    assert!(desk.refusal(&["silence", "weekly-report", "space-after-colon", "Fine"]).contains("from loading"));
    desk.write(CONFIG, "silenced:\n- {rule: space-after-colon, item: weekly-report, reason: By hand}\n");
    assert!(each(&desk.json(1, &["check"])["findings"], "rule").contains(&"space-after-colon"));
}

#[test]
fn an_entry_that_silences_nothing_is_reported() {
    let desk = with_broken_link();
    desk.write(
        CONFIG,
        "silenced:\n- {rule: missing-file, item: fare-rules}\n- {rule: missing-file, item: gone, reason: x}\n",
    );
    assert_eq!(
        each(&desk.json(1, &["check"])["findings"], "rule"),
        ["missing-field", "missing-file", "silence-unmatched"]
    );
}

#[test]
fn the_underline_fits_chinese_and_long_lines() {
    let text = with_body("请先看[费用](费用.md)。").text(0, &["check"]);
    assert!(text.contains("SKILL.md:5:9\n  |\n5 | 请先看[费用](费用.md)。\n  |              ^^^^^^^\n"), "{text}");

    let filler = "很长的一行 word \u{1b}[31m".repeat(300);
    let text = with_body(&format!("{filler} [fees](fees.md) {filler}")).text(0, &["check"]);
    assert!(text.contains("(fees.md)") && !text.contains('\u{1b}'), "{text}");
    assert!(text.lines().filter(|line| line.starts_with("5 |")).all(|line| line.chars().count() < 140), "{text}");
}

#[test]
fn sarif_has_rules_encoded_places_and_suppressions() {
    let desk = with_broken_link();
    desk.write("tools/订 票.tool.yaml", "name:hold_seat\n");
    desk.text(0, &["silence", "fare-rules", "missing-file", "Fine"]);
    let log: Value = serde_json::from_str(&desk.text(1, &["check", "--format", "sarif"])).unwrap();
    let run = &log["runs"][0];
    let result =
        |rule: &str| run["results"].as_array().unwrap().iter().find(|result| result["ruleId"] == rule).unwrap();
    let place = |rule: &str| &result(rule)["locations"][0]["physicalLocation"];

    assert_eq!(place("space-after-colon")["artifactLocation"]["uri"], "tools/%E8%AE%A2%20%E7%A5%A8.tool.yaml");
    assert_eq!(result("space-after-colon")["suppressions"], json!([]));
    assert_eq!(place("missing-file")["region"], json!({"startLine": 5, "startColumn": 16, "endColumn": 23}));
    assert_eq!(result("missing-file")["suppressions"][0]["justification"], "Fine");
    let rule = &run["tool"]["driver"]["rules"][result("missing-file")["ruleIndex"].as_u64().unwrap() as usize];
    assert_eq!(rule["id"], "missing-file");
    assert!(rule["help"]["markdown"].as_str().unwrap().contains("references/fees.md"));
    assert_eq!(desk.text(1, &["check", "--format", "json"]), desk.text(1, &["check", "--json"]));
}
