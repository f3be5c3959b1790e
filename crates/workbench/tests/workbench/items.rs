use std::fs;

use toolwright_workbench::api::{GuideAnswers, NewItem, NewItemSource, Preferences};
use toolwright_workbench::model::{ItemKind, Language};

use crate::support::*;

#[test]
fn every_template_gives_a_clean_draft_that_is_written_only_on_save() {
    for language in [Language::English, Language::Chinese] {
        let bench = Bench::with(&[]);
        bench.set_preferences(&Preferences { language: Some(language), ..Preferences::default() }).unwrap();
        let templates = bench.templates().unwrap().into_iter();
        let new = templates.map(|template| NewItem {
            kind: template.kind,
            name: format!("my-{}", template.id),
            source: NewItemSource::Template { id: Some(template.id) },
        });
        let made: Vec<_> =
            new.map(|item| (bench.preview_new(&item).unwrap().files, bench.create(&item).unwrap())).collect();
        assert_eq!(fs::read_dir(bench.file("")).unwrap().count(), 0);
        assert_eq!(faults(bench.check().unwrap()), []);
        for (files, path) in made {
            assert!(bench.save(&path).unwrap().item.unwrap().name.starts_with("my-"));
            assert!(files.iter().all(|file| bench.file(file).is_file()));
        }
    }
}

#[test]
fn the_guide_drafts_in_the_language_of_its_answers() {
    let bench = Bench::with(&[]);
    let answers = GuideAnswers {
        problem: "整理会议纪要".into(),
        audience: "项目经理开完会后".into(),
        not_when: "只想翻译".into(),
        output: "一张待办表".into(),
        rules: "- 写明负责人\n\n写明期限".into(),
        ..GuideAnswers::default()
    };
    let path = bench
        .create(&NewItem { kind: ItemKind::Skill, name: "notes".into(), source: NewItemSource::Guide { answers } })
        .unwrap();
    let header = "---\nname: notes\ndescription: 整理会议纪要。适用：项目经理开完会后。不适用：只想翻译。\n---\n";
    let body = "# Notes\n\n整理会议纪要。\n\n## 输出\n\n一张待办表\n\n## 规则\n\n- 写明负责人\n- 写明期限\n";
    assert_eq!(bench.document(&path).unwrap().text, format!("{header}\n{body}"));
}

#[test]
fn a_name_must_be_valid_and_free() {
    let bench = Bench::usual();
    let problem = |kind, name| bench.check_name(kind, name).unwrap().map(|message| message.code);
    assert_eq!(problem(ItemKind::Tool, "get_fare").unwrap(), "name-in-use");
    assert_eq!(problem(ItemKind::Tool, "../x").unwrap(), "tool-name-characters");
    assert_eq!(problem(ItemKind::Skill, "Fare").unwrap(), "skill-name-characters");
    assert_eq!(problem(ItemKind::Skill, "周报"), None);
}

#[test]
fn a_rename_carries_the_file_the_name_every_mention_and_drafts_and_can_be_undone() {
    let settings = r#"{"permissions": {"allow": ["mcp__project__get_fare"]}}"#;
    let other = "name: book\ndescription: Books.\ninput: {type: object}\nbehavior: {needs: [get_fare]}\n";
    let files = [
        (SKILL, SKILL_TEXT),
        (FEES, "Ask get_fare.\n"),
        (TOOL, TOOL_TEXT),
        ("tools/book.tool.yaml", other),
        (".claude/settings.json", settings),
    ];
    let bench = Bench::with(&files);
    let users: Vec<_> =
        tool_view(bench.document(TOOL).unwrap()).used_by.into_iter().map(|usage| (usage.name, usage.line)).collect();
    assert_eq!(users, [("book".to_owned(), 4), ("fare-rules".to_owned(), 7)]);
    bench.set(SKILL, "description", "Wraps get_fare.");
    assert_eq!(bench.preview_rename(TOOL, "get_price").unwrap().len(), files.len());

    let applied = bench.rename(TOOL, "get_price").unwrap();
    assert_eq!(applied.path.unwrap(), "tools/get_price.tool.yaml");
    for (path, text) in files {
        assert_eq!(bench.read(&path.replace("get_fare", "get_price")), text.replace("get_fare", "get_price"));
    }
    assert_eq!(skill_view(bench.document(SKILL).unwrap()).texts["description"], "Wraps get_price.");
    assert_eq!(faults(bench.check().unwrap()), []);

    bench.undo_plan(applied.plan.unwrap()).unwrap();
    files.iter().for_each(|(path, text)| assert_eq!(bench.read(path), *text));
    assert_eq!(bench.names(), ["book", "get_fare", "fare-rules"]);
}

#[test]
fn a_skill_is_renamed_with_its_folder_and_history_even_before_its_first_save() {
    let bench = Bench::usual();
    let renamed = bench.rename(SKILL, "fares").unwrap().path.unwrap();
    assert_eq!(bench.read(".claude/skills/fares/references/fees.md"), "Changes cost 50.\n");
    assert_eq!(bench.history(&renamed).unwrap().len(), 2);

    let draft = bench
        .create(&NewItem {
            kind: ItemKind::Skill,
            name: "a".into(),
            source: NewItemSource::Template { id: Some("references".into()) },
        })
        .unwrap();
    assert_eq!(bench.rename(&draft, "b").unwrap().plan, None);
    assert_eq!(bench.names(), ["get_fare", "b", "fares"]);
    assert_eq!(faults(bench.check().unwrap()), []);
}

#[test]
fn a_copy_has_every_file_and_its_own_name() {
    let bench = Bench::usual();
    let applied = bench.duplicate(SKILL, "copy").unwrap();
    assert_eq!(bench.read(&applied.path.unwrap()), SKILL_TEXT.replace("fare-rules", "copy"));
    assert!(bench.file(".claude/skills/copy/references/fees.md").is_file());
    bench.undo_plan(applied.plan.unwrap()).unwrap();
    assert!(!bench.file(".claude/skills/copy").exists());
}

#[test]
fn a_skills_files_are_imported_and_renamed_with_their_links() {
    let bench = Bench::usual();
    bench.write("../logo.png", b"\x89PNG\xff");
    let logo = bench.import_file(SKILL, "assets", bench.file("../logo.png").to_str().unwrap()).unwrap().path.unwrap();
    assert_eq!(bench.document(&logo).unwrap().findings, []);
    bench.rename_file(FEES, "references/all fees.md").unwrap();
    assert_eq!(bench.read(SKILL), SKILL_TEXT.replace("fees.md", "all%20fees.md"));
    let files: Vec<_> = skill_view(bench.document(SKILL).unwrap())
        .files
        .into_iter()
        .map(|file| (file.name, file.tokens.is_some(), file.mentioned))
        .collect();
    assert_eq!(
        files,
        [("assets/logo.png".to_owned(), false, false), ("references/all fees.md".to_owned(), true, true)]
    );
    assert_eq!(faults(bench.check().unwrap()), []);
}

/// The trash is found through the environment, so this runs in a process with a trash of its own.
#[test]
#[cfg(target_os = "linux")]
fn deleting_goes_to_the_trash_and_undo_brings_back_files_links_and_drafts() {
    let Some(data) = std::env::var_os("TEST_TRASH_IN").map(std::path::PathBuf::from) else {
        let data = tempfile::tempdir().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again
            .arg("deleting_goes_to_the_trash")
            .envs([("XDG_DATA_HOME", data.path()), ("TEST_TRASH_IN", data.path())])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        return assert!(data.path().join("Trash").is_dir());
    };
    let bench = Bench::usual();
    bench.set(SKILL, "description", "Mine.");
    let plan = bench.delete(SKILL).unwrap().plan.unwrap();
    assert_eq!(bench.names(), ["get_fare"]);
    assert_eq!(fs::read_to_string(data.join("Trash/files/fare-rules/SKILL.md")).unwrap(), SKILL_TEXT);
    bench.undo_plan(plan).unwrap();
    assert_eq!((bench.read(SKILL).as_str(), bench.read(FEES).as_str()), (SKILL_TEXT, "Changes cost 50.\n"));
    assert_eq!(bench.items()[1].description, "Mine.");

    bench.delete(TOOL).unwrap();
    bench.write("tools/other.tool.yaml", TOOL_TEXT.replace("get_fare", "other"));
    bench.rescan().unwrap();
    let document = bench.document(SKILL).unwrap();
    assert_eq!(faults(document.findings.clone())[0].rule, "missing-tool");
    assert_eq!(skill_view(document).uses[0].path, None);

    bench.write("../elsewhere/SKILL.md", SKILL_TEXT);
    std::os::unix::fs::symlink(bench.file("../elsewhere"), bench.file(".claude/skills/linked")).unwrap();
    bench.rescan().unwrap();
    let plan = bench.delete(".claude/skills/linked/SKILL.md").unwrap().plan.unwrap();
    assert!(!bench.file(".claude/skills/linked").is_symlink() && bench.file("../elsewhere/SKILL.md").is_file());
    bench.undo_plan(plan).unwrap();
    assert!(bench.file(".claude/skills/linked").is_symlink());
}

#[test]
fn a_rename_reaches_a_file_that_is_linked_twice() {
    let bench = Bench::with(&[(SKILL, SKILL_TEXT), (FEES, "Ask get_fare.\n"), (TOOL, TOOL_TEXT)]);
    std::os::unix::fs::symlink("fees.md", bench.file(&FEES.replace("fees", "same"))).unwrap();
    let plan = bench.rename(TOOL, "get_price").unwrap().plan.unwrap();
    assert_eq!(bench.read(FEES), "Ask get_price.\n");
    bench.undo_plan(plan).unwrap();
    assert_eq!(bench.read(FEES), "Ask get_fare.\n");
}

#[test]
fn a_new_body_keeps_line_endings_and_never_replaces_frontmatter() {
    let head = "---\r\nname: fare-rules\r\ndescription: Explains.\r\n---\r\n";
    let bench = Bench::with(&[(SKILL, &format!("{head}Old\r\n"))]);
    bench.set_field("fare-rules", "body", "One\r\nTwo\r\n").unwrap();
    assert_eq!(bench.read(SKILL), format!("{head}One\r\nTwo\r\n"));

    let bench = Bench::with(&[(SKILL, &format!("```\n{SKILL_TEXT}```\n"))]);
    assert_eq!(bench.set_field("fare-rules", "body", "New").unwrap_err().code, "edit-fix-first");
}

#[test]
fn utf_16_without_a_mark_is_reported_and_never_fixed() {
    let wide: String = SKILL_TEXT.chars().flat_map(|c| [c, '\0']).collect();
    let bench = Bench::with(&[(SKILL, &wide)]);
    assert_eq!(bench.check().unwrap()[0].rule, "not-utf8");
    bench.fix_all(false).unwrap();
    assert_eq!(bench.read(SKILL), wide);
}
