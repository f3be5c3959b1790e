//! `check --fix` settles, and moves a section only when asked.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::desk::{Desk, each};

const FOLDER: &str = ".claude/skills/fare-rules";
const HEAD: &str = "---\nname: fare-rules\ndescription: Explains what a fare allows and costs to change. Use when a traveller asks about fees.\n---\n\n# Fares\n\n";
const MOVE: [&str; 3] = ["check", "--fix", "--move-sections"];

fn lines(count: usize) -> String {
    "- A change costs fifty dollars.\n".repeat(count)
}

fn skill(text: &str) -> (Desk, String) {
    let (desk, path) = (Desk::empty(), format!("{FOLDER}/SKILL.md"));
    desk.write(&path, text);
    (desk, path)
}

fn files(desk: &Desk) -> BTreeMap<PathBuf, Vec<u8>> {
    let all = WalkDir::new(desk.path("")).into_iter().map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// Gives how many fixes the first run made.
#[track_caller]
fn assert_settles(desk: &Desk) -> usize {
    let fix = || serde_json::from_str::<Value>(&desk.run(&[&["--json"], &MOVE[..]].concat()).stdout).unwrap();
    let (first, after_first) = (fix(), files(desk));
    let second = fix();
    assert_eq!((&second["fixed"], &second["findings"]), (&json!([]), &first["findings"]));
    assert!(files(desk) == after_first);
    first["fixed"].as_array().unwrap().len()
}

#[test]
fn a_second_fix_changes_nothing() {
    let cases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap().map(Result::unwrap);
    let cases = cases.filter(|case| case.path().is_dir()).map(|case| Desk::case(case.file_name().to_str().unwrap()));
    assert!(cases.map(|desk| assert_settles(&desk)).sum::<usize>() >= 7);
}

#[test]
#[ignore = "needs the corpus"]
fn a_second_fix_changes_nothing_in_the_corpus() {
    let corpus = PathBuf::from(std::env::var_os("TOOLWRIGHT_CORPUS").expect("TOOLWRIGHT_CORPUS"));
    assert!(assert_settles(&Desk::copy(corpus.join("skills").to_str().unwrap(), "skills")) > 0);
}

#[test]
fn a_section_moves_with_its_links_and_line_endings_and_overwrites_nothing() {
    let links = "[a](scripts/a.py) ![b](./references/seat.png) [c](https://example.com/c.md) [d](#steps)\n\n```\n# [e](e.md)\n```\n";
    let text = format!("{HEAD}## Steps\n\n{}\n## Examples\n\n{links}{}\n## Last\n\nDone.\n", lines(300), lines(250));
    let (desk, path) = skill(&text.replace('\n', "\r\n"));
    desk.write(&format!("{FOLDER}/references/seat.png"), "");
    desk.write(&format!("{FOLDER}/scripts/a.py"), "");
    desk.write(&format!("{FOLDER}/references/examples.md"), "Mine.");

    let report = desk.json(0, &["check", "--fix"]);
    assert_eq!(report["fixed"], json!([]));
    let finding = report["findings"].as_array().unwrap().iter().find(|found| found["rule"] == "body-too-long").unwrap();
    assert!(finding["fix"].as_str().unwrap().starts_with("Move “Examples” to references/ (saves ≈"), "{finding}");

    assert_eq!(each(&desk.json(0, &MOVE)["fixed"], "rule"), ["body-too-long"]);
    let stub = "Read [references/examples-2.md](references/examples-2.md) when you need this part.";
    let left = format!("{HEAD}## Steps\n\n{}\n## Examples\n\n{stub}\n\n## Last\n\nDone.\n", lines(300));
    assert_eq!(desk.read(&path), left.replace('\n', "\r\n"));
    let links = links.replace("(scripts", "(../scripts").replace("./references/", "").replace("(#", "(../SKILL.md#");
    let moved = format!("## Examples\n\n{links}{}", lines(250));
    assert_eq!(desk.read(&format!("{FOLDER}/references/examples-2.md")), moved.replace('\n', "\r\n"));
    assert_eq!(desk.read(&format!("{FOLDER}/references/examples.md")), "Mine.");
}

#[test]
fn a_chinese_skill_gets_a_chinese_link() {
    let (desk, path) = skill(&format!("{HEAD}## 常见 问题\n\n{}", "- 改签一次收五十元。\n".repeat(520)));
    desk.json(0, &MOVE);
    assert!(desk.read(&path).ends_with("请阅读 [references/常见-问题.md](references/常见-问题.md)。\n"));
}

#[test]
fn a_section_that_would_stop_working_stays() {
    for (inside, outside) in [
        ("Do $ARGUMENTS.", ""),
        ("[Fees][f]", "[f]: https://example.com"),
        ("### Deep", "[Up](#deep)"),
        ("Read `fees.md`.", ""),
        ("[Run](scripts/gone.py)", ""),
    ] {
        let (desk, _) = skill(&format!("{HEAD}## Notes\n\n{}\n{inside}\n\n## Last\n\n{outside}\n", lines(520)));
        desk.write(&format!("{FOLDER}/references/fees.md"), "");
        assert_eq!(desk.json(0, &MOVE)["fixed"], json!([]), "{inside}");
    }
}

#[test]
fn a_part_of_what_must_be_followed_stays() {
    for (heading, moves) in [("The task loop", 0), ("Required features", 0), ("执行前必做", 0), ("Background", 1)]
    {
        let (desk, _) = skill(&format!("{HEAD}## {heading}\n\n### Fees\n\n{}\n## Last\n\nDone.\n", lines(520)));
        assert_eq!(assert_settles(&desk), moves, "{heading}");
    }
}
