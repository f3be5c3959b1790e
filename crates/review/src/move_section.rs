//! The fix for a long skill: one section goes into `references/`, and a link takes its place.

use std::cmp::Reverse;

use toolwright_context::Viewer;
use toolwright_formats::sections::{Section, Sections, slug};
use toolwright_formats::skill::{FILE_NAME, Skill};
use toolwright_formats::text::{line_ending, splice};
use toolwright_formats::{Fix, FixAction, Language, msg};

use crate::skill::missing_file;

const FOLDER: &str = "references";
/// Less than this saves hardly more than its link costs.
const MIN_BYTES: usize = 600;
const MAX_SLUG_LENGTH: usize = 48;
/// What the model must follow on every use has to stay in front of it.
const ESSENTIAL_WORDS: &str = "step phase stage workflow flow loop process procedure instruction \
    rule principle never must required mandatory important critical safety security";
const ESSENTIAL_CHINESE: &str = "步骤 阶段 流程 循环 规则 原则 禁止 必须 必做 必读 重要 关键 安全 注意";

pub(crate) fn fix(viewer: Viewer, skill: &Skill) -> Option<Fix> {
    let body = skill.body();
    let sections = Sections::of(&body);
    let mut longest: Vec<&Section> = sections.all.iter().collect();
    longest.sort_by_key(|section| Reverse(section.whole.len()));
    let section = longest.into_iter().find(|section| is_suitable(section, &sections, skill, &body))?;

    let file = free_name(skill, &section.heading);
    let link = msg!("moved-section-link", file = &file).text(Language::of(&body));
    let content = section.content_start..section.whole.end;
    let stub = format!("\n{link}\n{}", if content.end < body.len() { "\n" } else { "" });
    let saving = viewer.count(&body[content.clone()]).saturating_sub(viewer.count(&stub));
    Some(Fix {
        title: msg!("fix-move-section", heading = &section.heading, tokens = rounded(saving)),
        action: FixAction::MoveSection {
            body: splice(&body, content, &stub),
            text: sections.as_file_in(section, FOLDER, FILE_NAME).replace('\n', line_ending(&skill.text)),
            file,
        },
    })
}

fn is_suitable(section: &Section, sections: &Sections, skill: &Skill, body: &str) -> bool {
    let content = &body[section.content_start..section.whole.end];
    let opens_the_skill = body[..section.whole.start].trim().is_empty();
    // The skill's title holds every section, and says nothing about any one.
    let is_title = |other: &Section| sections.all.first() == Some(other) && other.whole.end == body.len();
    let is_nested = |other: &&Section| {
        section.whole.contains(&other.whole.start) || (other.whole.contains(&section.whole.start) && !is_title(other))
    };
    content.len() >= MIN_BYTES
        && !opens_the_skill
        && !is_title(section)
        && !sections.all.iter().filter(is_nested).any(|other| is_essential(&other.heading))
        && !leads_on(content, skill)
        && !is_filled_in(content, skill)
        && sections.stands_alone(section)
}

fn is_essential(heading: &str) -> bool {
    let is_listed =
        |word: &str| ESSENTIAL_WORDS.split(' ').any(|listed| matches!(word.strip_prefix(listed), Some("" | "s")));
    slug(heading).split('-').any(is_listed) || ESSENTIAL_CHINESE.split(' ').any(|word| heading.contains(word))
}

/// Moved, it would put a document two links deep, or take a broken link out of the review's sight.
fn leads_on(content: &str, skill: &Skill) -> bool {
    let documents = skill.files.iter().map(|file| file.name.as_str()).filter(|name| name.ends_with(".md"));
    let names = documents.map(|name| name.rsplit('/').next().unwrap_or(name));
    names.chain(missing_file::broken(skill).map(|link| link.text.as_str())).any(|name| content.contains(name))
}

/// Hosts substitute arguments and run commands in the main file only.
fn is_filled_in(content: &str, skill: &Skill) -> bool {
    let takes_arguments = ["argument-hint", "arguments"].iter().any(|key| skill.text_field(key).is_some());
    let names = skill.list_field("arguments");
    let is_argument = |after: &str| {
        after.starts_with(|c: char| c.is_ascii_digit()) || names.iter().any(|name| after.starts_with(name.as_str()))
    };
    ["$ARGUMENTS", "${CLAUDE_", " !`", "\n!`", "```!"].iter().any(|mark| content.contains(mark))
        || (takes_arguments && content.split('$').skip(1).any(is_argument))
}

/// Letter case is ignored, as some file systems ignore it.
fn free_name(skill: &Skill, heading: &str) -> String {
    let words: String = slug(heading).chars().take(MAX_SLUG_LENGTH).collect();
    let stem = match words.trim_end_matches('-') {
        "" | "skill" => "section",
        stem => stem,
    };
    let numbered = (2..).map(|number| format!("{FOLDER}/{stem}-{number}.md"));
    std::iter::once(format!("{FOLDER}/{stem}.md"))
        .chain(numbered)
        .find(|name| !skill.files.iter().any(|file| file.name.to_lowercase() == *name))
        .expect("numbers do not run out")
}

/// To the nearest ten, with a comma before the thousands.
fn rounded(count: usize) -> String {
    match (count + 5) / 10 * 10 {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", large / 1000, large % 1000),
    }
}
