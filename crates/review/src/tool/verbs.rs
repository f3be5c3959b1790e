//! What kind of thing a tool does, by its name. Names are English whatever the description's language.

use toolwright_formats::contract::Tool;

use crate::prose::{is_listed, name_words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Get,
    List,
    /// Done twice, it has twice the effect.
    Add,
    Change,
    Remove,
}

const VERBS: [(Verb, &str); 5] = [
    (Verb::Get, "get fetch retrieve read lookup show view check"),
    (Verb::List, "list search find query"),
    (Verb::Add, "create add append insert send post submit pay charge refund transfer book reserve hold place reply"),
    (Verb::Change, "update edit modify change set patch move rename"),
    (Verb::Remove, "delete remove cancel close"),
];

impl Verb {
    /// The first verb in the name, which may follow a prefix, as in `crm_list_deals`.
    pub fn of(tool: &Tool) -> Option<Self> {
        let words = name_words(tool.name());
        // At the end of `save_query` it is a noun.
        words.strip_suffix(&["query".to_owned()]).unwrap_or(&words).iter().find_map(|word| Self::named(word))
    }

    pub fn named(word: &str) -> Option<Self> {
        VERBS.into_iter().find(|(_, words)| is_listed(words, word)).map(|(verb, _)| verb)
    }
}

/// What the tool acts on: the other words of its name, in the singular.
pub(super) fn nouns(tool: &Tool) -> Vec<String> {
    let nouns = name_words(tool.name()).into_iter().filter(|word| Verb::named(word).is_none());
    nouns.map(|noun| noun.strip_suffix('s').unwrap_or(&noun).to_owned()).collect()
}
