//! Renames an item: its folder or file, its name, and every mention of it.

use toolwright_formats::contract::Tool;
use toolwright_formats::diff::Diff;
use toolwright_formats::renaming::Renaming;
use toolwright_formats::scenario::Scenario;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Message, config, silence};

use crate::Workbench;
use crate::api::{Applied, FileChange};
use crate::session::{AnyItem, Rewrite, Session};
use crate::views::is_markdown;

struct Rename {
    rewrites: Vec<Rewrite>,
    /// The item's file or folder, before and after.
    from: String,
    to: String,
}

impl Rename {
    fn path_after(&self, path: &str) -> String {
        let inside = path.strip_prefix(&self.from).filter(|rest| rest.is_empty() || rest.starts_with('/'));
        inside.map_or_else(|| path.to_owned(), |rest| format!("{}{rest}", self.to))
    }
}

impl Workbench {
    pub fn preview_rename(&self, path: &str, name: &str) -> Result<Vec<FileChange>, Message> {
        self.in_session(|session| {
            let rename = session.plan_rename(path, name)?;
            let change = |path: &str, diff| FileChange {
                path: path.to_owned(),
                moved_to: Some(rename.path_after(path)).filter(|after| after != path),
                diff,
            };
            let diff = |(before, after): &(String, String)| Diff::new(before.as_bytes(), after.as_bytes());
            let mut changes: Vec<FileChange> =
                rename.rewrites.iter().map(|rewrite| change(&rewrite.path, Some(diff(&rewrite.drafted)))).collect();
            let own_files = match session.item(path)? {
                AnyItem::Skill(skill) => skill.files.iter().map(|file| skill.path_of(file)).collect(),
                AnyItem::Tool(_) => Vec::new(),
            };
            let only_moved =
                own_files.iter().filter(|path| !rename.rewrites.iter().any(|rewrite| rewrite.path == **path));
            changes.extend(only_moved.map(|path| change(path, None)).filter(|change| change.moved_to.is_some()));
            changes.sort_by_key(|change| (change.path != path, change.moved_to.is_none()));
            Ok(changes)
        })
    }

    pub fn rename(&self, path: &str, name: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            session.rescan()?;
            let rename = session.plan_rename(path, name)?;
            let path = rename.path_after(path);
            Ok(Applied { plan: session.rewrite_and_move(rename.rewrites, &rename.from, &rename.to)?, path: Some(path) })
        })
    }
}

impl Session {
    fn plan_rename(&self, path: &str, name: &str) -> Result<Rename, Message> {
        let item = self.item(path)?;
        let place = self.claim_for(item.kind(), name, Some(&item), Some(&item))?;
        // Others know it by its saved name, whatever has been typed since.
        let known_as = AnyItem::find(&self.saved, path).unwrap_or_else(|| item.clone());
        let renaming = Renaming { project: &self.drafted, kind: item.kind(), from: known_as.name(), to: name };
        let items = AnyItem::all(&self.drafted);
        // Mentions of a name that two items have may be of the other.
        let is_ambiguous = items
            .iter()
            .any(|other| other.path() != path && other.kind() == item.kind() && other.name() == renaming.from);
        // Personal files serve every project, so only a personal skill's rename reaches them.
        let is_reached = |other: &str| !is_ambiguous && (path.starts_with("~/") || !other.starts_with("~/"));

        let mut rewrites = Vec::new();
        for other in items.iter().filter(|other| other.path() == path || is_reached(other.path())) {
            let is_renamed = other.path() == path;
            rewrites.extend(self.plan_rewrite(other.path(), |text| match other {
                _ if !is_renamed && !text.contains(renaming.from) => Ok(text.to_owned()),
                AnyItem::Tool(_) => renaming.in_tool(&Tool::read(other.path(), text.to_owned()), is_renamed),
                AnyItem::Skill(skill) => renaming.in_skill(
                    &Skill::read(&skill.path, &skill.folder_name, Scope::Project, text.to_owned()),
                    is_renamed,
                ),
            })?);
            let AnyItem::Skill(skill) = other else { continue };
            for file in skill.files.iter().filter(|file| is_markdown(&file.name)) {
                rewrites.extend(self.plan_rewrite(&skill.path_of(file), |text| Ok(renaming.in_prose(text)))?);
            }
        }
        for settings in self.drafted.settings.iter().filter(|settings| is_reached(&settings.path)) {
            rewrites.extend(self.plan_rewrite(&settings.path, |text| Ok(renaming.in_settings(text)))?);
        }
        for scenario in self.drafted.scenarios.iter().filter(|scenario| is_reached(&scenario.path)) {
            rewrites.extend(self.plan_rewrite(&scenario.path, |text| match text.contains(renaming.from) {
                true => renaming.in_scenario(&Scenario::read(&scenario.path, text.to_owned())),
                false => Ok(text.to_owned()),
            })?);
        }
        let (from, to) = item.location().map_or((path, path), |location| (location, &place.location));
        let mut rename = Rename { rewrites, from: from.to_owned(), to: to.to_owned() };
        let name_stays = items.iter().any(|other| other.path() != path && other.name() == renaming.from);
        let silenced_as = |old: &str| match old == renaming.from && !name_stays {
            true => Some(name.to_owned()),
            false => Some(rename.path_after(old)).filter(|new| new != old),
        };
        let in_config = self.plan_rewrite(config::PATH, |text| {
            let text = if is_reached(config::PATH) { renaming.in_config(text)? } else { text.to_owned() };
            silence::renamed(&text, silenced_as)
        })?;
        rename.rewrites.extend(in_config);
        Ok(rename)
    }
}
