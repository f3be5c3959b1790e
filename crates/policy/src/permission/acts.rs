//! What a call would do, piece by piece.

use std::path::{Path, PathBuf};

use super::Request;
use crate::places::{Places, normal};
use crate::shell::{self, Access, Command, Stripping, Word};

pub const READING_TOOLS: [&str; 3] = ["Read", "Grep", "Glob"];
pub const EDITING_TOOLS: [&str; 4] = ["Edit", "Write", "MultiEdit", "NotebookEdit"];

pub enum Act {
    /// A call that is judged whole.
    Call,
    /// With the files that it names, where those are known.
    Command {
        command: Command,
        files: Option<Vec<File>>,
    },
    /// A command line that is not understood.
    Unclear(String),
    Read(File),
    Edit(File),
    /// A command reads this file. A rule can restrict that; allowing is up to the command's own act.
    Mention(File),
    Fetch(String),
}

#[derive(Clone)]
pub struct File {
    pub written: PathBuf,
    /// Where its links lead.
    pub real: PathBuf,
}

impl File {
    fn new(places: Places, from: &Path, name: &str) -> Self {
        let joined = places.joined(from, name);
        Self { written: normal(&joined), real: normal(&(places.real)(&joined)) }
    }

    pub fn both(&self) -> [&Path; 2] {
        [&self.written, &self.real]
    }
}

impl Act {
    pub fn subject(&self, places: Places) -> String {
        match self {
            Self::Call => String::new(),
            Self::Command { command, .. } => command.source(),
            Self::Unclear(text) | Self::Fetch(text) => text.clone(),
            Self::Read(file) | Self::Edit(file) | Self::Mention(file) => {
                let inside = file.written.strip_prefix(places.root).ok().filter(|rest| *rest != Path::new(""));
                inside.unwrap_or(&file.written).display().to_string()
            }
        }
    }

    pub fn only_reads(&self, request: &Request) -> bool {
        match self {
            Self::Call => request.read_only || ["Agent", "Skill", "WebSearch"].contains(&request.tool),
            Self::Command { command, .. } => shell::is_read_only(&command.source()),
            Self::Unclear(_) | Self::Edit(_) => false,
            Self::Read(_) | Self::Mention(_) | Self::Fetch(_) => true,
        }
    }
}

/// There is at least one, and the first is never a [`Act::Mention`].
pub fn of(request: &Request) -> Vec<Act> {
    let text = |keys: &[&str]| keys.iter().find_map(|key| request.input[key].as_str());
    let file = |name: &str| File::new(request.places, request.places.root, name);
    let path = text(&["file_path", "notebook_path", "path"]);
    let acts = match request.tool {
        "Bash" => text(&["command"]).map(|line| of_command_line(line, request.places)),
        "WebFetch" => text(&["url"]).and_then(host).map(|host| vec![Act::Fetch(host)]),
        "Grep" | "Glob" => Some(vec![Act::Read(file(path.unwrap_or(".")))]),
        "Read" => path.map(|path| vec![Act::Read(file(path))]),
        tool if EDITING_TOOLS.contains(&tool) => path.map(|path| vec![Act::Edit(file(path))]),
        _ => None,
    };
    acts.unwrap_or_else(|| vec![Act::Call])
}

fn host(address: &str) -> Option<String> {
    let url = url::Url::parse(address).ok().filter(url::Url::has_host);
    let url = url.or_else(|| url::Url::parse(&format!("https://{address}")).ok())?;
    Some(url.host_str()?.trim_end_matches('.').to_lowercase())
}

fn of_command_line(line: &str, places: Places) -> Vec<Act> {
    let script = shell::parse(line);
    let mut acts = Vec::from_iter(
        (!script.is_understood || script.commands.is_empty()).then(|| Act::Unclear(line.trim().to_owned())),
    );
    // A `cd` may be in a subshell, or may fail, so a name is looked at from every folder that it could start in.
    let mut folders = vec![places.root.to_owned()];
    let files_named = |folders: &[PathBuf], name: &str| -> Vec<File> {
        folders.iter().map(|folder| File::new(places, folder, name)).collect()
    };
    for command in script.commands {
        let inner = command.stripped(Stripping::ToRestrict);
        let named = |words: Vec<&Word>| -> Vec<File> {
            words.iter().flat_map(|word| files_named(&folders, word.text())).collect()
        };
        let read = match (inner.program(), inner.operands().next()) {
            ("cd", None) => files_named(&folders, "~"),
            _ => named(inner.files_read()),
        };
        let written = if inner.program() == "tee" || inner.is_file_edit() {
            named(inner.operands().collect())
        } else {
            Vec::new()
        };
        let is_fed = command.layers(Stripping::ToRestrict).any(|layer| layer.program() == "xargs");
        let is_known = inner.program() == "echo" || (!is_fed && inner.words.iter().all(|word| word.value.is_some()));
        acts.push(Act::Command { files: is_known.then(|| [&read[..], &written].concat()), command });
        match inner.program() {
            "tee" => {
                acts.extend(written.into_iter().filter(|file| file.written != Path::new("/dev/null")).map(Act::Edit))
            }
            "cd" => folders.extend(read.last().map(|folder| folder.written.clone())),
            _ => acts.extend(read.into_iter().chain(written).map(Act::Mention)),
        }
    }
    for redirect in script.redirects {
        let act = if redirect.access == Access::Read { Act::Read } else { Act::Edit };
        acts.extend(files_named(&folders, &redirect.file).into_iter().map(act));
    }
    acts
}
