//! A hook's matcher, which picks tools by name.

use regress::Regex;

pub enum Matcher<'a> {
    Every,
    Names(Vec<&'a str>),
    /// A JavaScript regular expression, which may match any part of a name.
    Pattern(Regex),
    /// Not a valid regular expression, so it matches nothing.
    Broken,
}

impl<'a> Matcher<'a> {
    pub fn read(text: &'a str) -> Self {
        if text.is_empty() || text == "*" {
            Self::Every
        } else if text.chars().all(|c| c.is_ascii_alphanumeric() || "_- ,|".contains(c)) {
            Self::Names(text.split([',', '|']).map(str::trim).collect())
        } else {
            Regex::new(text).map_or(Self::Broken, Self::Pattern)
        }
    }

    pub fn matches(&self, tool: &str) -> bool {
        match self {
            Self::Every => true,
            Self::Names(names) => names.contains(&tool),
            Self::Pattern(pattern) => pattern.find(tool).is_some(),
            Self::Broken => false,
        }
    }
}
