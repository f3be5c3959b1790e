//! The names that each provider accepts, and stand-ins for those that it does not.

use std::collections::{HashMap, HashSet};

use toolwright_formats::text::content_hash;

use super::Provider;

const HASH_LENGTH: usize = 6;

#[derive(Clone, Copy)]
pub struct Spelling {
    /// What is allowed besides ASCII letters and digits.
    marks: &'static str,
    length: usize,
    starts_with_letter: bool,
    /// For a name of which nothing is left.
    fallback: &'static str,
}

pub fn of_tools(provider: Provider) -> Spelling {
    let usual = Spelling { marks: "_-", length: 64, starts_with_letter: false, fallback: "tool" };
    match provider {
        Provider::Gemini => Spelling { marks: "_.:-", length: 128, starts_with_letter: true, ..usual },
        _ => usual,
    }
}

/// `None` if any name will do. The rules are for a tool's own parameters, and not for fields inside them.
pub fn of_parameters(provider: Provider) -> Option<Spelling> {
    let anthropic = Spelling { marks: "_.-", length: 64, starts_with_letter: false, fallback: "param" };
    match provider {
        Provider::Anthropic => Some(anthropic),
        Provider::Gemini => Some(Spelling { marks: "_", starts_with_letter: true, ..anthropic }),
        Provider::OpenAi | Provider::OpenAiStrict => None,
    }
}

impl Spelling {
    fn allows(self, c: char) -> bool {
        c.is_ascii_alphanumeric() || self.marks.contains(c)
    }

    fn starts_well(self, name: &str) -> bool {
        !self.starts_with_letter || name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
    }

    fn accepts(self, name: &str) -> bool {
        (1..=self.length).contains(&name.len()) && name.chars().all(|c| self.allows(c)) && self.starts_well(name)
    }

    /// A new name for each of `names` that needs one. It depends on the others only where two would meet.
    pub fn renamed<'a>(self, names: impl Iterator<Item = &'a str>) -> HashMap<String, String> {
        let (fine, refused): (Vec<&str>, Vec<&str>) = names.partition(|name| self.accepts(name));
        let mut taken: HashSet<String> = fine.into_iter().map(str::to_owned).collect();
        let rename = |name: &str| {
            let words = Vec::from_iter(name.split(|c| !self.allows(c)).filter(|word| !word.is_empty())).join("_");
            let stem = match words.as_str() {
                "" => self.fallback.to_owned(),
                words if self.starts_well(words) => words.to_owned(),
                words => format!("_{words}"),
            };
            let marked = |attempt: usize| {
                let hash = content_hash(format!("{name}{attempt}").as_bytes());
                format!("{}_{}", &stem[..stem.len().min(self.length - HASH_LENGTH - 1)], &hash[..HASH_LENGTH])
            };
            let bare = (!words.is_empty() && self.accepts(&stem)).then(|| stem.clone());
            let free = bare.into_iter().chain((0..).map(marked)).find(|new| taken.insert(new.clone()));
            (name.to_owned(), free.expect("the candidates never end"))
        };
        refused.into_iter().map(rename).collect()
    }
}
