//! Drafts a skill from the answers to the guide's six questions.

use serde_json::json;
use toolwright_context::sentence;
use toolwright_formats::yaml::to_yaml;
use toolwright_formats::{Language, Message, msg};

use crate::api::GuideAnswers;

/// The text of `SKILL.md`, in the language of the answers, or in `fallback` while there are none.
pub(super) fn draft(name: &str, answers: &GuideAnswers, fallback: Language) -> String {
    let said = format!("{} {}", answers.problem, answers.audience);
    let language = if said.trim().is_empty() { fallback } else { Language::of(&said) };
    let one_line = |text: &str| {
        text.lines()
            .map(|line| sentence(line, language))
            .filter(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(language.sentence_separator())
    };
    let labelled = |code: &str, text: &str| {
        (!text.trim().is_empty()).then(|| Message::new(code).with("when", one_line(text)).text(language))
    };

    // Function, when to use, and when not to.
    let parts = [
        Some(one_line(&answers.problem)),
        labelled("describe-use-when", &answers.audience),
        labelled("describe-not-for", &answers.not_when),
    ];
    let description = parts.into_iter().flatten().collect::<Vec<_>>().join(language.sentence_separator());

    let sections = [
        (msg!("guide-input"), answers.input.trim().to_owned()),
        (msg!("guide-output"), answers.output.trim().to_owned()),
        (msg!("guide-rules"), bullets(&answers.rules)),
        (msg!("guide-never"), bullets(&answers.never)),
    ];
    let sections = sections
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(title, text)| format!("## {}\n\n{text}", title.text(language)));
    let blocks: Vec<String> = [format!("# {}", title(name)), one_line(&answers.problem)]
        .into_iter()
        .chain(sections)
        .filter(|block| !block.is_empty())
        .collect();
    format!(
        "---\n{}---\n\n{}\n",
        to_yaml(&json!({"name": name, "description": description.trim()})),
        blocks.join("\n\n")
    )
}

fn title(name: &str) -> String {
    let mut letters = name.chars().map(|c| if c == '-' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// People often type their own bullets.
fn bullets(lines: &str) -> String {
    let items = lines
        .lines()
        .map(str::trim)
        .map(|line| ["- ", "* ", "•", "·"].iter().find_map(|mark| line.strip_prefix(mark)).unwrap_or(line).trim());
    items.filter(|item| !item.is_empty()).map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n")
}
