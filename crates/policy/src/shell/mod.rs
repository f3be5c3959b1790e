//! What a shell command line would run and touch. Whatever is not understood is said to be so.

mod parse;
mod programs;
mod risk;

pub use parse::parse;
pub use programs::{Stripping, is_free_of_prompts};
pub use risk::{is_destructive, is_read_only};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Script {
    /// Those inside `$()`, subshells and loops too, in the order that they are written.
    pub commands: Vec<Command>,
    pub redirects: Vec<Redirect>,
    /// False if it has a syntax error, or anything whose effect the two lists do not show.
    pub is_understood: bool,
}

/// One program with its arguments.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Command {
    /// Each `NAME=value` before it.
    pub assignments: Vec<String>,
    pub words: Vec<Word>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    /// As it is written, with its quotes.
    pub source: String,
    /// Without them. `None` if it depends on a variable or on another command.
    pub value: Option<String>,
    /// The shell may turn it into the names of files.
    pub is_pattern: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Redirect {
    pub file: String,
    pub access: Access,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Append,
    Overwrite,
}

impl Word {
    /// Its value, or else its source.
    pub fn text(&self) -> &str {
        self.value.as_deref().unwrap_or(&self.source)
    }
}

impl Command {
    pub fn program(&self) -> &str {
        self.words.first().map_or("", Word::text)
    }

    pub fn arguments(&self) -> &[Word] {
        self.words.get(1..).unwrap_or_default()
    }

    /// The arguments that are not options.
    pub fn operands(&self) -> impl Iterator<Item = &Word> {
        let end = self.arguments().iter().position(|word| word.text() == "--").unwrap_or(usize::MAX);
        let all = self.arguments().iter().enumerate();
        all.filter(move |(place, word)| *place > end || !word.text().starts_with('-')).map(|(_, word)| word)
    }

    /// As it is written, with one blank between words.
    pub fn source(&self) -> String {
        self.joined(|word| &word.source)
    }

    /// As the program gets it: `"r"m` is `rm`.
    pub fn unquoted(&self) -> String {
        self.joined(Word::text)
    }

    fn joined(&self, text: impl Fn(&Word) -> &str) -> String {
        let words = self.assignments.iter().map(String::as_str).chain(self.words.iter().map(text));
        words.collect::<Vec<_>>().join(" ")
    }
}
