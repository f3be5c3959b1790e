//! The checks on how a skill is written, and on the limits of its targets.

use std::sync::Arc;

use toolwright_formats::Project;
use toolwright_formats::config::Config;
use toolwright_formats::skill::{Scope, Skill, SkillFile};

use crate::{NONE, fixed, review, summary};

const ENGLISH: &str = "Works out the fees for checked bags on a route. Use when a traveller asks what luggage costs.";
const CHINESE: &str = "按航线和舱位计算托运行李的费用，并说明超重如何收费。旅客询问行李怎么收费时使用。";

pub fn skill(name: &str, description: &str, fields: &str, body: &str) -> Skill {
    let text = format!("---\nname: {name}\ndescription: {description}\n{fields}---\n\n{body}\n");
    Skill::read(&format!(".claude/skills/{name}/SKILL.md"), name, Scope::Project, text)
}

/// The findings of the first skill.
fn found(config: &str, skills: Vec<Skill>) -> Vec<String> {
    let skills = skills.into_iter().map(Arc::new).collect();
    let project = Project { config: Config::read(config), skills, ..Project::default() };
    assert_eq!(summary(&project.config.findings), NONE);
    summary(&review(&project).skill(&project.skills[0]))
}

fn described(description: &str) -> Vec<String> {
    found("", vec![skill("bags", description, "", "Ask.")])
}

fn with_body(body: &str, files: &[&str]) -> Vec<String> {
    let mut bags = skill("bags", ENGLISH, "", body);
    bags.files = files.iter().map(|name| SkillFile { name: (*name).into(), size: 1, stamp: 0 }).collect();
    found("", vec![bags, skill("fares", CHINESE, "", "Ask.")])
}

#[test]
fn a_description_says_what_and_when_in_either_language() {
    for (rule, english, chinese) in [
        ("description-length", "Bag fees.", "计算行李费。"),
        (
            "description-no-trigger",
            "Works out the fees for checked bags on any route.",
            "按航线和舱位计算托运行李的费用，并说明超重、超尺寸和额外件数如何收费。",
        ),
        (
            "description-no-function",
            "Use when a traveller asks what their luggage costs.",
            "当旅客询问托运行李、随身行李、超重行李或者运动器材应该怎么收费时使用。",
        ),
        ("description-pronoun", &format!("I can help. {ENGLISH}"), &format!("我可以{CHINESE}")),
        ("many-jobs", &format!("{ENGLISH} Does various other things."), &format!("{CHINESE}也处理其他任务。")),
    ] {
        assert_eq!(described(english), [format!("3 {rule} description")]);
        assert_eq!(described(chinese), [format!("3 {rule} description")]);
    }
    assert_eq!(described(ENGLISH), NONE);
    assert_eq!(described(CHINESE), NONE);
    assert_eq!(described(&CHINESE.repeat(6)), ["3 description-length description"]);
    assert_eq!(found("", vec![skill("utils", ENGLISH, "", "Ask.")]), ["2 many-jobs name"]);
}

#[test]
fn quoted_requests_and_skills_for_people_are_left_alone() {
    assert_eq!(described(&format!("{ENGLISH} The traveller's words may be 'help me, I'm over'.")), NONE);
    assert_eq!(described(&format!("{CHINESE}例如“我可以带几件”。")), NONE);
    assert_eq!(found("", vec![skill("bags", "Bag fees.", "disable-model-invocation: true\n", "Ask.")]), NONE);
}

#[test]
fn a_long_when_to_use_is_cut() {
    let when = format!("when_to_use: {}\n", "Bags. ".repeat(300));
    assert_eq!(found("", vec![skill("bags", ENGLISH, &when, "Ask.")]), ["4 description-cut when_to_use"]);
}

#[test]
fn a_close_neighbour_calls_for_a_boundary() {
    let beside =
        |own: &str, other: &str| found("", vec![skill("bags", own, "", "Ask."), skill("cabin", other, "", "Ask.")]);
    for (text, other, boundary) in [
        (ENGLISH, ENGLISH.replace("checked", "cabin"), " Not for cabin bags."),
        (CHINESE, CHINESE.replace("托运", "随身"), "不用于随身行李。"),
    ] {
        assert_eq!(beside(text, &other), ["3 similar-skill description"]);
        assert_eq!(beside(&format!("{text}{boundary}"), &other), NONE);
    }
    assert_eq!(beside(ENGLISH, "Books a flight on a route. Use when a traveller asks for a ticket."), NONE);
}

#[test]
fn one_skill_has_the_same_neighbour_alone_as_in_a_whole_review() {
    let numbered =
        |n: usize| format!("Handles topic{0} topic{0}a topic{0}b part{1} part{1}a. Use when asked.", n / 2, n % 7);
    let skills = (0..200).map(|n| Arc::new(skill(&format!("s{n}"), &numbered(n), "", "Ask."))).collect();
    let project = Project { skills, ..Project::default() };
    let whole = review(&project);
    for skill in &project.skills {
        let findings = whole.skill(skill);
        assert_eq!(findings[0].rule, "similar-skill");
        assert_eq!(findings, review(&project).skill(skill));
    }
}

#[test]
fn a_body_is_too_long_by_lines_characters_or_tokens() {
    assert_eq!(with_body("Ask.\n".repeat(500).trim(), &[]), NONE);
    for body in ["Ask.\n".repeat(501), "行李".repeat(1901), "Weigh the bag. ".repeat(1500)] {
        assert_eq!(with_body(&body, &[]), ["6 body-too-long body"]);
    }
}

#[test]
fn links_stay_in_the_skill() {
    assert_eq!(
        with_body("Ask.\r\n[a](/Users/me/a.md)\r\n[b](C:/b.md)", &[]),
        ["7 link-absolute body", "8 link-absolute body"]
    );
    assert_eq!(with_body("[a](../../a.md) [b](../../b.md)", &[]), ["6 link-outside body"]);
    assert_eq!(with_body("[a](../fares/SKILL.md) [b](/docs/start) [c](https://example.com/a.md)", &[]), NONE);
}

#[test]
fn files_are_one_step_from_the_instructions() {
    let files = ["references/index.md", "references/fees.md", "LICENSE.txt", "evals/evals.json"];
    assert_eq!(with_body("[a](references/index.md)", &files), ["6 file-unmentioned body"]);
    assert_eq!(with_body("[a](references/index.md) and `fees.md`", &files), NONE);
    assert_eq!(with_body("Look in `references/`.", &files), NONE);
    assert_eq!(with_body("Ask.", &["scripts/fee.py"]), ["6 file-unmentioned body"]);
    assert_eq!(with_body("Run scripts/fee.py.", &["scripts/fee.py", "scripts/shared.py"]), NONE);
}

#[test]
fn upload_is_checked_only_as_a_target() {
    let hinted = || vec![skill("claude-bags", &format!("{ENGLISH} Takes <route>."), "argument-hint: route\n", "Ask.")];
    assert_eq!(found("", hinted()), NONE);
    assert_eq!(
        found("targets: [upload]", hinted()),
        ["2 upload-refused name", "3 upload-refused description", "4 upload-refused argument-hint"]
    );
    assert_eq!(found("targets: [upload]", vec![skill("行李", CHINESE, "", "问。")]), ["2 upload-refused name"]);
    assert_eq!(
        found("targets: [upload]", vec![skill("bags", &format!("{ENGLISH} For < 3 or > 5."), "", "Ask.")]),
        NONE
    );
}

#[test]
fn house_conventions() {
    let config = "conventions: {language: en, skill_prefix: air-, metadata: [owner]}";
    assert_eq!(
        found(config, vec![skill("bags", CHINESE, "", "Ask.")]),
        ["1 convention metadata", "2 convention name", "3 convention description"]
    );
    assert_eq!(found(config, vec![skill("air-bags", ENGLISH, "metadata: {owner: desk}\n", "问。")]), NONE);
    assert_eq!(
        found("conventions: {language: zh-CN}", vec![skill("bags", ENGLISH, "", "Ask.")]),
        ["3 convention description"]
    );
}

#[test]
fn a_price_is_kept_from_becoming_an_argument() {
    assert_eq!(with_body("Go to $1. It costs $50.00, or \\$2.50.", &[]), NONE);
    let body = "Ask.\n一件 $1.50, \\$2.50 or $3,000.";
    assert_eq!(with_body(body, &[]), ["7 price-as-argument body"]);
    assert_eq!(found("host: codex", vec![skill("bags", ENGLISH, "", body)]), NONE);
    let project = Project { skills: vec![Arc::new(skill("bags", ENGLISH, "", body))], ..Project::default() };
    let before = &project.skills[0];
    let after = fixed(&before.text, &review(&project).skill(before)[0], |edits| before.edited(edits));
    assert_eq!(after, skill("bags", ENGLISH, "", "Ask.\n一件 \\$1.50, \\$2.50 or \\$3,000.").text);
}
