//! A name says what the tool acts on, and differs from the others in meaning as well as in spelling.

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;
use crate::prose::{is_listed, name_words};

const EMPTY_WORDS: &str = "action api call create data delete do execute get handle handler helper info invoke item \
    items list manage misc operation perform process query request run set stuff task thing update util utils";
/// Each list is known by its first word.
const SYNONYMS: [&str; 5] =
    ["get fetch retrieve read lookup", "search find query", "create add", "delete remove", "update edit modify change"];

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let advice = |rule, message| vec![tool.finding(rule, Severity::Advice, field!["name"], message)];
    let words = name_words(tool.name());
    // In a tracker, a task or an item is a thing: `create_task` is clear where `run_task` is not.
    let has_object = matches!(&words[..], [verb, noun]
        if is_listed("create delete get list update", verb) && is_listed("item items request task", noun));
    if !words.is_empty() && !has_object && words.iter().all(|word| is_listed(EMPTY_WORDS, word)) {
        return advice("name-vague", msg!("review-name-vague", name = tool.name()));
    }
    let mut alike = review.tools_by_meaning().get(&meaning(tool.name())).into_iter().flatten();
    match alike.find(|other| other.path != tool.path && other.name() != tool.name()) {
        Some(other) => advice("name-clash", msg!("review-name-clash", name = tool.name(), other = other.name())),
        None => Vec::new(),
    }
}

/// The same for `get_user`, `fetchUser` and `user-get`.
pub(crate) fn meaning(name: &str) -> Vec<String> {
    let usual = |word: String| {
        let synonyms = SYNONYMS.into_iter().find(|synonyms| is_listed(synonyms, &word));
        synonyms.and_then(|synonyms| synonyms.split(' ').next()).map_or(word, str::to_owned)
    };
    let mut words: Vec<String> = name_words(name).into_iter().map(usual).collect();
    // `pdf_to_text` is not `text_to_pdf`.
    if !words.iter().any(|word| is_listed("to from by of for in", word)) {
        words.sort();
    }
    words
}
