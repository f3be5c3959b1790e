use serde_json::{Value, json};

use crate::desk::{Desk, each, named};

fn main_file(skill: &str) -> String {
    format!(".claude/skills/{skill}/SKILL.md")
}

fn problems(report: &Value) -> impl Iterator<Item = &Value> {
    report["findings"].as_array().unwrap().iter().filter(|found| found["severity"] != "advice")
}

/// The skill stays listed, has one finding that says `words`, and the fix changes `from` to `to` and nothing else.
#[track_caller]
fn assert_mended(case: &str, skill: &str, (severity, line, words): (&str, usize, &str), (from, to): (&str, &str)) {
    let (desk, path) = (Desk::case(case), main_file(skill));
    let before = desk.read(&path);
    assert_ne!(named(&desk.json(0, &["list"])["skills"], skill)["description"], "");

    let report = desk.json(i32::from(severity == "error"), &["check"]);
    let findings: Vec<_> = problems(&report).filter(|found| found["path"] == path).collect();
    let [finding] = findings[..] else { panic!("{report}") };
    assert_eq!((&finding["severity"], &finding["line"]), (&json!(severity), &json!(line)));
    assert!(finding["message"].as_str().unwrap().contains(words), "{finding}");
    assert_eq!(desk.read(&path), before);

    let report = desk.json(0, &["check", "--fix"]);
    assert!(each(&report["fixed"], "path").contains(&path.as_str()));
    assert_eq!(problems(&report).next(), None);
    assert_eq!(desk.read(&path), before.replacen(from, to, 1));
}

#[test]
fn brackets_in_a_hint() {
    let case = "argument-hint-brackets";
    assert_mended(case, "find-trip", ("error", 4, "as a list"), ("[trip-code]", "\"[trip-code]\""));
    assert_mended(case, "move-trip", ("error", 4, "YAML"), ("[trip-code] [new-date]", "\"[trip-code] [new-date]\""));
}

#[test]
fn an_unquoted_colon() {
    let text = "Explains fare rules. Covers three topics: changes, refunds and no-shows.";
    assert_mended("colon-in-description", "fare-rules", ("error", 3, "unquoted colon"), (text, &format!("\"{text}\"")));
}

#[test]
fn a_full_width_colon() {
    assert_mended("full-width-colon", "meeting-notes", ("error", 3, "full-width"), ("description：", "description: "));
}

#[test]
fn no_space_after_a_colon() {
    assert_mended("no-space-after-colon", "weekly-report", ("error", 2, "space is missing"), ("name:", "name: "));
}

#[test]
fn a_byte_order_mark() {
    assert_mended("utf8-bom", "visa-check", ("warning", 1, "BOM"), ("\u{feff}", ""));
}

#[test]
fn a_lowercase_file_name() {
    let desk = Desk::case("lowercase-filename");
    let before = desk.read(".claude/skills/meal-order/skill.md");
    assert!(each(&desk.json(1, &["check"])["findings"], "message")[0].contains("must be named SKILL.md"));
    assert_eq!(desk.json(0, &["check", "--fix"])["findings"], json!([]));
    assert_eq!(each(&desk.json(0, &["list"])["skills"], "path"), [main_file("meal-order")]);
    assert_eq!(desk.read(&main_file("meal-order")), before);
}

#[test]
fn sound_files_have_no_findings_and_are_not_touched() {
    for (case, skill) in [
        ("block-scalar-description", "bag-fees"),
        ("crlf-edit", "visa-check"),
        ("edit-keeps-unknown-fields", "delay-claim"),
    ] {
        let desk = Desk::case(case);
        let before = desk.read(&main_file(skill));
        assert_eq!(desk.json(0, &["check", "--fix"]), json!({"findings": [], "fixed": [], "silenced": []}));
        assert_eq!(desk.read(&main_file(skill)), before);
    }
}

#[test]
fn a_file_that_is_not_utf8_is_reported_once_and_never_rewritten() {
    let (desk, bytes) = (Desk::empty(), b"---\nname:notes\ndescription: \xd6\xdc\xb1\xa8\n---\n");
    desk.write(&main_file("notes"), bytes);
    assert_eq!(each(&desk.json(1, &["check", "--fix"])["findings"], "rule"), ["not-utf8"]);
    desk.refusal(&["set", "notes", "description", "Takes notes."]);
    assert_eq!(std::fs::read(desk.path(&main_file("notes"))).unwrap(), bytes);
}

#[test]
fn several_slips_in_one_file_are_all_fixed() {
    let desk = Desk::empty();
    desk.write(&main_file("notes"), "\n---\nname:Notes\nDescription: For ticket #12\n---\nTake notes.\n");
    desk.text(0, &["check", "--fix"]);
    assert_eq!(desk.read(&main_file("notes")), "---\nname: notes\ndescription: \"For ticket #12\"\n---\nTake notes.\n");
}

#[test]
fn a_finding_shows_its_place_its_line_and_its_fix() {
    let expected = "\
error[space-after-colon]: A space is missing after the colon of “name”.
 --> .claude/skills/weekly-report/SKILL.md:2:1
  |
2 | name:weekly-report
  | ^^^^
  |
  = help: Without an ordinary space after the colon, YAML reads the key and its value as one word.
  = fix: Add the space

“toolwright explain space-after-colon” shows a bad and a good example.
1 error, 0 warnings. “toolwright check --fix” can fix 1.
";
    let (desk, description) =
        (Desk::empty(), "Sums up a week of work in one page. Use when asked for a weekly report.");
    desk.write(
        &main_file("weekly-report"),
        format!("---\nname:weekly-report\ndescription: {description}\n---\nSum up.\n"),
    );
    assert_eq!(desk.text(1, &["check"]), expected);
}
