//! A skill's references, scripts and assets.

use std::path::Path;
use std::sync::Arc;

use toolwright_formats::plan::Step;
use toolwright_formats::relink::FileMove;
use toolwright_formats::skill::{self, Skill};
use toolwright_formats::{Message, msg};
use toolwright_store::{MAX_FILE_BYTES, is_executable, read_bytes};

use crate::Workbench;
use crate::api::Applied;
use crate::session::{AnyItem, Role, Session};
use crate::views::is_markdown;

impl Workbench {
    pub fn add_file(&self, path: &str, name: &str) -> Result<String, Message> {
        self.in_session(|session| {
            let path = session.free_path(&*session.skill_of(path)?, name)?;
            session.add_draft(&path, String::new())?;
            Ok(path)
        })
    }

    pub fn import_file(&self, path: &str, folder: &str, source: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            let (skill, source) = (session.skill_of(path)?, Path::new(source));
            if AnyItem::find(&session.saved, &skill.path).is_none() {
                return Err(msg!("save-skill-first"));
            }
            let path = session
                .free_path(&skill, &format!("{folder}/{}", source.file_name().unwrap_or_default().to_string_lossy()))?;
            let bytes = read_bytes(source, MAX_FILE_BYTES)?
                .ok_or_else(|| msg!("io-not-found", path = source.display().to_string()))?;
            let step = Step::Write {
                path: session.folder.resolve(&path)?,
                before: None,
                after: Some(bytes),
                executable: is_executable(source),
            };
            Ok(Applied { plan: Some(session.carry_out(&[step], &[])?), path: Some(path) })
        })
    }

    pub fn rename_file(&self, path: &str, name: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            session.rescan()?;
            let Role::SkillFile(skill) = Role::of(&session.drafted, path) else {
                return Err(msg!("no-such-file", path = path));
            };
            let new_path = session.free_path(&skill, name)?;
            let inside = skill.folder().len();
            let moved = FileMove { folder_name: &skill.folder_name, from: &path[inside..], to: &new_path[inside..] };
            let relink = |document: String| {
                session.plan_rewrite(&document, |text| Ok(moved.in_document(&document[inside..], text))).transpose()
            };
            let documents = skill
                .files
                .iter()
                .map(|file| skill.path_of(file))
                .filter(|path| is_markdown(path))
                .chain([skill.path.clone()]);
            let rewrites = documents.filter_map(relink).collect::<Result<_, _>>()?;
            Ok(Applied { plan: session.rewrite_and_move(rewrites, path, &new_path)?, path: Some(new_path) })
        })
    }
}

impl Session {
    pub fn skill_of(&self, path: &str) -> Result<Arc<Skill>, Message> {
        match Role::of(&self.drafted, path).item() {
            Some(AnyItem::Skill(skill)) => Ok(skill),
            _ => Err(msg!("no-such-item", name = path)),
        }
    }

    /// The path for a new file of `skill`, or why it cannot have `name`.
    pub fn free_path(&self, skill: &Skill, name: &str) -> Result<String, Message> {
        let name = name.trim().replace('\\', "/");
        let name = name.trim_start_matches('/');
        let is_portable = |part: &str| {
            !part.is_empty()
                && !part.ends_with(['.', ' '])
                && !part.contains(|c: char| c.is_control() || "<>:\"|?*".contains(c))
        };
        if !name.split('/').all(|part| is_portable(part) && !part.eq_ignore_ascii_case(skill::FILE_NAME)) {
            return Err(msg!("bad-file-name", name = name));
        }
        let path = format!("{}{name}", skill.folder());
        let overlaps = |other: &str| {
            other == name || other.starts_with(&format!("{name}/")) || name.starts_with(&format!("{other}/"))
        };
        match skill.files.iter().any(|file| overlaps(&file.name))
            || self.folder.resolve(&path)?.symlink_metadata().is_ok()
        {
            true => Err(msg!("path-taken", path = name)),
            false => Ok(path),
        }
    }
}
