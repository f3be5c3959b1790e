//! What-if switches. Supposing and applying make the same edits, so the saving shown is the one got.

use std::sync::Arc;

use serde_json::json;
use toolwright_formats::config::{self, Config};
use toolwright_formats::contract::{Loading, Tool};
use toolwright_formats::diff::Diff;
use toolwright_formats::plan::{Plan, Step};
use toolwright_formats::settings::{self, Settings};
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Edit, Message, Project, field, msg};

use crate::Workbench;
use crate::api::{Applied, FileChange, WhatIf};
use crate::session::{Rewrite, Session};

/// Where Claude Code's own menu keeps `skillOverrides`.
const OVERRIDES: &str = settings::PATHS[0];

impl Workbench {
    pub fn preview_what_if(&self, what_if: &WhatIf) -> Result<Vec<FileChange>, Message> {
        self.in_session(|session| {
            let changes = session.plan_what_if(what_if)?;
            let edited = |path: String, before: &str, after: &str| FileChange {
                path,
                moved_to: None,
                diff: Some(Diff::new(before.as_bytes(), after.as_bytes())),
            };
            let rewritten =
                changes.rewrites.into_iter().map(|Rewrite { path, drafted, .. }| edited(path, &drafted.0, &drafted.1));
            let created = changes.created.into_iter().map(|(path, text)| edited(path, "", &text));
            let moved = changes.moves.into_iter().map(|(path, to)| FileChange { path, moved_to: Some(to), diff: None });
            Ok(rewritten.chain(created).chain(moved).collect())
        })
    }

    pub fn apply_what_if(&self, what_if: &WhatIf) -> Result<Applied, Message> {
        self.in_session(|session| {
            session.rescan()?;
            let changes = session.plan_what_if(what_if)?;
            session.apply_changes(changes)
        })
    }

    pub fn set_startup_budget(&self, tokens: Option<usize>) -> Result<Applied, Message> {
        self.in_session(|session| {
            let at = field!["budgets", "startup"];
            let edit = tokens
                .filter(|&tokens| tokens > 0)
                .map_or(Edit::Clear { at: at.clone() }, |tokens| Edit::Set { at, value: tokens.into() });
            session.change_config(|text| config::edited(text, std::slice::from_ref(&edit)))
        })
    }
}

type TextChange<'a> = dyn Fn(&str) -> Result<String, Message> + 'a;

#[derive(Default)]
struct Changes {
    rewrites: Vec<Rewrite>,
    /// Paths and texts.
    created: Vec<(String, String)>,
    /// Skills' folders, before and after.
    moves: Vec<(String, String)>,
}

impl Session {
    /// The drafted project with the switches thrown, its items in the same order.
    pub(super) fn supposing(&self, what_if: &WhatIf) -> Result<Project, Message> {
        let mut project = self.drafted.clone();
        if !what_if.listings.is_empty() {
            let local = project.settings.iter().find(|file| file.path == OVERRIDES).map_or("", |file| &file.text);
            let text = self.with_listings(local, what_if).map_err(|_| msg!("fix-file-first", path = OVERRIDES))?;
            project.settings.retain(|file| file.path != OVERRIDES);
            project.settings.insert(0, Settings::read(OVERRIDES, text));
        }
        if let Some(groups) = &what_if.groups {
            project.config = Config { expose: groups.clone(), ..project.config };
        }
        for tool in &mut project.tools {
            if let Some(loading) = what_if.loadings.get(&tool.path) {
                Arc::make_mut(tool).contract.load = Some(*loading);
            }
        }
        for skill in &mut project.skills {
            if let Some(scope) = what_if.scopes.get(&skill.path).filter(|scope| **scope != skill.scope) {
                let path = format!("{}/{}", folder_in(*scope, skill), &skill.path[skill.folder().len()..]);
                let skill = Arc::make_mut(skill);
                (skill.scope, skill.path) = (*scope, path);
            }
        }
        Ok(project)
    }

    fn with_listings(&self, text: &str, what_if: &WhatIf) -> Result<String, Message> {
        let mut switched =
            self.drafted.skills.iter().filter_map(|skill| Some((&skill.name, *what_if.listings.get(&skill.path)?)));
        switched.try_fold(text.to_owned(), |text, (name, listing)| settings::with_listing(&text, name, listing))
    }

    fn plan_what_if(&self, what_if: &WhatIf) -> Result<Changes, Message> {
        let mut changes = Changes::default();
        if !what_if.listings.is_empty() {
            self.plan_file(&mut changes, OVERRIDES, "", |text| self.with_listings(text, what_if))?;
        }
        if let Some(groups) = &what_if.groups {
            let at = field!["expose"];
            let edit = [if groups.is_empty() { Edit::Remove { at } } else { Edit::Set { at, value: json!(groups) } }];
            self.plan_file(&mut changes, config::PATH, config::EMPTY, |text| config::edited(text, &edit))?;
        }
        for (path, loading) in self.drafted.tools.iter().filter_map(|tool| what_if.loadings.get_key_value(&tool.path)) {
            changes.rewrites.extend(self.plan_rewrite(path, |text| with_loading(path, text, *loading))?);
        }
        for skill in &self.drafted.skills {
            let Some(scope) = what_if.scopes.get(&skill.path).filter(|scope| **scope != skill.scope) else { continue };
            let (from, to) = (skill.folder().trim_end_matches('/'), folder_in(*scope, skill));
            // A relative link would lead elsewhere from its new place.
            if from.is_empty() || !self.folder.resolve(from)?.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                return Err(msg!("what-if-cannot-move", name = &skill.name));
            }
            if self.folder.resolve(&to).map_err(|_| msg!("what-if-no-home"))?.symlink_metadata().is_ok() {
                return Err(msg!("path-taken", path = to));
            }
            changes.moves.push((from.to_owned(), to));
        }
        Ok(changes)
    }

    /// A file that does not exist starts as `blank`.
    fn plan_file(
        &self,
        changes: &mut Changes,
        path: &str,
        blank: &str,
        change: impl Fn(&str) -> Result<String, Message>,
    ) -> Result<(), Message> {
        if self.folder.read_text(path).map_err(|problem| problem.message)?.is_some() {
            changes.rewrites.extend(self.plan_rewrite(path, change)?);
        } else {
            changes
                .created
                .extend(Some(change(blank)?).filter(|text| text != blank).map(|text| (path.to_owned(), text)));
        }
        Ok(())
    }

    /// Saves a change to `toolwright.yaml`, which is created if need be.
    pub fn change_config(&mut self, change: impl Fn(&str) -> Result<String, Message>) -> Result<Applied, Message> {
        let mut changes = Changes::default();
        self.plan_file(&mut changes, config::PATH, config::EMPTY, change)?;
        self.apply_changes(changes)
    }

    /// Saves changes to JSON files as one plan. A file is created if need be.
    pub fn change_files(&mut self, files: &[(&str, &TextChange)]) -> Result<Applied, Message> {
        let mut changes = Changes::default();
        files.iter().try_for_each(|(path, change)| self.plan_file(&mut changes, path, "", change))?;
        self.apply_changes(changes)
    }

    fn apply_changes(&mut self, changes: Changes) -> Result<Applied, Message> {
        let created =
            changes.created.iter().map(|(path, text)| Ok(Step::write_text(self.folder.resolve(path)?, None, text)));
        let moved = changes
            .moves
            .iter()
            .map(|(from, to)| Ok(Step::Move { from: self.folder.resolve(from)?, to: self.folder.resolve(to)? }));
        let steps: Plan = created.chain(moved).collect::<Result<_, Message>>()?;
        Ok(Applied { plan: self.rewrite_then(changes.rewrites, steps, None)?, path: None })
    }
}

fn with_loading(path: &str, text: &str, loading: Loading) -> Result<String, Message> {
    Tool::read(path, text.to_owned()).edited(&[Edit::Set { at: field!["load"], value: loading.name().into() }])
}

fn folder_in(scope: Scope, skill: &Skill) -> String {
    format!("{}.claude/skills/{}", if scope == Scope::Personal { "~/" } else { "" }, skill.folder_name)
}
