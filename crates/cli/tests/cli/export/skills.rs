use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;

use super::{corpus, notes, parsed};
use crate::desk::{Desk, each};

const GUARDED: &str = "description: Deploys.\nwhen_to_use: Use it on release day.\nargument-hint: [tag]\n\
    disable-model-invocation: true\nallowed-tools: [Read, \"Bash(git log *)\"]\ndisallowed-tools: Write\nversion: 1.10\n\
    hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks: [{type: command, command: ./check.sh}]";

/// The specification's own validator, where `scripts/setup.sh` puts it.
fn agentskills(action: &str, skill: &Path) -> String {
    let cache =
        std::env::var_os("XDG_CACHE_HOME").map_or_else(|| std::env::home_dir().unwrap().join(".cache"), PathBuf::from);
    let program = cache.join("toolwright/skills-ref-0.1.1/bin/agentskills");
    let output = Command::new(&program).arg(action).arg(skill).env("PYTHONUTF8", "1").output();
    let output = output.unwrap_or_else(|error| panic!("{}: {error}. scripts/test installs it.", program.display()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Gives how many there are.
fn validate_all(folder: &Path) -> usize {
    let skills = Vec::from_iter(fs::read_dir(folder).unwrap().map(|skill| skill.unwrap().path()));
    skills.iter().for_each(|skill| drop(agentskills("validate", skill)));
    skills.len()
}

#[test]
fn the_samples_and_templates_pass_the_validator() {
    let desks = ["airline", "help-desk", "weekly-report"].map(Desk::sample).into_iter().chain(["en_US", "zh_CN"].map(
        |locale| {
            let mut desk = Desk::empty();
            desk.locale = locale;
            ["simple", "references", "script"]
                .iter()
                .for_each(|name| drop(desk.text(0, &["new", "skill", name, "--template", name])));
            desk
        },
    ));
    let validated = desks.map(|desk| {
        desk.text(0, &["export", "skills", "--agent", "codex,cursor", "--out", "../other"]);
        desk.text(0, &["export", "repo", "--out", "../other"]);
        let folders = [".agents", ".cursor", ".claude"].map(|agent| desk.path(&format!("../other/{agent}/skills")));
        folders.iter().map(|folder| validate_all(folder)).sum::<usize>()
    });
    assert_eq!(validated.sum::<usize>(), 30);
}

#[test]
fn skills_as_people_save_them_pass_the_validator() {
    let cases = "argument-hint-brackets block-scalar-description colon-in-description crlf-edit edit-keeps-unknown-fields \
        full-width-colon lowercase-filename no-space-after-colon utf8-bom";
    for case in cases.split_whitespace() {
        let desk = Desk::case(case);
        desk.text(0, &["export", "skills", "--out", "../other"]);
        assert!(validate_all(&desk.path("../other/.agents/skills")) > 0, "{case}");
    }
    let desk = Desk::empty();
    desk.add_skill("dashes", "description: \"Cuts at --- and ----- alike.\"", "Cut.");
    desk.add_skill("anchors", "description: &text !!str Repeats.\nmetadata: {about: *text, none: [], v: 1.10}", "Say.");
    desk.add_skill("tagged", "description: !!str Tagged.", "Say.");
    desk.add_skill("lists", "description: Lists.\nallowed-tools: [Read, Grep]", "List.");
    desk.write(
        ".claude/skills/My Notes/skill.md",
        "\u{feff}---\r\nname: My Notes\r\ndescription: Use when: asked\r\n---\r\nNote.\r\n",
    );
    for (format, folder) in [("skills", ".agents/skills"), ("repo", ".claude/skills"), ("plugin", "skills")] {
        desk.text(0, &["export", format, "--out", &format!("../{format}")]);
        assert_eq!(validate_all(&desk.path(&format!("../{format}/{folder}"))), 5);
    }
    let read = |name: &str| parsed(&agentskills("read-properties", &desk.path("../skills/.agents/skills").join(name)));
    assert_eq!(read("dashes")["description"], "Cuts at --- and ----- alike.");
    assert_eq!(read("anchors")["metadata"], json!({"about": "Repeats.", "v": "1.10"}));
    assert_eq!(read("my-notes")["description"], "Use when: asked");
    assert!(desk.read("../repo/.claude/skills/my-notes/SKILL.md").ends_with("\r\nNote.\r\n"));
}

#[test]
fn each_safety_field_is_carried_over_or_warned_of() {
    let desk = Desk::empty();
    desk.add_skill("deploy", GUARDED, "Deploy $ARGUMENTS.");
    desk.write(".claude/skills/deploy/agents/openai.yaml", "# Ours\ninterface:\n  display_name: Deploy\n");
    let export = |agent| desk.json(0, &["export", "skills", "--agent", agent, "--out", "../other"]);
    let everywhere =
        ["adapt-guard-allowed", "adapt-guard-disallowed", "adapt-guard-hooks", "adapt-body-for-claude-code"];
    for (agent, folder) in [("codex", ".agents"), ("cursor", ".cursor"), ("gemini-cli", ".gemini")] {
        let report = export(agent);
        let said = notes(&report, "deploy");
        assert!(everywhere.iter().all(|code| said.contains(code)), "{said:?}");
        assert_eq!(said.contains(&"adapt-guard-manual"), agent != "codex");
        let skill = desk.path(&format!("../other/{folder}/skills/deploy"));
        agentskills("validate", &skill);
        assert_eq!(
            parsed(&agentskills("read-properties", &skill)),
            json!({
                "name": "deploy",
                "description": "Deploys. Use it on release day.",
                "allowed-tools": "Read Bash(git log *)",
                "metadata": {"version": "1.10"},
            })
        );
    }
    assert_eq!(
        desk.read("../other/.agents/skills/deploy/agents/openai.yaml"),
        "# Ours\ninterface:\n  display_name: Deploy\npolicy:\n  allow_implicit_invocation: false\n"
    );
    assert_eq!(notes(&export("claude-code"), "deploy"), ["adapt-not-open"]);
    let kept = desk.read("../other/.claude/skills/deploy/SKILL.md");
    assert!(
        ["disable-model-invocation: true", "command: ./check.sh", "\"[tag]\""].iter().all(|text| kept.contains(text)),
        "{kept}"
    );
}

#[test]
fn the_project_itself_can_be_the_target_and_its_copies_are_not_exported_again() {
    let desk = Desk::empty();
    desk.add_skill("deploy", GUARDED, "Deploy.");
    let (original, export) =
        (desk.read(".claude/skills/deploy/SKILL.md"), ["export", "skills", "--agent", "claude-code,codex"]);
    let copies = json!([".agents/skills/deploy/SKILL.md", ".agents/skills/deploy/agents/openai.yaml"]);
    assert_eq!(desk.json(0, &export)["written"], copies);
    assert_eq!(desk.read(".claude/skills/deploy/SKILL.md"), original);
    assert_eq!(desk.read(".agents/skills/deploy/agents/openai.yaml"), "policy:\n  allow_implicit_invocation: false\n");

    assert_eq!(each(&desk.json(0, &["list"])["skills"], "path"), [".claude/skills/deploy/SKILL.md"]);
    desk.text(0, &["set", "deploy", "disable-model-invocation", "false"]);
    assert_eq!(desk.json(0, &export)["written"], json!([copies[1]]));
    fs::remove_dir_all(desk.path(".claude/skills/deploy")).unwrap();
    desk.text(0, &export);
    assert!(!desk.path(".agents").exists() && !desk.path(".toolwright-skills.json").exists());
}

#[test]
fn a_folder_that_links_to_the_original_is_never_written_through() {
    let desk = Desk::empty();
    desk.add_skill("deploy", GUARDED, "Deploy.");
    fs::create_dir(desk.path(".agents")).unwrap();
    symlink("../.claude/skills", desk.path(".agents/skills")).unwrap();
    assert_eq!(desk.json(0, &["export", "skills", "--agent", "codex", "--force"])["written"], json!([]));
}

#[test]
fn a_skill_that_cannot_be_mended_is_left_out_with_the_reason() {
    let desk = Desk::empty();
    desk.add_skill("fine", "description: Works.", "Work.");
    desk.add_skill("mute", "license: MIT", "Work.");
    let report = desk.json(1, &["export", "skills", "--out", "../other"]);
    assert_eq!(report["written"], json!([".agents/skills/fine/SKILL.md"]));
    assert!(report["notices"][0].as_str().unwrap().contains("mute is left out. It has no description"));
}

#[test]
fn a_zip_is_fit_to_upload_and_the_same_every_time() {
    let desk = Desk::empty();
    desk.add_skill("deploy", &GUARDED.replace("Deploys.", "Deploys <tags>."), "Deploy.");
    for file in ["scripts/run.sh", "scripts/run.pyc", "evals/evals.json", "references/evals/a.md"] {
        desk.write(&format!(".claude/skills/deploy/{file}"), "x");
    }
    fs::set_permissions(desk.path(".claude/skills/deploy/scripts/run.sh"), fs::Permissions::from_mode(0o700)).unwrap();
    desk.text(0, &["export", "skill-zip"]);
    let bytes = fs::read(desk.path("dist/deploy.zip")).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    archive.extract(desk.path("../unpacked")).unwrap();
    assert_eq!((archive.len(), validate_all(&desk.path("../unpacked"))), (3, 1));
    assert!(desk.path("../unpacked/deploy/references/evals/a.md").exists());
    assert_eq!(archive.by_name("deploy/scripts/run.sh").unwrap().unix_mode().unwrap() & 0o777, 0o755);
    let mut text = String::new();
    archive.by_name("deploy/SKILL.md").unwrap().read_to_string(&mut text).unwrap();
    assert!(text.contains("Deploys ‹tags›."), "{text}");

    let file = fs::File::options().write(true).open(desk.path(".claude/skills/deploy/SKILL.md")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    desk.text(0, &["export", "skill-zip", "--out", "again"]);
    assert_eq!(fs::read(desk.path("again/deploy.zip")).unwrap(), bytes);
}

#[test]
fn what_an_upload_refuses_is_not_zipped() {
    let desk = Desk::empty();
    ["claude-helper", "周报", "huge"].iter().for_each(|name| desk.add_skill(name, "description: Helps.", "Help."));
    fs::File::create(desk.path(".claude/skills/huge/film.bin")).unwrap().set_len(200 << 20).unwrap();
    let report = desk.json(1, &["export", "skill-zip"]);
    assert_eq!(report["written"], json!([]));
    assert!(["“claude”", "30 MB", "a–z"].iter().all(|cause| report["notices"].to_string().contains(cause)), "{report}");
}

#[test]
#[ignore = "needs the corpus"]
fn every_skill_of_the_corpus_passes_the_validator() {
    let sources = fs::read_dir(corpus().join("skills")).unwrap().map(|entry| entry.unwrap().path());
    let validated = |source: PathBuf| {
        let desk = Desk::copy(source.to_str().unwrap(), "skills");
        let report = desk.json(0, &["export", "skills", "--out", "../other"]);
        assert!(each(&report["files"], "status").iter().all(|status| *status == "added"));
        desk.text(0, &["export", "skills", "--out", "../other", "--check"]);
        desk.path("../other/.agents/skills").is_dir().then(|| validate_all(&desk.path("../other/.agents/skills")))
    };
    let threads =
        Vec::from_iter(sources.filter(|path| path.is_dir()).map(|path| std::thread::spawn(move || validated(path))));
    assert_eq!(threads.into_iter().filter_map(|thread| thread.join().unwrap()).sum::<usize>(), 339);
}
