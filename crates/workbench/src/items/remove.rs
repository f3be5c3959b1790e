//! Deleting to the trash.

use toolwright_formats::plan::Step;
use toolwright_formats::{Message, msg};

use crate::Workbench;
use crate::api::Applied;
use crate::session::{Role, Session};

impl Workbench {
    pub fn delete(&self, path: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            if session.drafted.scenario_at(path).is_some() {
                return Ok(Applied { plan: Some(session.trash(path, &[path.to_owned()])?), path: None });
            }
            let item = session.item(path)?;
            let location = item.location().ok_or_else(|| msg!("cannot-delete-project"))?;
            let open: Vec<String> = session.files.keys().filter(|path| item.owns(path)).cloned().collect();
            Ok(Applied { plan: Some(session.trash(location, &open)?), path: None })
        })
    }

    pub fn remove_file(&self, path: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            let skill = match Role::of(&session.drafted, path) {
                Role::SkillFile(skill) => Some(skill.path.clone()),
                Role::Loose if session.files.contains_key(path) => None,
                _ => return Err(msg!("no-such-file", path = path)),
            };
            Ok(Applied { plan: Some(session.trash(path, &[path.to_owned()])?), path: skill })
        })
    }
}

impl Session {
    /// Undoing it brings back the drafts of `open` too.
    fn trash(&mut self, location: &str, open: &[String]) -> Result<i64, Message> {
        let path = self.folder.resolve(location)?;
        let plan: Vec<Step> = path.symlink_metadata().is_ok().then_some(Step::Trash { path }).into_iter().collect();
        self.carry_out(&plan, open)
    }
}
