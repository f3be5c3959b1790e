//! The skills among a source's files.

mod archive;
mod merge;

use std::collections::HashSet;

use indexmap::IndexMap;
pub use merge::{FileMerge, SkillRecord};
use toolwright_formats::skill::{self, Scope, Skill};
use toolwright_formats::{Edit, Message, field, msg};

use super::names;

pub const MAX_FILES: usize = 10_000;
pub const MAX_BYTES: u64 = 100 * 1024 * 1024;
const MAX_FILE_NAME_BYTES: usize = 255;
/// At any depth. `.git` could hold hooks, and the prefix is for Toolwright's own files.
const NEVER_COPIED: [&str; 8] =
    [".git", "__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".venv", "node_modules", "__pycache__"];
/// Inside a skill. They could hold settings that an agent would obey.
const HOST_FOLDERS: [&str; 2] = [".claude", ".agents"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourceFile {
    /// Relative, with `/`.
    pub path: String,
    pub bytes: Vec<u8>,
    pub executable: bool,
}

/// The files of a folder, an archive or a repository. It holds no links.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tree {
    pub files: Vec<SourceFile>,
    /// A `SKILL.md` given by itself, which says nothing of the skill's other files.
    pub is_lone_file: bool,
    pub notes: Vec<Message>,
}

#[derive(Debug, Clone)]
pub struct OfferedSkill {
    /// A name that is fit for a folder.
    pub name: String,
    pub skill: Skill,
    /// By path inside the skill, `SKILL.md` first.
    pub files: IndexMap<String, SourceFile>,
    pub notes: Vec<Message>,
}

pub fn is_never_copied(name: &str) -> bool {
    // Windows drops the dots and spaces at the end of a name.
    let name = name.trim_end_matches(['.', ' ']).to_ascii_lowercase();
    NEVER_COPIED.contains(&name.as_str()) || name.starts_with(".toolwright-") || name.starts_with("._")
}

pub fn is_main_file(name: &str) -> bool {
    name.eq_ignore_ascii_case(skill::FILE_NAME)
}

fn stays_inside(path: &str) -> bool {
    let is_plain = |part: &str| {
        part.len() <= MAX_FILE_NAME_BYTES
            && !part.trim_matches(['.', ' ']).is_empty()
            && !part.contains(|c: char| c.is_control() || "\\:".contains(c))
    };
    path.split('/').all(is_plain)
}

impl Tree {
    /// `source_name` names a skill that is at the top and has no name of its own.
    pub fn skills(&self, source_name: &str) -> Vec<OfferedSkill> {
        let copied = || self.files.iter().filter(|file| !file.path.split('/').any(is_never_copied));
        let main_files = copied().filter_map(|file| {
            let folder = &file.path[..file.path.rfind('/').map_or(0, |slash| slash + 1)];
            is_main_file(&file.path[folder.len()..]).then_some((folder, file))
        });
        let mut main_files: Vec<_> = main_files.collect();
        main_files.sort_by_key(|(folder, file)| (*folder, &file.path));
        // Whatever is inside a skill belongs to it.
        main_files.dedup_by(|(inner, _), (outer, _)| inner.starts_with(*outer));
        let offered = |(folder, main): (&str, &SourceFile)| {
            let folder_name = folder.split('/').rfind(|part| !part.is_empty()).unwrap_or(source_name);
            let others = copied().filter(|file| file.path != main.path);
            OfferedSkill::new(
                folder_name,
                main,
                others.filter_map(|file| Some((file.path.strip_prefix(folder)?, file))),
            )
        };
        main_files.into_iter().map(offered).collect()
    }
}

impl OfferedSkill {
    fn new<'a>(folder_name: &str, main: &SourceFile, others: impl Iterator<Item = (&'a str, &'a SourceFile)>) -> Self {
        let skill =
            Skill::read(skill::FILE_NAME, folder_name, Scope::Project, String::from_utf8_lossy(&main.bytes).into());
        let mut files = IndexMap::from([(skill::FILE_NAME.to_owned(), main.clone())]);
        let (mut notes, mut taken) = (Vec::new(), HashSet::from([skill::FILE_NAME.to_lowercase()]));
        notes.extend(str::from_utf8(&main.bytes).is_err().then(|| msg!("import-skill-not-text")));
        for (path, file) in others {
            if path.contains(char::REPLACEMENT_CHARACTER) {
                notes.push(msg!("import-file-name-unread", path = path));
                continue;
            }
            let is_hosts = path.split('/').any(|part| HOST_FOLDERS.contains(&part.to_ascii_lowercase().as_str()));
            match stays_inside(path) && !is_hosts && taken.insert(path.to_lowercase()) {
                true => drop(files.insert(path.to_owned(), file.clone())),
                false => notes.push(msg!("import-file-left-out", path = path)),
            }
        }
        let granted = skill.list_field("allowed-tools");
        notes.extend((!granted.is_empty()).then(|| msg!("import-skill-grants", tools = granted.join(", "))));
        notes.extend(skill.frontmatter.data.get("hooks").map(|_| msg!("import-skill-hooks")));
        let scripts = files.iter().filter(|(path, file)| file.executable || path.starts_with("scripts/")).count();
        notes.extend((scripts > 0).then(|| msg!("import-skill-scripts", count = scripts)));
        let fit = |name: &str| {
            let words = names::words_of(&name.to_lowercase(), "-", char::is_alphanumeric);
            let name: String = words.chars().take(skill::MAX_NAME_LENGTH).collect();
            Some(names::file_stem(name.trim_end_matches('-'))).filter(|name| skill::name_problem(name).is_none())
        };
        let name = fit(&skill.name).or_else(|| fit(folder_name)).unwrap_or_else(|| "skill".to_owned());
        Self { name, skill, files, notes }
    }
}

/// The bytes of a `SKILL.md` that is to be known as `name`. One that cannot be edited stays as it is.
pub fn named(bytes: &[u8], name: &str) -> Vec<u8> {
    let renamed = || {
        let skill = Skill::read(skill::FILE_NAME, name, Scope::Project, str::from_utf8(bytes).ok()?.to_owned());
        (skill.name != name).then(|| skill.edited(&[Edit::Set { at: field!["name"], value: name.into() }]).ok())?
    };
    renamed().map_or_else(|| bytes.to_vec(), String::into_bytes)
}
