//! A project as a specification that an engineer builds from.

mod fields;
mod markdown;
mod tool;

use toolwright_context::Viewer;
use toolwright_context::budget::DEFAULT_WINDOW;
use toolwright_formats::config::exports::LANGUAGES;
use toolwright_formats::contract::{Flag, Tool};
use toolwright_formats::skill::Skill;
use toolwright_formats::{Language, Message, msg};

use markdown::{Page, code, text};

pub const FILE_NAME: &str = "spec.md";

fn first_line(language: Language) -> String {
    format!("<!-- toolwright export spec --language {} -->", language.tag())
}

/// That of a specification which was written before.
pub fn language_of(written: &str) -> Option<Language> {
    let line = written.lines().next()?;
    LANGUAGES.iter().map(|(_, language)| *language).find(|language| line.contains(&first_line(*language)))
}

/// Of every item in the viewer's project.
pub fn write(viewer: Viewer, language: Language) -> String {
    let (project, startup) = (viewer.project, viewer.startup(DEFAULT_WINDOW));
    let tokens = |count: usize| format!("{}{count}", if viewer.is_exact() { "" } else { "≈" });
    let mut page = Page::new(language);
    page.add(first_line(language));
    page.heading(1, &page.say(msg!("spec-title", name = text(&project.server()))));
    page.add(page.word("generated"));
    if let Some(instructions) = &project.config.instructions {
        page.add(page.say(msg!("spec-instructions", text = text(instructions))));
    }
    let row = |tool: &Tool| {
        let summary = tool.contract.description.does.trim().lines().next().unwrap_or_default();
        vec![code(tool.name()), text(summary), page.word(effect(tool))]
    };
    page.table(&["tool", "does", "effect"], project.tools.iter().map(|tool| row(tool)).collect());
    if !project.tools.is_empty() {
        page.heading(2, &page.word("order"));
        page.add(page.word("order-steps"));
    }
    project.tools.iter().for_each(|tool| tool::write(&mut page, project, tool));
    project.skills.iter().for_each(|skill| write_skill(&mut page, skill));

    page.heading(2, &page.word("costs"));
    let basis = msg!("spec-costs-basis", host = viewer.host.name(), tokenizer = viewer.tokenizer.name());
    page.add(page.say(basis.with("exact", viewer.is_exact().to_string()).with("total", tokens(startup.tokens()))));
    let tools = project.tools.iter().zip(&startup.tools).map(|(tool, seen)| {
        let cap = tool.contract.output.max_tokens.map(|cap| cap.to_string()).unwrap_or_default();
        vec![code(tool.name()), tokens(seen.start_tokens), tokens(seen.tokens), cap]
    });
    let skills = project.skills.iter().zip(&startup.entries).map(|(skill, entry)| {
        let [listed, loaded] = [entry.seen.text(), viewer.body_text(skill)].map(|text| tokens(viewer.count(&text)));
        vec![code(&skill.name), listed, loaded, String::new()]
    });
    page.table(&["item", "at-start", "loaded", "cap"], tools.chain(skills).collect());
    page.finish()
}

fn effect(tool: &Tool) -> &'static str {
    match (&tool.contract.behavior.read_only, &tool.contract.behavior.destructive) {
        (Flag::Fixed(true), _) => "effect-reads",
        (Flag::When(_), _) | (_, Flag::When(_)) => "effect-depends",
        (_, Flag::Fixed(true)) => "effect-destroys",
        (_, Flag::Fixed(false)) => "effect-writes",
    }
}

fn write_skill(page: &mut Page, skill: &Skill) {
    page.heading(2, &page.say(msg!("spec-skill", name = code(&skill.name))));
    page.add(text(&skill.description));
    let separator = page.language.list_separator();
    let listed = |id: &str, names: Vec<String>| {
        let names = Vec::from_iter(names.iter().map(|name| code(name))).join(separator);
        (!names.is_empty()).then(|| page.say(Message::new(id).with("names", names)))
    };
    let facts = [
        (skill.boolean_field("disable-model-invocation") == Some(true)).then(|| page.word("skill-manual")),
        listed("spec-skill-grants", skill.list_field("allowed-tools")),
        listed("spec-skill-withholds", skill.list_field("disallowed-tools")),
        listed("spec-skill-files", skill.files.iter().map(|file| file.name.clone()).collect()),
    ];
    page.list(facts.into_iter().flatten());
}
