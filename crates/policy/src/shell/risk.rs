//! How much harm a command line can do. What is not understood is not safe.

use super::programs::{is_among, is_plain};
use super::{Access, Command, Stripping, is_free_of_prompts, parse};

/// They change nothing whatever their arguments are.
const ALWAYS_READ: &str = "basename cmp cut df dirname false id jq nl ps realpath seq sleep tac tr true uname whoami";
/// They make things, and take nothing away.
const ONLY_ADD: &str = "mkdir touch";

pub fn is_read_only(line: &str) -> bool {
    is_all(line, &[Access::Read], only_reads)
}

/// False only for a line that is known to read, or to add and no more.
pub fn is_destructive(line: &str) -> bool {
    !is_all(line, &[Access::Read, Access::Append], |command| only_reads(command) || only_adds(command))
}

fn is_all(line: &str, accesses: &[Access], is_safe: impl Fn(&Command) -> bool) -> bool {
    let script = parse(line);
    // `xargs` adds arguments that cannot be seen.
    let is_safe = |command: &Command| {
        let inner = command.stripped(Stripping::ToAllow);
        let is_fed = command.layers(Stripping::ToAllow).any(|layer| layer.program() == "xargs");
        is_safe(&inner) && !(is_fed && is_among("find git sort uniq", inner.program()))
    };
    script.is_understood
        && !script.commands.is_empty()
        && script.commands.iter().all(is_safe)
        && script.redirects.iter().all(|redirect| accesses.contains(&redirect.access))
}

fn only_reads(command: &Command) -> bool {
    let has_only_options = |letters: &str| {
        let is_known =
            |text: &str| !text.starts_with('-') || text[1..].chars().all(|c| letters.contains(c) || c.is_ascii_digit());
        command.arguments().iter().all(|word| is_plain(word) && is_known(word.text()))
    };
    is_free_of_prompts(command)
        || command.assignments.is_empty()
            && match command.program() {
                // `sort -o` writes, and so does `uniq` with a second file.
                "sort" => has_only_options("bfhknrtuV,"),
                "uniq" => has_only_options("cdiu") && command.operands().count() <= 1,
                "date" => command.arguments().iter().all(|word| is_plain(word) && word.text().starts_with('+')),
                name => is_among(ALWAYS_READ, name),
            }
}

fn only_adds(command: &Command) -> bool {
    command.assignments.is_empty() && is_among(ONLY_ADD, command.program())
}
