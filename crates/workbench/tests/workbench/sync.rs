use std::fs;
use std::os::unix::fs::symlink;

use toolwright_workbench::api::Change;
use toolwright_workbench::model::merge::{Region, Resolution};
use toolwright_workbench::{Options, Workbench};

use crate::support::*;

#[test]
fn additions_renames_and_deletions_are_heard_even_in_folders_made_later() {
    let bench = Bench::with(&[]);
    bench.write(SKILL, SKILL_TEXT);
    bench.hear_until(|| bench.names() == ["fare-rules"]);

    bench.write("../next/skills/fare-rules/SKILL.md", SKILL_TEXT.replace("Explains", "Replaced"));
    fs::remove_dir_all(bench.file(".claude")).unwrap();
    fs::rename(bench.file("../next"), bench.file(".claude")).unwrap();
    bench.hear_until(|| bench.items().first().is_some_and(|item| item.description == "Replaced fares."));

    bench.write("../saved-by-rename", SKILL_TEXT);
    fs::rename(bench.file("../saved-by-rename"), bench.file(SKILL)).unwrap();
    bench.hear_until(|| bench.items()[0].description == "Explains fares.");

    bench.write("tools/deep/er/get_fare.tool.yaml", TOOL_TEXT);
    bench.hear_until(|| bench.names() == ["get_fare", "fare-rules"]);
    fs::remove_dir_all(bench.file(".claude/skills")).unwrap();
    bench.hear_until(|| bench.names() == ["get_fare"]);
}

#[test]
fn a_linked_skill_is_watched_where_it_really_is() {
    let bench = Bench::with(&[("../elsewhere/SKILL.md", SKILL_TEXT), (".claude/skills/.keep", "")]);
    symlink(bench.file("../elsewhere"), bench.file(".claude/skills/fare-rules")).unwrap();
    bench.hear_until(|| bench.names() == ["fare-rules"]);
    bench.write("../elsewhere/SKILL.md", SKILL_TEXT.replace("Explains", "Changed"));
    bench.hear_until(|| bench.items()[0].description == "Changed fares.");
}

#[test]
fn our_own_save_is_no_news() {
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Mine.");
    bench.save(SKILL).unwrap();
    bench.rescan().unwrap();
    assert_eq!(bench.events.try_iter().count(), 0);
}

#[test]
fn a_merge_survives_undo_and_a_keystroke_that_was_on_its_way() {
    let bench = Bench::usual();
    let typed = bench.set(SKILL, "description", "Mine.");
    let theirs = SKILL_TEXT.replace("MIT", "ISC");
    bench.write(SKILL, &theirs);
    bench.hear_until(|| bench.document(SKILL).unwrap().text == theirs.replace("Explains fares.", "Mine."));

    let late = bench.change(SKILL, typed.epoch, &Change::Text { text: typed.text.replace("Mine.", "Mine!") }).unwrap();
    assert_eq!(late.text, theirs.replace("Explains fares.", "Mine!"));
    bench.apply(SKILL, Change::Undo);
    assert_eq!(bench.apply(SKILL, Change::Undo).text, theirs);
}

#[test]
fn an_overlap_shows_both_sides_blocks_the_save_and_keeps_both_in_history() {
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Mine.");
    let theirs = SKILL_TEXT.replace("Explains fares.", "Theirs.").replace("Call", "Use");
    bench.write(SKILL, &theirs);
    assert_eq!(bench.save(SKILL).unwrap_err().code, "resolve-conflict-first");
    assert_eq!(bench.read(SKILL), theirs);

    let bench = bench.restart(|_| ());
    let document = bench.document(SKILL).unwrap();
    let clash = Region::Clash {
        base: "description: Explains fares.\n".into(),
        mine: "description: Mine.\n".into(),
        theirs: "description: Theirs.\n".into(),
    };
    assert_eq!(document.conflict.unwrap()[1], clash);
    assert_eq!(
        bench.resolve_conflict(SKILL, document.epoch + 1, &[Resolution::Mine]).unwrap_err().code,
        "conflict-changed"
    );
    bench.resolve_conflict(SKILL, document.epoch, &[Resolution::Mine]).unwrap();
    bench.save(SKILL).unwrap();
    assert_eq!(bench.read(SKILL), theirs.replace("Theirs.", "Mine."));

    let kept: Vec<String> = bench
        .history(SKILL)
        .unwrap()
        .iter()
        .map(|version| bench.apply(SKILL, Change::Restore { version: version.id }).text)
        .collect();
    assert!(kept.contains(&theirs) && kept.contains(&SKILL_TEXT.replace("Explains fares.", "Mine.")));
}

#[test]
fn a_merge_that_would_not_parse_is_a_conflict() {
    let bench = Bench::usual();
    bench.set(SKILL, "model", "opus");
    bench.write(SKILL, SKILL_TEXT.replace("MIT\n", "MIT\nmodel: haiku\n"));
    bench.rescan().unwrap();
    assert!(bench.document(SKILL).unwrap().conflict.is_some());
}

#[test]
fn a_draft_follows_a_rename_and_outlives_a_deletion() {
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Mine.");
    bench.apply(FEES, Change::Text { text: "My fees.\n".into() });
    fs::rename(bench.file(".claude/skills/fare-rules"), bench.file(".claude/skills/fares")).unwrap();
    bench.rescan().unwrap();
    let moved = ".claude/skills/fares/SKILL.md";
    assert_eq!(bench.items().iter().map(|item| item.path.as_str()).collect::<Vec<_>>(), [TOOL, moved]);

    fs::rename(bench.file(".claude"), bench.file("../gone")).unwrap();
    bench.rescan().unwrap();
    assert!(bench.document(moved).unwrap().deleted);
    bench.save(moved).unwrap();
    assert!(bench.read(moved).contains("Mine."));
    assert_eq!(bench.read(".claude/skills/fares/references/fees.md"), "My fees.\n");
}

#[test]
fn a_first_edit_keeps_a_change_that_has_not_been_heard_yet() {
    let bench = Bench::usual();
    let unwatched =
        Workbench::new(Options { data_folder: Some(bench.file("../other")), home: None, ..Options::command_line() });
    unwatched.open(&bench.file("")).unwrap();
    let theirs = SKILL_TEXT.replace("MIT", "ISC");
    bench.write(SKILL, &theirs);
    unwatched.set_field("fare-rules", "description", "Mine.").unwrap();
    assert_eq!(bench.read(SKILL), theirs.replace("Explains fares.", "Mine."));
}
