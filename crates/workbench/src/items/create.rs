//! New items: from a template, from the guide, or as a copy.

use std::sync::Arc;

use toolwright_formats::contract::Tool;
use toolwright_formats::plan::Step;
use toolwright_formats::project::ItemKind;
use toolwright_formats::renaming::Renaming;
use toolwright_formats::skill::{Scope, Skill};
use toolwright_formats::{Language, Message, markdown};
use toolwright_store::{MAX_FILE_BYTES, is_executable, read_bytes};

use super::{guide, parent_of};
use crate::api::{Applied, ItemTemplate, NewItem, NewItemPreview, NewItemSource};
use crate::session::{AnyItem, Session};
use crate::starters::{self, TextFile};
use crate::{Workbench, library};

impl Workbench {
    pub fn templates(&self) -> Result<Vec<ItemTemplate>, Message> {
        Ok(starters::templates())
    }

    pub fn preview_new(&self, item: &NewItem) -> Result<NewItemPreview, Message> {
        let language = self.language();
        self.in_session(|session| {
            // The guide is previewed while the name is still being typed.
            let stand_in = if item.kind == ItemKind::Tool { "new_tool" } else { "new-skill" };
            let names = [item.name.clone(), stand_in.to_owned()]
                .into_iter()
                .chain((2..100).map(|number| format!("{stand_in}-{number}")));
            let name = names.into_iter().find(|name| session.claim(item.kind, name, None).is_ok()).unwrap_or_default();
            let (main, others) = session.draft_item(&NewItem { name, ..item.clone() }, language)?;
            let (tokens, description) = library::headline(&main, session.viewer());
            Ok(NewItemPreview {
                description,
                tokens,
                html: if let AnyItem::Skill(skill) = &main { Some(markdown::render(&skill.body())) } else { None },
                files: std::iter::once(main.path().to_owned())
                    .chain(others.into_iter().map(|(path, _)| path))
                    .collect(),
            })
        })
    }

    pub fn create(&self, item: &NewItem) -> Result<String, Message> {
        let language = self.language();
        self.in_session(|session| {
            let (main, others) = session.draft_item(item, language)?;
            session.add_draft(main.path(), main.text().to_owned())?;
            others.into_iter().try_for_each(|(path, text)| session.add_draft(&path, text))?;
            Ok(main.path().to_owned())
        })
    }

    pub fn duplicate(&self, path: &str, name: &str) -> Result<Applied, Message> {
        self.in_session(|session| {
            let original = session.item(path)?;
            let place = session.claim(original.kind(), name, Some(&original))?;
            let text = session.renamed(&original, name)?;
            let mut plan = vec![Step::write_text(session.folder.resolve(&place.main_file)?, None, &text)];
            if let AnyItem::Skill(skill) = &original {
                for file in &skill.files {
                    let source = session.folder.resolve(&skill.path_of(file))?;
                    let draft = session.files.get(&skill.path_of(file)).filter(|open| open.is_dirty());
                    let after = draft.map_or_else(
                        || read_bytes(&source, MAX_FILE_BYTES),
                        |draft| Ok(Some(draft.text.clone().into())),
                    )?;
                    let path = session.folder.resolve(&format!("{}/{}", place.location, file.name))?;
                    plan.push(Step::Write { path, before: None, after, executable: is_executable(&source) });
                }
            }
            Ok(Applied { plan: Some(session.carry_out(&plan, &[])?), path: Some(place.main_file) })
        })
    }
}

impl Session {
    /// The item's main file, and its others by their paths.
    fn draft_item(&self, item: &NewItem, language: Language) -> Result<(AnyItem, Vec<TextFile>), Message> {
        let path = self.claim(item.kind, &item.name, None)?.main_file;
        let (text, others) = match &item.source {
            NewItemSource::Guide { answers } if item.kind == ItemKind::Skill => {
                (guide::draft(&item.name, answers, language), Vec::new())
            }
            NewItemSource::Guide { .. } => starters::template(item.kind, None, language)?,
            NewItemSource::Template { id } => starters::template(item.kind, id.as_deref(), language)?,
        };
        let read = |text: String| match item.kind {
            ItemKind::Tool => AnyItem::Tool(Arc::new(Tool::read(&path, text))),
            ItemKind::Skill => AnyItem::Skill(Arc::new(Skill::read(&path, &item.name, Scope::Project, text))),
        };
        let main = read(self.renamed(&read(text), &item.name)?);
        Ok((main, others.into_iter().map(|(name, text)| (format!("{}{name}", parent_of(&path)), text)).collect()))
    }

    /// The item's text under another name.
    fn renamed(&self, item: &AnyItem, name: &str) -> Result<String, Message> {
        let renaming = Renaming { project: &self.drafted, kind: item.kind(), from: item.name(), to: name };
        match item {
            AnyItem::Tool(tool) => renaming.in_tool(tool, true),
            AnyItem::Skill(skill) => renaming.in_skill(skill, true),
        }
    }
}
