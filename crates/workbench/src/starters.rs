//! The samples and templates that are built into the program.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};
use toolwright_formats::plan::Step;
use toolwright_formats::project::ItemKind;
use toolwright_formats::{Language, Message, contract, msg, skill};

use crate::api::{ItemTemplate, SampleProject};

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../samples");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../templates");

const SAMPLE_IDS: [(&str, Language); 3] =
    [("airline", Language::English), ("weekly-report", Language::Chinese), ("help-desk", Language::English)];

/// In the order that they are offered. The first of each kind is the default.
const TEMPLATE_IDS: [(&str, ItemKind); 8] = [
    ("look-up", ItemKind::Tool),
    ("paged-search", ItemKind::Tool),
    ("write", ItemKind::Tool),
    ("destructive", ItemKind::Tool),
    ("blank", ItemKind::Tool),
    ("simple", ItemKind::Skill),
    ("references", ItemKind::Skill),
    ("script", ItemKind::Skill),
];

/// A path relative to some folder, and the file's text.
pub type TextFile = (String, String);

fn files_in(root: &Dir<'static>, folder: &str) -> Vec<TextFile> {
    let mut files = Vec::new();
    let mut pending: Vec<&DirEntry> = root.get_dir(folder).into_iter().flat_map(Dir::entries).collect();
    while let Some(entry) = pending.pop() {
        pending.extend(entry.children());
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy().replace('\\', "/");
        files.extend(entry.as_file().and_then(|file| file.contents_utf8()).map(|text| (name, text.to_owned())));
    }
    files.sort();
    files
}

pub fn samples() -> Vec<SampleProject> {
    let describe = |(id, language): (&str, Language)| {
        let files = files_in(&SAMPLES, id);
        let count = |suffix: &str| files.iter().filter(|(name, _)| name.ends_with(suffix)).count();
        SampleProject {
            id: id.to_owned(),
            title: Message::new(&format!("sample-{id}-title")),
            summary: Message::new(&format!("sample-{id}-summary")),
            language,
            tools: count(contract::SUFFIX),
            skills: count(skill::FILE_NAME),
        }
    };
    SAMPLE_IDS.into_iter().map(describe).collect()
}

/// Copies into a folder that does not exist yet, and gives that folder.
pub fn copy_sample(id: &str, parent: &Path) -> Result<PathBuf, Message> {
    if !SAMPLE_IDS.iter().any(|(known, _)| *known == id) {
        return Err(msg!("no-such-sample", name = id));
    }
    let names = std::iter::once(id.to_owned()).chain((2..).map(|number| format!("{id}-{number}")));
    let folder =
        names.map(|name| parent.join(name)).find(|folder| folder.symlink_metadata().is_err()).expect("endless names");
    let plan: Vec<Step> =
        files_in(&SAMPLES, id).iter().map(|(name, text)| Step::write_text(folder.join(name), None, text)).collect();
    toolwright_store::apply(&plan)?;
    Ok(folder)
}

pub fn templates() -> Vec<ItemTemplate> {
    let describe = |(id, kind): (&str, ItemKind)| ItemTemplate {
        id: id.to_owned(),
        kind,
        title: Message::new(&format!("template-{id}-title")),
        summary: Message::new(&format!("template-{id}-summary")),
    };
    TEMPLATE_IDS.into_iter().map(describe).collect()
}

/// The template's main text, and for a skill its other files.
pub fn template(kind: ItemKind, id: Option<&str>, language: Language) -> Result<(String, Vec<TextFile>), Message> {
    let ids: Vec<&str> = TEMPLATE_IDS.iter().filter(|(_, of)| *of == kind).map(|(id, _)| *id).collect();
    let id = id.unwrap_or(ids[0]);
    let (folder, main) = match kind {
        ItemKind::Tool => (format!("{}/tools", language.tag()), format!("{id}{}", contract::SUFFIX)),
        ItemKind::Skill => (format!("{}/skills/{id}", language.tag()), skill::FILE_NAME.to_owned()),
    };
    let (mut main, others): (Vec<_>, Vec<_>) =
        files_in(&TEMPLATES, &folder).into_iter().partition(|(name, _)| *name == main);
    let (_, text) = main.pop().ok_or_else(|| msg!("no-such-template", name = id, choices = ids.join(", ")))?;
    Ok((text, if kind == ItemKind::Skill { others } else { Vec::new() }))
}
