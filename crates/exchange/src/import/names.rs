//! Names from outside, made fit for providers, files and variables.

use std::collections::HashSet;

const MAX_GROUP_LENGTH: usize = 40;

/// The runs of `text` that `is_kept`, joined by `separator`.
pub fn words_of(text: &str, separator: &str, is_kept: impl Fn(char) -> bool) -> String {
    text.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(separator)
}

/// A name that every provider takes is left as it is.
pub fn tool(name: &str) -> String {
    or(words_of(name, "_", toolwright_formats::mention::is_name_part), "tool")
}

/// Lower case with hyphens, for a folder of `tools/` and for a server.
pub fn group(name: &str) -> String {
    let words = words_of(&name.to_ascii_lowercase(), "-", |c| c.is_ascii_alphanumeric());
    file_stem(&or(cut(&words, MAX_GROUP_LENGTH).trim_end_matches('-').to_owned(), "imported"))
}

/// Windows keeps these names for devices, whatever follows the dot.
pub fn file_stem(name: &str) -> String {
    let lower = name.to_ascii_lowercase();
    let is_port = lower.len() == 4 && ["com", "lpt"].contains(&lower.trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_port || ["con", "prn", "aux", "nul"].contains(&lower.as_str()) {
        format!("{name}-1")
    } else {
        name.to_owned()
    }
}

/// The prefix is ours, so that no source can name a variable that the user set for something else.
pub fn variable(group: &str, purpose: &str) -> String {
    words_of(&format!("TOOLWRIGHT {group} {purpose}"), "_", |c| c.is_ascii_alphanumeric()).to_ascii_uppercase()
}

pub fn or(name: String, fallback: &str) -> String {
    if name.is_empty() { fallback.to_owned() } else { name }
}

fn cut(text: &str, length: usize) -> &str {
    text.char_indices().nth(length).map_or(text, |(end, _)| &text[..end])
}

/// Names that are in use.
#[derive(Debug, Clone, Default)]
pub struct Taken {
    names: HashSet<String>,
    heeds_case: bool,
}

impl Taken {
    /// As many file systems compare them.
    pub fn ignoring_case<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> Self {
        Self { names: names.into_iter().map(|name| name.as_ref().to_lowercase()).collect(), heeds_case: false }
    }

    pub fn exactly<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> Self {
        Self { names: names.into_iter().map(|name| name.as_ref().to_owned()).collect(), heeds_case: true }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&self.key(name))
    }

    /// `wanted`, cut to `length` characters, with a number after `separator` if that is taken.
    pub fn claim(&mut self, wanted: &str, separator: char, length: usize) -> String {
        let spelling = |number: usize| {
            let ending = if number == 1 { String::new() } else { format!("{separator}{number}") };
            let start = cut(wanted, length.saturating_sub(ending.len()));
            format!("{}{ending}", if start == wanted { start } else { start.trim_end_matches(['-', '_']) })
        };
        let name = (1..).map(spelling).find(|name| !name.is_empty() && !self.has(name)).expect("endless names");
        self.names.insert(self.key(&name));
        name
    }

    fn key(&self, name: &str) -> String {
        if self.heeds_case { name.to_owned() } else { name.to_lowercase() }
    }
}
