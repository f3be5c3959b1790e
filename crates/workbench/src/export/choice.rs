//! Which items an export is of.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use toolwright_exchange::manifest::{self, Manifest, Source};
use toolwright_exchange::skills::valid_name;
use toolwright_formats::contract::Tool;
use toolwright_formats::project::ItemKind;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Message, msg};

use super::Job;
use super::destination::{OWN_PROJECT, real_path};
use crate::Workbench;
use crate::api::{ExportFormat, ExportOffer, ExportRequest};
use crate::session::{AnyItem, Session};

type Chosen = (Vec<Arc<Tool>>, Vec<Arc<Skill>>);

impl Workbench {
    pub fn export_offers(&self) -> Result<Vec<ExportOffer>, Message> {
        self.in_session(|session| {
            let history = session.database.exports(&session.folder.key())?;
            let items = session.without_exported_copies(AnyItem::all(&session.drafted));
            let offer = |&(_, format): &(&str, ExportFormat)| {
                let mut used = history.iter().map(|export| &export.target);
                let last = used.find(|target| Path::new(target).join(manifest::path(format)).is_file());
                let usual = format.usual_folder().and_then(|folder| real_path(&session.folder.root.join(folder)).ok());
                ExportOffer {
                    format,
                    takes: paths(items.iter().filter(|item| format.takes(item.kind()))),
                    items: session.usual_items(format),
                    target: last.cloned().or(usual.map(|folder| folder.display().to_string())),
                    is_text: format.is_text(),
                }
            };
            Ok(ExportFormat::NAMES.iter().map(offer).collect())
        })
    }

    /// The paths of the items with these names and of the group's tools. With neither, the usual ones.
    pub fn export_items(
        &self,
        format: ExportFormat,
        names: &[String],
        group: Option<&str>,
    ) -> Result<Vec<String>, Message> {
        self.in_session(|session| session.items_named(format, names.iter().map(|name| (None, name)), group))
    }
}

fn paths<'a>(items: impl Iterator<Item = &'a AnyItem>) -> Vec<String> {
    items.map(|item| item.path().to_owned()).collect()
}

impl Session {
    /// The files that were exported to another agent's folder in the project, where a scan finds them again.
    pub(crate) fn exported_copies(&self) -> HashSet<String> {
        let listed = |format| {
            let text = self.folder.read_text(&manifest::path(format)).ok()??;
            Manifest::read("", Some(text.as_bytes())).ok()?.projects.remove(OWN_PROJECT)
        };
        let entries = [ExportFormat::Skills, ExportFormat::Repo].into_iter().filter_map(listed).flatten();
        entries.flat_map(|entry| entry.files.into_keys()).collect()
    }

    /// For drafted items: the saved project never holds a copy, but an open draft can.
    pub(crate) fn without_exported_copies(&self, mut items: Vec<AnyItem>) -> Vec<AnyItem> {
        let copies = self.exported_copies();
        items.retain(|item| !copies.contains(item.path()));
        items
    }

    /// The project's own. A list of tools has only those that the server offers.
    pub(super) fn usual_items(&self, format: ExportFormat) -> Vec<String> {
        let is_usual = |item: &&AnyItem| match item {
            AnyItem::Tool(tool) => {
                self.saved.exposes(tool) || !(format.is_definitions() || format == ExportFormat::Plugin)
            }
            AnyItem::Skill(skill) => skill.scope == Scope::Project,
        };
        paths(AnyItem::all(&self.saved).iter().filter(|item| format.takes(item.kind())).filter(is_usual))
    }

    pub(super) fn group_items(&self, group: &str) -> Vec<String> {
        self.saved.tools.iter().filter(|tool| tool.group() == Some(group)).map(|tool| tool.path.clone()).collect()
    }

    pub(super) fn items_named<'a>(
        &self,
        format: ExportFormat,
        names: impl Iterator<Item = (Option<ItemKind>, &'a String)>,
        group: Option<&str>,
    ) -> Result<Vec<String>, Message> {
        let refusal = |name: &str| msg!("export-wrong-kind", name = name, format = format.name());
        let mut chosen = group.map(|group| self.group_items(group)).unwrap_or_default();
        match group {
            Some(group) if chosen.is_empty() => return Err(msg!("no-such-group", name = group)),
            Some(group) if !format.takes(ItemKind::Tool) => return Err(refusal(group)),
            _ => {}
        }
        for (kind, name) in names {
            let fits = |item: &AnyItem| format.takes(item.kind()) && kind.is_none_or(|kind| kind == item.kind());
            let is_of_other_kind = |unknown| if self.find(name).is_ok() { refusal(name) } else { unknown };
            chosen.push(self.find_among(name, fits).map_err(is_of_other_kind)?.path().to_owned());
        }
        Ok(if chosen.is_empty() { self.usual_items(format) } else { chosen })
    }

    pub(super) fn chosen(&self, request: &ExportRequest, notices: &mut Vec<Message>) -> Result<Chosen, Message> {
        for path in &request.items {
            let drafted = self.item(path)?;
            if !request.format.takes(drafted.kind()) {
                continue;
            } else if AnyItem::find(&self.saved, path).is_none() {
                notices.push(msg!("export-unsaved", name = drafted.name()));
            } else if self.drafts().any(|(path, _)| drafted.owns(path)) {
                notices.push(msg!("export-draft-differs", name = drafted.name()));
            }
        }
        let is_chosen = |kind, path: &String| request.format.takes(kind) && request.items.contains(path);
        let tools = self.saved.tools.iter().filter(|tool| is_chosen(ItemKind::Tool, &tool.path));
        let mut skills: Vec<Arc<Skill>> = Vec::new();
        for skill in self.saved.skills.iter().filter(|skill| is_chosen(ItemKind::Skill, &skill.path)) {
            // A copy that is kept for another agent by hand.
            if !skills.iter().any(|other| other.folder_name == skill.folder_name && other.text == skill.text) {
                skills.push(skill.clone());
            }
        }
        Ok((tools.cloned().collect(), skills))
    }
}

impl Job<'_> {
    /// Tells whether the project no longer has what an earlier export was made from.
    pub(super) fn is_gone(&self) -> impl Fn(&Source) -> bool {
        let project = &self.session.saved;
        let shared = project.skills.iter().filter(|skill| skill.scope == Scope::Project).chain(&self.skills);
        let skills: HashSet<String> = shared.filter_map(|skill| valid_name(skill).ok()).collect();
        move |source| match source {
            Source::Whole => false,
            Source::Tool { name } => project.tool(name).is_none(),
            Source::Scenario { path } => project.scenario_at(path).is_none(),
            Source::Skill { name, personal, .. } => !personal && !skills.contains(name),
        }
    }
}
