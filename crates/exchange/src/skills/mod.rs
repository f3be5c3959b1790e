//! A skill as another agent, a plugin or an upload takes it.

pub mod archive;
mod fields;

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use toolwright_formats::config::exports::SkillAgent;
use toolwright_formats::skill::{FILE_NAME, OPEN_KEYS, Skill, name_problem};
use toolwright_formats::{Edit, Message, field, msg, yaml};

use crate::adaptation::Adaptation;

const CODEX_SIDECAR: &str = "agents/openai.yaml";
/// After one of these, what the author meant is not known.
const UNREAD: [&str; 4] = ["not-utf8", "unreadable", "too-large", "yaml-syntax"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Content {
    pub bytes: Vec<u8>,
    pub executable: bool,
}

impl Content {
    /// Whether `copy` is this, but for Git's line endings. A script with a CR in it would not start.
    pub fn is_up_to_date(&self, copy: &[u8]) -> bool {
        let lines = |bytes| str::from_utf8(bytes).ok().map(|text| text.replace("\r\n", "\n"));
        let is_spoilt = copy.starts_with(b"#!") && copy.contains(&b'\r');
        self.bytes == copy || (!is_spoilt && lines(copy).is_some_and(|copy| lines(&self.bytes) == Some(copy)))
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        Self { bytes: text.into_bytes(), executable: false }
    }
}

/// By their paths in the skill's folder.
pub type Files = BTreeMap<String, Content>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Agent(SkillAgent),
    /// claude.ai and Anthropic's API.
    Upload,
}

pub struct Packed {
    /// Its own and its folder's.
    pub name: String,
    pub files: Files,
    pub adaptations: Vec<Adaptation>,
}

/// `files` are those beside its main file. An error says why it cannot be exported.
pub fn pack(skill: &Skill, mut files: Files, reader: Reader) -> Result<Packed, Message> {
    if let Some(problem) = skill.findings.iter().find(|finding| UNREAD.contains(&finding.rule)) {
        return Err(problem.message.clone());
    }
    if skill.description.is_empty() {
        return Err(msg!("export-skill-undescribed"));
    }
    let mut adaptations = Vec::new();
    let name = valid_name(skill)?;
    if name != skill.folder_name || skill.text_field("name") != Some(&name) {
        adaptations.push(Adaptation::changed(msg!("adapt-skill-name", name = &name)));
    }
    if !skill.findings.is_empty() {
        adaptations.push(Adaptation::changed(msg!("adapt-skill-mended")));
    }
    let mut fields = fields::as_meant(skill, &name);
    match reader {
        Reader::Agent(SkillAgent::ClaudeCode) => adaptations.extend(beyond_the_specification(&fields)),
        _ => adaptations.extend(fields::keep_open_ones(skill, &mut fields, reader)),
    }
    if reader == Reader::Upload {
        adaptations.extend(archive::fit_for_upload(&name, &mut fields)?);
    }
    let is_manual = skill.boolean_field("disable-model-invocation") == Some(true);
    if is_manual && matches!(reader, Reader::Agent(SkillAgent::Codex | SkillAgent::Agents)) {
        forbid_implicit_use(&mut files)?;
        adaptations.push(Adaptation::changed(msg!("adapt-codex-sidecar", path = CODEX_SIDECAR)));
    }
    files.retain(|path, _| !path.eq_ignore_ascii_case(FILE_NAME));
    files.insert(FILE_NAME.to_owned(), skill.with_strict_fields(&fields).into());
    Ok(Packed { name, files, adaptations })
}

/// The name that it is exported under.
pub fn valid_name(skill: &Skill) -> Result<String, Message> {
    let lower = skill.name.to_lowercase();
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join("-");
    let candidates = [skill.name.clone(), skill.folder_name.clone(), words];
    let valid = candidates.into_iter().find(|name| name_problem(name).is_none());
    valid.ok_or_else(|| name_problem(&skill.name).unwrap_or_else(|| msg!("skill-name-characters")))
}

/// Claude Code's own fields stay for it, since some of them guard the skill.
fn beyond_the_specification(fields: &Map<String, Value>) -> Option<Adaptation> {
    let keys = Vec::from_iter(fields.keys().map(String::as_str).filter(|key| !OPEN_KEYS.contains(key)));
    (!keys.is_empty()).then(|| Adaptation::note(msg!("adapt-not-open", fields = keys.join(", "))))
}

fn forbid_implicit_use(files: &mut Files) -> Result<(), Message> {
    let before = files.get(CODEX_SIDECAR).map(|file| String::from_utf8_lossy(&file.bytes)).unwrap_or_default();
    let edit = Edit::Set { at: field!["policy", "allow_implicit_invocation"], value: false.into() };
    let after = yaml::edit_file(&before, &[], &[edit]).map_err(|_| msg!("fix-file-first", path = CODEX_SIDECAR))?;
    files.insert(CODEX_SIDECAR.to_owned(), after.into());
    Ok(())
}
