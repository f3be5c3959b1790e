//! Text for a terminal.

use std::io::{IsTerminal, stdout};

use clap::builder::styling::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

/// Lines up the cells of `rows`. A column of numbers, under its heading, is set to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.first().map_or(0, Vec::len);
    let cells = |column: usize| rows.iter().map(move |row| &row[column]);
    let widths: Vec<usize> =
        (0..columns).map(|column| cells(column).map(|cell| cell.width()).max().unwrap_or(0)).collect();
    let is_numeric = |column| {
        rows.len() > 1 && cells(column).skip(1).all(|cell| cell.trim_start_matches('≈').parse::<i64>().is_ok())
    };
    let numeric: Vec<bool> = (0..columns).map(is_numeric).collect();
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
        if numeric[column] { padding + cell } else { format!("{cell}{padding}") }
    };
    let line =
        |row: &Vec<String>| printable(row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ").trim_end());
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The parts that have anything in them, with a blank line between.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// `text` on one line, with no character that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `text` cut to about `limit` columns.
pub fn excerpt(text: &str, limit: usize) -> String {
    let text = printable(text);
    match text.char_indices().find(|(end, _)| text[..*end].width() >= limit) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

pub fn wants_colour() -> bool {
    stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn coloured(text: &str, colour: AnsiColor) -> String {
    let style = if wants_colour() { colour.on_default().bold() } else { Style::new() };
    format!("{style}{text}{style:#}")
}
