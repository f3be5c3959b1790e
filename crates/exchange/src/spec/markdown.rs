//! Markdown in which the user's words stay words, whatever marks they hold.

use serde_json::Value;
use toolwright_formats::{Language, Message};

/// `words` as they read, on one line.
pub fn text(words: &str) -> String {
    let letters: Vec<char> = words.trim().chars().collect();
    let is_word_at =
        |index: Option<usize>| index.and_then(|index| letters.get(index)).is_some_and(|c| c.is_alphanumeric());
    let mut escaped = String::new();
    for (index, &c) in letters.iter().enumerate() {
        let is_mark = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '~' | '&' | '$' | '#' => true,
            '_' => !is_word_at(index.checked_sub(1)) || !is_word_at(Some(index + 1)),
            // At the start, these would begin a list or a rule.
            '-' | '+' | '=' => index == 0,
            '.' | ')' => index > 0 && letters[..index].iter().all(char::is_ascii_digit) && !is_word_at(Some(index + 1)),
            _ => false,
        };
        match c {
            '\n' => escaped.push_str("<br>"),
            _ if c.is_control() => escaped.push(' '),
            _ if is_mark => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn fence(source: &str, shortest: usize) -> String {
    "`".repeat(source.split(|c| c != '`').map(|run| run.len() + 1).max().unwrap_or(1).max(shortest))
}

pub fn code(source: &str) -> String {
    let (source, fence) = (source.trim().replace(char::is_control, " "), fence(source, 1));
    let padding = if fence.len() > 1 { " " } else { "" };
    if source.is_empty() { source } else { format!("{fence}{padding}{source}{padding}{fence}") }
}

pub fn json(value: &Value) -> String {
    code(&value.to_string())
}

/// A page that is being written in one language.
pub struct Page {
    pub language: Language,
    blocks: Vec<String>,
}

impl Page {
    pub fn new(language: Language) -> Self {
        Self { language, blocks: Vec::new() }
    }

    /// Its arguments must be Markdown already.
    pub fn say(&self, message: Message) -> String {
        message.text(self.language)
    }

    /// The message `spec-<name>`.
    pub fn word(&self, name: &str) -> String {
        self.say(Message::new(&format!("spec-{name}")))
    }

    pub fn add(&mut self, block: String) {
        self.blocks.extend(Some(block).filter(|block| !block.is_empty()));
    }

    pub fn heading(&mut self, level: usize, title: &str) {
        self.add(format!("{} {title}", "#".repeat(level)));
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.add(Vec::from_iter(items.into_iter().map(|item| format!("- {item}"))).join("\n"));
    }

    /// Under the headings `spec-column-<name>`. A column with nothing in it is left out.
    pub fn table(&mut self, columns: &[&str], rows: Vec<Vec<String>>) {
        let used = Vec::from_iter((0..columns.len()).filter(|column| rows.iter().any(|row| !row[*column].is_empty())));
        let line = |cell: &dyn Fn(usize) -> String| {
            format!("| {} |", Vec::from_iter(used.iter().map(|column| cell(*column))).join(" | "))
        };
        let head = [line(&|column| self.word(&format!("column-{}", columns[column]))), line(&|_| "---".to_owned())];
        // A bar ends a cell even inside code.
        let body = rows.iter().map(|row| line(&|column| row[column].replace('|', "\\|")));
        let table = Vec::from_iter(head.into_iter().chain(body)).join("\n");
        self.add(if used.is_empty() { String::new() } else { table });
    }

    /// JSON that the reader unfolds.
    pub fn folded(&mut self, summary: &str, value: &Value) {
        let source = format!("{value:#}");
        let fence = fence(&source, 3);
        self.add(format!(
            "<details><summary>{}</summary>\n\n{fence}json\n{source}\n{fence}\n\n</details>",
            self.word(summary)
        ));
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }
}
