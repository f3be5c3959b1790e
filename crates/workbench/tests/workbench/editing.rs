use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;
use toolwright_workbench::api::{Change, Level, Preferences, VersionOrigin};
use toolwright_workbench::model::Tokenizer;

use crate::support::*;

#[test]
fn form_and_source_share_one_text_and_one_undo() {
    let bench = Bench::usual();
    let after_form = bench.set(SKILL, "description", "New.").text;
    let after_source = bench.apply(SKILL, Change::Text { text: after_form.replace("MIT", "ISC") });
    assert_eq!(skill_view(after_source).texts["license"], "ISC");
    assert_eq!(bench.apply(SKILL, Change::Undo).text, after_form);
    let undone = bench.apply(SKILL, Change::Undo);
    assert_eq!((undone.text.as_str(), undone.dirty, undone.can_undo), (SKILL_TEXT, false, false));
    assert_eq!(bench.apply(SKILL, Change::Redo).text, after_form);
    assert_eq!(bench.read(SKILL), SKILL_TEXT);
}

#[test]
fn the_count_is_of_the_previewed_text_and_shows_the_change_since_the_save() {
    let bench = Bench::usual();
    let listing = skill_view(bench.set(SKILL, "description", "Explains fares and 改签费.")).listing;
    assert_eq!(listing.text, "- fare-rules: Explains fares and 改签费.");
    assert_eq!(
        (listing.tokens, listing.saved_tokens),
        (Tokenizer::Claude.count(&listing.text), Some(Tokenizer::Claude.count("- fare-rules: Explains fares.")))
    );
    assert_eq!(bench.preview(Some(SKILL), Level::Start).unwrap().tokens, listing.tokens);

    bench.set_preferences(&Preferences { tokenizer: Some(Tokenizer::Cl100k), ..Preferences::default() }).unwrap();
    let saved = skill_view(bench.save(SKILL).unwrap()).listing;
    assert_eq!((saved.tokens, saved.saved_tokens), (Tokenizer::Cl100k.count(&listing.text), Some(saved.tokens)));
}

#[test]
fn a_draft_outlives_the_program_and_meets_what_changed_meanwhile() {
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Mine.");
    let new_file = bench.add_file(SKILL, "references/new.md").unwrap();
    let bench = bench.restart(|bench| bench.write(SKILL, SKILL_TEXT.replace("MIT", "ISC")));
    assert_eq!(
        bench.document(SKILL).unwrap().text,
        SKILL_TEXT.replace("MIT", "ISC").replace("Explains fares.", "Mine.")
    );
    bench.save(SKILL).unwrap();
    assert_eq!(bench.read(&new_file), "");
    assert!(bench.restart(|_| ()).items().iter().all(|item| !item.dirty));
}

#[test]
fn a_save_keeps_links_modes_and_line_endings() {
    let bench = Bench::with(&[("../shared.md", &SKILL_TEXT.replace('\n', "\r\n"))]).restart(|bench| {
        fs::set_permissions(bench.file("../shared.md"), Permissions::from_mode(0o640)).unwrap();
        fs::create_dir_all(bench.file(".claude/skills/fare-rules")).unwrap();
        symlink(bench.file("../shared.md"), bench.file(SKILL)).unwrap();
    });
    bench.apply(SKILL, Change::Text { text: format!("{SKILL_TEXT}More.\n") });
    bench.save(SKILL).unwrap();
    assert!(bench.file(SKILL).is_symlink());
    assert_eq!(bench.read("../shared.md"), format!("{SKILL_TEXT}More.\n").replace('\n', "\r\n"));
    assert_eq!(fs::metadata(bench.file(SKILL)).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn history_holds_what_was_found_saved_and_dropped() {
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Saved.");
    bench.save(SKILL).unwrap();
    bench.set(SKILL, "description", "Dropped.");
    assert!(!bench.apply(SKILL, Change::Revert).dirty);
    let history = bench.history(SKILL).unwrap();
    let origins: Vec<_> = history.iter().map(|version| (version.origin, version.is_current)).collect();
    assert_eq!(origins, [(VersionOrigin::Draft, false), (VersionOrigin::Saved, true), (VersionOrigin::Disk, false)]);
    let diff = bench.compare_version(SKILL, history[2].id).unwrap();
    assert_eq!((diff.added, diff.removed), (1, 1));
    assert_eq!(bench.apply(SKILL, Change::Restore { version: history[2].id }).text, SKILL_TEXT);
}

#[test]
fn a_list_stays_in_the_form_it_was_written_in() {
    for (before, after) in [
        ("Read, Grep", "Read, Bash(git log *)"),
        ("Read", "Read Bash(git log *)"),
        ("[Read]", "[Read, Bash(git log *)]"),
    ] {
        let file = |value: &str| format!("---\nname: fare-rules\nallowed-tools: {value}\n---\n");
        let bench = Bench::with(&[(SKILL, &file(before))]);
        let items = vec!["Read".to_owned(), "Bash(git log *)".to_owned()];
        let document = bench.apply(SKILL, Change::SkillList { key: "allowed-tools".into(), items: items.clone() });
        assert_eq!(document.text, file(after));
        assert_eq!(skill_view(document).lists["allowed-tools"], items);
    }
}

#[test]
fn a_picked_condition_comes_back_as_it_was_picked() {
    let bench = Bench::usual();
    let send = |change| bench.apply(TOOL, serde_json::from_value(change).unwrap());
    send(json!({"kind": "schema", "at": ["input"], "change": {"op": "add_field", "name": "cabin"}}));
    send(json!({"kind": "edits", "edits": [{"op": "insert", "at": ["rules"], "value": {"check": true}}]}));
    let condition = json!({"kind": "compare", "left": {"kind": "field", "field": "input.cabin"}, "comparison": "equal", "right": {"kind": "value", "value": "first"}});
    let document = send(json!({"kind": "condition", "at": ["rules", 0, "check"], "condition": condition}));
    assert_eq!(faults(document.findings.clone()), []);
    assert_eq!(json!(tool_view(document).conditions["rules.0.check"]), condition);
}
