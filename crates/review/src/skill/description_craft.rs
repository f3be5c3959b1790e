//! The description is all that the model has when it chooses: it says what and when, in the third person.

use toolwright_formats::skill::{MAX_DESCRIPTION_LENGTH, Skill};
use toolwright_formats::{Finding, Language, Message, Severity, field, msg};

use super::{is_model_invoked, listed_text};
use crate::Review;
use crate::prose::{find_phrase, without_quotes};

const TRIGGERS: &str = "when|whenever|use for|use to|use this|use it|use if|use before|use after|use during|use at|\
    use on|use with|use as|use across|use only|use proactively|used for|used to|useful for|ideal for|best for|best used|\
    preferred for|trigger|triggers|triggered|invoke|activate|activates|apply to|applies to|if the user|if a user|if you|\
    asks|asked|any time|anytime|时使用|时用|时调用|时触发|时，|时候|使用此|使用本|前使用|后使用|适用|适合|用于|触发|场景|当用户|当需要|用户说|用户提|用户要";
const PRONOUNS: &str = "i can|i will|i'll|i am|i'm|i help|i have|help me|we can|we will|we'll|we help|let me|you can|\
    you will|you'll|you should|you must|helps you|help you|lets you|guides you|allows you|enables you|gives you|\
    我可以|我能|我会|我将|我来|帮你|帮您|帮助你|帮助您|你可以|您可以|为你|为您";
const ENGLISH_LENGTH: (usize, usize) = (40, MAX_DESCRIPTION_LENGTH);
/// The advice is 50 to 200. A complete description a little under 50 is not worth a finding.
const CHINESE_LENGTH: (usize, usize) = (30, 200);

pub(super) fn check(_: &Review, skill: &Skill) -> Vec<Finding> {
    if skill.description.is_empty() || !is_model_invoked(skill) {
        return Vec::new();
    }
    let text = listed_text(skill);
    let mut problems = Vec::new();
    let length = length_problem(skill, &text);
    // What is too short lacks its parts for that reason.
    let is_short = length.as_ref().is_some_and(|(is_short, _)| *is_short);
    problems.extend(length.map(|(_, message)| ("description-length", message)));
    if !is_short && !has_trigger(skill, &text) {
        problems.push(("description-no-trigger", msg!("review-no-trigger")));
    } else if !is_short && is_only_trigger(&text) {
        problems.push(("description-no-function", msg!("review-no-function")));
    }
    if let Some(words) = find_phrase(&text, PRONOUNS).and_then(|_| find_phrase(&without_quotes(&text), PRONOUNS)) {
        let words =
            if words.starts_with("i ") || words.starts_with("i'") { &words.replacen('i', "I", 1) } else { words };
        problems.push(("description-pronoun", msg!("review-pronoun", words = words)));
    }
    let finding = |(rule, message)| skill.finding(rule, Severity::Advice, field!["description"], message);
    problems.into_iter().map(finding).collect()
}

/// Whether it is too short rather than too long, and the message.
fn length_problem(skill: &Skill, text: &str) -> Option<(bool, Message)> {
    let language = if text.is_ascii() { Language::English } else { Language::of(text) };
    let (length, (least, most)) = match language {
        Language::English => (text.chars().count(), ENGLISH_LENGTH),
        // An English name among the Chinese weighs as one character, and not as its letters.
        Language::Chinese => {
            let latin = text.split(|c: char| !c.is_ascii_graphic()).filter(|word| !word.is_empty()).count();
            (text.chars().filter(|c| !c.is_ascii()).count() + latin, CHINESE_LENGTH)
        }
    };
    let has_error = skill.description.chars().count() > MAX_DESCRIPTION_LENGTH;
    match language {
        _ if length < least => Some((true, msg!("review-description-short", language = language.tag()))),
        Language::Chinese if length > most && !has_error => {
            Some((false, msg!("review-description-long", length = length, limit = most)))
        }
        _ => None,
    }
}

fn has_trigger(skill: &Skill, text: &str) -> bool {
    let has_own_field = skill.text_field("when_to_use").is_some_and(|when| !when.trim().is_empty());
    // "Reads and writes alignments, for sequencing pipelines."
    has_own_field || text.contains(", for ") || find_phrase(text, TRIGGERS).is_some()
}

/// One clause that says when, and nothing after it.
fn is_only_trigger(text: &str) -> bool {
    let text = text.trim_end_matches(['.', '。']);
    let is_english =
        ["use when ", "use this when ", "use this skill when "].iter().any(|start| text.starts_with(start));
    let is_chinese = text.starts_with(['当', '在']) && text.ends_with("时使用");
    (is_english || is_chinese)
        && ![". ", " - ", "—", "–", ";", ":", "。", "；", "："].iter().any(|stop| text.contains(stop))
}
