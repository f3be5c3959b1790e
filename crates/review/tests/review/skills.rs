use std::sync::Arc;

use toolwright_formats::contract::Tool;
use toolwright_formats::skill::{Scope, Skill, SkillFile};
use toolwright_formats::{Finding, Project, msg};

use crate::{NONE, faults, fixed, summary};

const SOUND: &str = "name: trip\ndescription: Plans a trip.";

fn skill_in(folder: &str, frontmatter: &str, body: &str) -> Skill {
    let text = format!("---\n{frontmatter}\n---\n\n{body}\n");
    let name = folder.rsplit('/').next().unwrap();
    let mut skill = Skill::read(&format!("{folder}/SKILL.md"), name, Scope::Project, text);
    skill.files = vec![SkillFile { name: "references/bag fees.md".into(), size: 1, stamp: 0 }];
    skill
}

fn skill(frontmatter: &str, body: &str) -> Skill {
    skill_in(".claude/skills/trip", frontmatter, body)
}

fn review(skill: &Skill) -> Vec<Finding> {
    let tool = Tool::read("tools/hold_seat.tool.yaml", "name: hold_seat".into());
    let skills = vec![Arc::new(skill.clone()), Arc::new(skill_in("skills/fares", "name: fares", ""))];
    let project = Project { name: "air".into(), skills, tools: vec![Arc::new(tool)], ..Project::default() };
    faults(crate::review(&project).skill(skill))
}

fn of_frontmatter(frontmatter: &str) -> Vec<String> {
    summary(&review(&skill(frontmatter, "Ask.")))
}

fn of_body(body: &str) -> Vec<String> {
    summary(&review(&skill(SOUND, body)))
}

#[track_caller]
fn assert_fix(before: &str, found: &str, after: &str) {
    let (broken, mended) = (skill(before, "Ask."), skill(after, "Ask."));
    let findings = review(&broken);
    assert_eq!(summary(&findings), [found]);
    assert_eq!(fixed(&broken.text, &findings[0], |edits| broken.edited(edits)), mended.text);
    assert_eq!(summary(&review(&mended)), NONE);
}

#[test]
fn a_bad_name_is_fixed_from_the_folder() {
    assert_fix("description: Plans a trip.", "1 name-missing name", SOUND);
    assert_fix("name: My Trip\ndescription: Plans a trip.", "2 name-invalid name", SOUND);
    assert!(review(&skill_in("My Trip", "name: My Trip\ndescription: Plans.", "Ask."))[0].fix.is_none());
}

#[test]
fn a_name_unlike_the_folder_is_replaced_only_in_a_copy() {
    let chosen = review(&skill("name: journey\ndescription: Plans a trip.", "Ask."));
    assert_eq!((chosen[0].rule, &chosen[0].fix), ("name-not-folder", &None));
    let copy = skill("name: fares\ndescription: Plans a trip.", "Ask.");
    let findings = review(&copy);
    assert_eq!(summary(&findings), ["2 name-not-folder name", "2 name-duplicate name"]);
    assert_eq!(fixed(&copy.text, &findings[0], |edits| copy.edited(edits)), skill(SOUND, "Ask.").text);
}

#[test]
fn lengths_count_characters() {
    let described = |length| of_frontmatter(&format!("name: trip\ndescription: {}", "行".repeat(length)));
    assert_eq!(described(0), ["3 description-missing description"]);
    assert_eq!(described(1024), NONE);
    assert_eq!(described(1025), ["3 description-too-long description"]);
    let compatible = |length| of_frontmatter(&format!("{SOUND}\ncompatibility: {}", "行".repeat(length)));
    assert_eq!(compatible(500), NONE);
    assert_eq!(compatible(501), ["4 compatibility-too-long compatibility"]);
}

#[test]
fn fields_of_the_wrong_type() {
    let (list, text) = (format!("{SOUND}\nargument-hint: [code]"), format!("{SOUND}\nargument-hint: \"[code]\""));
    assert_fix(&list, "4 field-type argument-hint", &text);
    assert_fix("name: trip\ndescription: 2026", "3 field-type description", "name: trip\ndescription: \"2026\"");
    for line in ["user-invocable: maybe", "effort: huge", "context: forked", "metadata: v2", "allowed-tools: {a: b}"] {
        let key = line.split(':').next().unwrap();
        assert_eq!(of_frontmatter(&format!("{SOUND}\n{line}")), [format!("4 field-type {key}")]);
    }
    assert_eq!(of_frontmatter(&format!("{SOUND}\nbackground: No\neffort: max\nlicense: 2\nmodel:")), NONE);
}

#[test]
fn a_slip_in_a_key_is_one_finding_and_other_keys_are_left_alone() {
    for key in ["Description", "descripton", "descritpion"] {
        assert_fix(&format!("name: trip\n{key}: Plans a trip."), "3 misspelt-field description", SOUND);
    }
    let (typed, meant) = (format!("{SOUND}\nallowed_tools: Read"), format!("{SOUND}\nallowed-tools: Read"));
    assert_fix(&typed, "4 misspelt-field allowed-tools", &meant);
    assert_eq!(of_frontmatter(&format!("{SOUND}\nwhen_not_to_use: a\nallowed-hosts: b\ncontent: c")), NONE);
}

#[test]
fn text_cut_by_a_hash() {
    for text in ["Use for issue #12, and 工单 #13", "#1 for trips"] {
        let (bare, quoted) =
            (format!("name: trip\ndescription: {text}"), format!("name: trip\ndescription: \"{text}\""));
        assert_fix(&bare, "3 cut-by-comment description", &quoted);
    }
    let unsure = review(&skill("name: trip\ndescription: Use when a line starts with # in Markdown", "Ask."));
    assert_eq!((unsure[0].rule, &unsure[0].fix), ("cut-by-comment", &None));
    assert_eq!(of_frontmatter("name: trip\ndescription: Plans C# trips. # agreed with legal"), NONE);
}

#[test]
fn the_body_and_its_links() {
    assert_eq!(of_body(" "), ["6 body-empty body"]);
    assert_eq!(of_body("Read\n[fees](references/fees.md#top)."), ["7 missing-file body"]);
    let fine = "[a](./references/bag%20fees.md) [b](references/) [c](../fares/SKILL.md) [d](url) [e](#top) `[f](g.md)`";
    assert_eq!(of_body(fine), NONE);
}

#[test]
fn mentions_of_what_is_missing() {
    assert_eq!(of_body("Use the `hold_seat` tool, then the `fares` skill."), NONE);
    assert_eq!(
        of_body("Use the `refund` tool.\n调用 `mcp__air__rebook`。"),
        ["6 missing-tool body", "7 missing-tool body"]
    );
    assert_eq!(
        of_body("参考 `visas` 技能。\nSee the `visas` skill, or build a `maps` skill."),
        ["6 missing-skill body"]
    );
    let granted = format!("{SOUND}\nallowed-tools: mcp__air__rebook mcp__mail__send Read");
    assert_eq!(of_frontmatter(&granted), ["4 missing-tool allowed-tools"]);
    let elsewhere = "The `gh` tool, `WebFetch` tool, `mcp__mail__send` tool and `qpdf` tool: run `qpdf --check`.";
    assert_eq!(of_body(elsewhere), NONE);
}

#[test]
fn duplicates_are_found_by_scan_and_by_index_but_exact_copies_pass() {
    let numbered =
        |number: usize| skill_in(&format!("a/s{number}"), &format!("name: s{number}\ndescription: A."), "A.");
    let mut skills: Vec<Skill> = (0..100).map(numbered).collect();
    skills.push(skill_in("b/s0", "name: s0\ndescription: Another.", "A."));
    skills.push(skill_in("b/s1", "name: s1\ndescription: A.", "A."));
    let project = Project { skills: skills.into_iter().map(Arc::new).collect(), ..Project::default() };
    let review = crate::review(&project);
    let found: Vec<_> =
        project.skills.iter().flat_map(|skill| faults(review.skill(skill))).map(|f| (f.rule, f.path)).collect();
    assert_eq!(found, [("name-duplicate", "a/s0/SKILL.md".into()), ("name-duplicate", "b/s0/SKILL.md".into())]);
}

#[test]
fn nothing_is_piled_on_a_file_that_could_not_be_read() {
    assert_eq!(of_frontmatter("name: trip\ndescription: \"Plans"), ["3 yaml-syntax "]);
    let finding = Finding::error("not-utf8", "trip/SKILL.md", 1, msg!("skill-bom"));
    assert_eq!(summary(&review(&Skill::unreadable("trip", Scope::Project, finding))), ["1 not-utf8 "]);
}

#[test]
fn a_mended_slip_hides_nothing_but_holds_back_edits() {
    let findings = review(&skill("name: Trip\ndescription: Covers: trips", "Ask."));
    assert_eq!(summary(&findings), ["2 name-invalid name", "3 unquoted-colon description"]);
    assert!(findings[0].fix.is_none());
}
