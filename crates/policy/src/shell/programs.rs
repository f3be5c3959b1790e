//! What is known of particular programs.

use super::{Command, Word};

/// Claude Code runs these without asking. So it does the forms of `find` and `git` that only read.
const FREE_OF_PROMPTS: &str = "ls cat echo pwd head tail grep wc which diff stat du cd";
const GIT_READS: &str = "status log diff show blame shortlog describe ls-files ls-tree rev-parse rev-list cat-file";
/// With no operand and none but these options, they list.
const GIT_LISTS: &str = "branch tag remote";
const GIT_LIST_OPTIONS: &str = "-a -r -v -vv -l --all --list --show-current";
const FIND_ACTIONS: [&str; 5] = ["-delete", "-exec", "-ok", "-fprint", "-fls"];
/// Their operands are files that they read.
const READERS: &str =
    "ls cat head tail grep find wc diff stat du cd sed awk sort uniq cut less more nl tac strings xxd od base64";
/// An allow rule sees past these. Claude Code's own list is not published, and is longer.
const HARMLESS_VARIABLES: &str = "NODE_ENV LANG LC_ALL TZ NO_COLOR FORCE_COLOR TERM RUST_BACKTRACE RUST_LOG";

/// A program that runs another: its name, its options that take a value, and how many operands are its own.
type Wrapper = (&'static str, &'static str, usize);
const WRAPPERS: [Wrapper; 8] = [
    ("timeout", "-s -k --signal --kill-after", 1),
    ("time", "", 0),
    ("nice", "-n --adjustment", 0),
    ("nohup", "", 0),
    ("stdbuf", "-i -o -e", 0),
    ("command", "", 0),
    ("builtin", "", 0),
    ("noglob", "", 0),
];
const SEEN_THROUGH_BY_DENY: [Wrapper; 3] = [
    ("env", "-u -C --unset --chdir", 0),
    ("sudo", "-u -g -h -p -C -D --user --group", 0),
    ("watch", "-n --interval", 0),
];

/// How much of what stands before a program is taken off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stripping {
    /// Only what cannot change what the program does.
    ToAllow,
    /// Any variable, and `env`, `sudo` and `watch` too.
    ToRestrict,
}

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

impl Command {
    /// The command, then what is left as each layer comes off.
    pub fn layers(&self, stripping: Stripping) -> impl Iterator<Item = Self> + use<> {
        const DEEPEST: usize = 16;
        std::iter::successors(Some(self.clone()), move |command| command.peeled(stripping)).take(DEEPEST)
    }

    pub fn stripped(&self, stripping: Stripping) -> Self {
        self.layers(stripping).last().unwrap_or_default()
    }

    fn peeled(&self, stripping: Stripping) -> Option<Self> {
        let restricts = stripping == Stripping::ToRestrict;
        if !self.assignments.is_empty() {
            let is_harmless = |text: &String| is_among(HARMLESS_VARIABLES, text.split('=').next().unwrap_or_default());
            let bare = Self { assignments: Vec::new(), words: self.words.clone() };
            return (restricts || self.assignments.iter().all(is_harmless)).then_some(bare);
        }
        let mut rest = self.arguments();
        if self.program() == "xargs" {
            let inner = Self { assignments: Vec::new(), words: rest.to_vec() };
            return rest.first().is_some_and(|word| !word.text().starts_with('-')).then_some(inner);
        }
        let mut wrappers = WRAPPERS.iter().chain(SEEN_THROUGH_BY_DENY.iter().filter(|_| restricts));
        let (name, valued, operands) = wrappers.find(|(name, ..)| *name == self.program())?;
        let is_own = |word: &&Word| word.text().starts_with('-') || (restricts && word.text().contains('='));
        while let Some(option) = rest.first().filter(is_own) {
            // `command -v` looks a name up, and GNU `time -o` writes a file.
            if valued.is_empty() && !["-p", "--"].contains(&option.text()) && (!restricts || *name == "command") {
                return None;
            }
            rest = rest.get(if is_among(valued, option.text()) { 2 } else { 1 }..)?;
        }
        let own = &self.words[..self.words.len() - rest.len().saturating_sub(*operands)];
        let words = rest.get(*operands..).filter(|words| !words.is_empty())?.to_vec();
        (restricts || own.iter().all(is_plain)).then_some(Self { assignments: Vec::new(), words })
    }

    /// Whether it is `find` with an action that runs, writes or deletes, or with a word that might be one.
    pub fn is_acting_find(&self) -> bool {
        let acts = |word: &Word| !is_plain(word) || FIND_ACTIONS.iter().any(|action| word.text().starts_with(action));
        self.program() == "find" && self.arguments().iter().any(acts)
    }

    /// The files that it is known to read.
    pub fn files_read(&self) -> Vec<&Word> {
        let has_pattern_option = self.arguments().iter().any(|word| ["-e", "-f"].contains(&word.text()));
        let starts_with_pattern = is_among("grep sed awk", self.program()) && !has_pattern_option;
        match self.program() {
            "find" => self.arguments().iter().take_while(|word| !word.text().starts_with(['-', '(', '!'])).collect(),
            name if is_among(READERS, name) => self.operands().skip(usize::from(starts_with_pattern)).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether `acceptEdits` mode takes it for an edit of its operands.
    pub fn is_file_edit(&self) -> bool {
        let is_plain_option =
            |word: &Word| !word.text().starts_with('-') || word.text().chars().all(|c| "-prRfv".contains(c));
        self.assignments.is_empty()
            && is_among("mkdir touch mv cp", self.program())
            && self.arguments().iter().all(is_plain_option)
    }
}

pub(super) fn is_plain(word: &Word) -> bool {
    word.value.is_some() && !word.is_pattern
}

/// Whether Claude Code counts `command`, once it is stripped, among its read-only commands.
pub fn is_free_of_prompts(command: &Command) -> bool {
    command.assignments.is_empty()
        && match command.program() {
            "find" => !command.is_acting_find(),
            "git" => is_reading_git(command),
            name => is_among(FREE_OF_PROMPTS, name),
        }
}

/// An option before the subcommand could name another repository, or a program to run.
fn is_reading_git(command: &Command) -> bool {
    let Some((subcommand, rest)) = command.arguments().split_first() else { return false };
    let writes_or_runs = |word: &Word| word.text().starts_with("--ou") || word.text().starts_with("--ext");
    command.words.iter().all(is_plain)
        && match subcommand.text() {
            name if is_among(GIT_LISTS, name) => rest.iter().all(|word| is_among(GIT_LIST_OPTIONS, word.text())),
            name => is_among(GIT_READS, name) && !rest.iter().any(writes_or_runs),
        }
}
