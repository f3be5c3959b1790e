use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;
use std::process::Command;

use toolwright_store::is_executable;
use toolwright_workbench::api::{ImportSource, ImportStatus};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{english, file, item};
use crate::support::{Bench, SKILL, SKILL_TEXT, skill_view};

const PACKING: &str = "---\nname: packing\ndescription: Packs a bag.\n---\n\nFold shirts.\n\nRoll socks.\n\nZip it.\n";

fn archive(bench: &Bench, fill: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> ImportSource {
    let mut zip = ZipWriter::new(Cursor::default());
    fill(&mut zip);
    bench.write("../bag.skill", zip.finish().unwrap().into_inner());
    file("../bag.skill")
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: impl AsRef<[u8]>) {
    let mode = if name.ends_with(".sh") { 0o755 } else { 0o644 };
    zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode)).unwrap();
    zip.write_all(bytes.as_ref()).unwrap();
}

#[test]
fn an_archive_gives_its_skill_without_links_or_settings() {
    let bench = Bench::with(&[]);
    let source = archive(&bench, |zip| {
        add(zip, "x/skill.md", PACKING.replace("packing", "../../Bag Tips"));
        add(zip, "x\\scripts\\pack.sh", "true");
        for name in
            ["x/图.png", "x/.git/config", "x/.claude/settings.json", "__MACOSX/x/SKILL.md", "x/.toolwright-import.json"]
        {
            add(zip, name, [0xff]);
        }
        zip.add_symlink("x/key", "../../home/key", SimpleFileOptions::default()).unwrap();
    });
    let (preview, record) = bench.import_all(&source);
    let names = ["SKILL.md", "scripts/pack.sh", "图.png", ".toolwright-import.json"];
    assert_eq!(record.written, names.map(|name| format!(".claude/skills/bag-tips/{name}")));
    assert_eq!(bench.read(&record.written[0]), PACKING.replace("packing", "bag-tips"));
    assert!(is_executable(&bench.file(&record.written[1])) && english(&preview.notes).contains("x/key is a link"));
    assert_eq!(skill_view(bench.document(&record.items[0]).unwrap()).files.len(), 2);
    assert_eq!(bench.import_all(&source).1.plan, None);
    bench.undo_plan(record.plan.unwrap()).unwrap();
    assert!(!bench.file(".claude").exists());
}

#[test]
fn an_archive_that_climbs_out_or_is_past_a_limit_is_refused() {
    let bench = Bench::with(&[]);
    for name in ["../out.md", "a/../../out.md", "..\\out.md", "/out.md", "C:/out.md"] {
        let source = archive(&bench, |zip| [name, "SKILL.md"].into_iter().for_each(|name| add(zip, name, PACKING)));
        assert_eq!(bench.refusal(&source), "import-archive-escapes", "{name}");
    }
    let many = archive(&bench, |zip| {
        (0..=10_000).for_each(|number| zip.add_directory(number.to_string(), SimpleFileOptions::default()).unwrap())
    });
    assert_eq!(bench.refusal(&many), "import-too-many-files");

    let large = archive(&bench, |zip| {
        add(zip, "0", vec![0; 1 << 20]);
        (1..=100).for_each(|number| zip.shallow_copy_file("0", &number.to_string()).unwrap());
    });
    assert_eq!(bench.refusal(&large), "import-skills-too-large");
    bench.write("../bag.skill", b"PK\x03\x04 cut off");
    assert_eq!(bench.refusal(&large), "import-archive-broken");
}

#[test]
fn importing_a_folder_again_merges_into_the_renamed_skill() {
    let bench = Bench::with(&[(SKILL, SKILL_TEXT)]);
    for (path, text) in [
        ("packing/SKILL.md", PACKING),
        ("packing/old.md", "Old"),
        ("packing/list.md", "List\n"),
        ("fares/SKILL.md", SKILL_TEXT),
    ] {
        bench.write(&format!("../theirs/{path}"), text);
    }
    symlink(bench.file(SKILL), bench.file("../theirs/packing/linked.md")).unwrap();
    bench.import_all(&file("../theirs"));
    assert_eq!(bench.names(), ["fare-rules", "fare-rules-2", "packing"]);
    let path = bench.rename(".claude/skills/packing/SKILL.md", "bags").unwrap().path.unwrap();
    bench.write(&path, bench.read(&path).replace("Fold shirts.", "Fold ours."));
    bench.write(".claude/skills/bags/list.md", "Mine\n");
    bench.write("../theirs/packing/SKILL.md", PACKING.replace("Zip it.", "Lock it.").replace("a bag", "bags"));
    bench.write("../theirs/packing/list.md", "Theirs\n");
    fs::remove_file(bench.file("../theirs/packing/old.md")).unwrap();
    fs::remove_dir_all(bench.file("../theirs/fares")).unwrap();

    let (preview, _) = bench.import_all(&file("../theirs"));
    assert_eq!(item(&preview, "packing").updated, ["SKILL.md", "old.md"]);
    assert_eq!(item(&preview, "packing").clashes, ["list.md"]);
    assert_eq!(item(&preview, "fare-rules").status, ImportStatus::Vanished);
    assert_eq!(
        bench.read(&path),
        "---\nname: bags\ndescription: Packs bags.\n---\n\nFold ours.\n\nRoll socks.\n\nLock it.\n"
    );
    assert_eq!(bench.read(".claude/skills/bags/list.md"), "Mine\n");
    assert_eq!(skill_view(bench.document(&path).unwrap()).files.len(), 1);
}

#[test]
fn a_repository_is_copied_by_its_branch_and_its_hooks_are_not_trusted() {
    let bench = Bench::with(&[]);
    let hooks = "hooks:\n  PreToolUse:\n    - hooks: [{type: command, command: 'true'}]\n---\n\n";
    bench.write("../repo/skills/packing/SKILL.md", PACKING);
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=T", "-c", "user.email=t@example.com"]).args(line.split(' '));
        assert!(git.current_dir(bench.file("../repo")).output().unwrap().status.success(), "{line}");
    };
    ["init -b main", "add .", "commit -m First", "switch -c hooked"].into_iter().for_each(git);
    bench.write("../repo/skills/packing/SKILL.md", PACKING.replace("---\n\n", hooks));
    ["commit -am Second", "switch main"].into_iter().for_each(git);
    let url = format!("file://{}", bench.file("../repo").display());
    bench.trust_all();

    let (_, record) = bench.import_all(&ImportSource::Link { url: url.clone(), headers: Vec::new() });
    assert_eq!(bench.read(&record.items[0]), PACKING);
    let (preview, _) = bench.import_all(&ImportSource::Git { url: format!("{url}#hooked") });
    assert!(english(&preview.items[0].notes).contains("hooks"));
    assert!(!bench.trust().unwrap().trusted);
    for url in [format!("{url}-missing"), "--upload-pack=touch ran".to_owned()] {
        assert_eq!(bench.refusal(&ImportSource::Git { url }), "clone-failed");
    }
}

#[test]
#[ignore = "needs TOOLWRIGHT_CORPUS"]
fn real_skills_are_copied_byte_for_byte() {
    let (bench, folder) = (Bench::with(&[]), std::env::var("TOOLWRIGHT_CORPUS").unwrap() + "/skills/superpowers");
    let (_, record) = bench.import_all(&file(&folder));
    assert_eq!(record.items.len(), 14);
    for path in record.written.iter().filter(|path| !path.ends_with("import.json")) {
        assert_eq!(bench.read(path), fs::read_to_string(path.replace(".claude/skills", &folder)).unwrap());
    }
    assert!(bench.look_at(&file(&format!("{folder}-zh"))).1.items.iter().all(|item| item.status == ImportStatus::New));
}

#[test]
fn a_lone_skill_file_is_taken_as_it_was_saved() {
    let (bench, text) = (Bench::with(&[]), format!("\u{feff}{}", PACKING.replace('\n', " \r\n")));
    let (_, record) = bench.import_all(&ImportSource::Text { text: text.clone() });
    assert_eq!(record.items, [".claude/skills/packing/SKILL.md"]);
    assert_eq!(bench.read(&record.items[0]), text);
}

#[test]
fn a_lone_skill_file_updates_its_skill_and_leaves_the_other_files() {
    let bench = Bench::with(&[]);
    bench.write("../packing/SKILL.md", PACKING);
    bench.write("../packing/list.md", "List\n");
    bench.import_all(&file("../packing"));
    bench.write("../packing/SKILL.md", PACKING.replace("Zip it.", "Lock it."));
    let (preview, _) = bench.import_all(&file("../packing/SKILL.md"));
    assert_eq!(item(&preview, "packing").updated, ["SKILL.md"]);
    assert_eq!(bench.read(".claude/skills/packing/list.md"), "List\n");

    bench.write("../packing/list.md", "Longer\n");
    let (preview, _) = bench.import_all(&file("../packing"));
    assert_eq!((preview.items[0].status, &preview.items[0].updated), (ImportStatus::Changed, &vec!["list.md".into()]));
}

#[test]
fn lone_skill_files_with_no_name_are_known_by_their_folders() {
    let bench = Bench::with(&[]);
    for name in ["bags", "meals"] {
        let path = format!("../{name}/SKILL.md");
        bench.write(&path, format!("---\ndescription: About {name}.\n---\n"));
        bench.import_all(&file(&path));
    }
    assert_eq!(bench.names(), ["bags", "meals"]);
}

#[test]
fn an_archive_from_windows_or_macos_brings_no_litter_and_no_garbled_name() {
    let (bench, long) = (Bench::with(&[]), format!("{}.md", "长".repeat(90)));
    let source = archive(&bench, |zip| {
        add(zip, "@@@@/SKILL.md", PACKING);
        for name in ["@@@@.md", "list.md", "Thumbs.db", "desktop.ini", "._SKILL.md", &long] {
            add(zip, &format!("@@@@/{name}"), "");
        }
    });
    let mut bytes = fs::read(bench.file("../bag.skill")).unwrap();
    while let Some(start) = bytes.windows(4).position(|part| part == b"@@@@") {
        // 规则, in GBK.
        bytes[start..start + 4].copy_from_slice(b"\xb9\xe6\xd4\xf2");
    }
    bench.write("../bag.skill", bytes);
    let (preview, record) = bench.import_all(&source);
    let names = record.written.iter().map(|path| path.trim_start_matches(".claude/skills/packing/"));
    assert_eq!(Vec::from_iter(names), ["SKILL.md", "list.md", ".toolwright-import.json"]);
    assert!(english(&preview.items[0].notes).contains("its name is not in UTF-8"));

    let source = archive(&bench, |zip| add(zip, "wide/SKILL.md", b"\xff\xfe-\0-\0-\0"));
    assert!(english(&bench.look_at(&source).1.items[0].notes).contains("Save it again as UTF-8"));
}
