//! Budgets and previews.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use rayon::prelude::*;
use toolwright_context::budget::DEFAULT_WINDOW;
use toolwright_context::{Invocation, Seen, Tokenizer};
use toolwright_formats::Message;
use toolwright_formats::skill::{Skill, SkillFile};
use toolwright_formats::text::plain;
use toolwright_store::Folder;

use crate::api::{Budget, Cost, Level, Preview, SkillBudget, ToolBudget};
use crate::session::{AnyItem, OpenFile, Session};
use crate::{Workbench, lock};

impl Workbench {
    pub fn budget(&self, window: Option<usize>) -> Result<Budget, Message> {
        self.in_session(|session| {
            let (viewer, files, window) = (session.viewer(), session.skill_files(), window.unwrap_or(DEFAULT_WINDOW));
            let startup = viewer.startup(window);
            let skills = viewer.project.skills.par_iter().zip(&startup.entries).map(|(skill, entry)| SkillBudget {
                name: skill.name.clone(),
                path: skill.path.clone(),
                level1: viewer.count(&entry.seen.text()),
                level2: viewer.count(&viewer.body_text(skill)),
                level3: on_demand(skill).filter_map(|file| files.tokens(skill, file)).sum(),
                listed: entry.listed,
            });
            let tools = viewer.project.tools.iter().zip(&startup.tools).map(|(tool, seen)| ToolBudget {
                name: tool.name().to_owned(),
                path: tool.path.clone(),
                tokens: seen.tokens,
                start_tokens: seen.start_tokens,
                deferred: seen.deferred,
            });
            Ok(Budget {
                host: viewer.host,
                tokenizer: viewer.tokenizer,
                exact: viewer.is_exact(),
                window,
                startup: startup.tokens(),
                skills: skills.collect(),
                tools: tools.collect(),
            })
        })
    }

    pub fn preview(&self, path: Option<&str>, level: Level) -> Result<Preview, Message> {
        self.in_session(|session| {
            let viewer = session.viewer();
            let counted = |seen: Seen| (viewer.count(&seen.text()), seen);
            let (tokens, seen) = match (path.map(|path| session.item(path)).transpose()?, level) {
                (None, _) => {
                    let startup = viewer.startup(DEFAULT_WINDOW);
                    (startup.tokens(), Seen::joined(startup.parts().map(|part| part.seen.clone())))
                }
                (Some(AnyItem::Tool(tool)), level) => match (viewer.tool(&tool), level) {
                    (_, Level::Demand) => (0, Seen::default()),
                    (seen, Level::Start) => (seen.start_tokens, seen.start),
                    (seen, Level::Use | Level::Whole) => (seen.tokens, seen.loaded),
                },
                (Some(AnyItem::Skill(skill)), Level::Start) => counted(viewer.entry(&skill).seen),
                (Some(AnyItem::Skill(skill)), Level::Use) => counted(viewer.loaded(&skill, None)),
                (Some(AnyItem::Skill(skill)), Level::Whole) => {
                    counted(Seen::joined([viewer.entry(&skill).seen, "\n\n".into(), viewer.loaded(&skill, None)]))
                }
                (Some(AnyItem::Skill(skill)), Level::Demand) => {
                    let texts = on_demand(&skill).filter_map(|file| session.skill_files().text(&skill, file));
                    let text: String = texts
                        .map(|text| if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
                        .collect();
                    counted(text.as_str().into())
                }
            };
            let Cost { text, passages, notes, .. } = Cost::new(seen, tokens, None, None);
            Ok(Preview { text, tokens, tokenizer: viewer.tokenizer, exact: viewer.is_exact(), passages, notes })
        })
    }

    pub fn loaded_skill(&self, path: &str, arguments: &str) -> Result<Cost, Message> {
        self.in_session(|session| {
            let AnyItem::Skill(skill) = session.item(path)? else {
                return Err(toolwright_formats::msg!("not-a-skill", name = path));
            };
            let skill_folder = session.folder.resolve(skill.folder())?.display().to_string();
            let invocation =
                Some(Invocation { arguments, skill_folder: &skill_folder, project_folder: &session.folder.key() });
            let loaded = |skill: &Skill| session.viewer().loaded(skill, invocation);
            let saved = session.saved.skills.iter().find(|saved| saved.path == path).map(|saved| loaded(saved).text());
            Ok(session.cost(loaded(&skill), saved, Some(session.drafted.config.budgets.skill_body)))
        })
    }
}

/// The files that a model might read. `evals/` holds tests of the skill.
fn on_demand(skill: &Skill) -> impl Iterator<Item = &SkillFile> {
    skill.files.iter().filter(|file| !file.name.starts_with("evals/"))
}

/// The tokens of skills' other files, by path, stamp and tokenizer. `None` is not text.
pub type FileTokens = HashMap<(String, u128, Tokenizer), Option<usize>>;

/// Reads and counts skills' other files, drafts included, from any thread.
pub struct SkillFiles<'a> {
    folder: &'a Folder,
    open: &'a BTreeMap<String, OpenFile>,
    tokenizer: Tokenizer,
    counts: &'a Mutex<FileTokens>,
    counter: &'a toolwright_context::Counter,
}

impl Session {
    pub fn skill_files(&self) -> SkillFiles<'_> {
        SkillFiles {
            folder: &self.folder,
            open: &self.files,
            tokenizer: self.tokenizer,
            counts: &self.file_tokens,
            counter: self.viewer().counter,
        }
    }
}

impl SkillFiles<'_> {
    fn draft(&self, path: &str) -> Option<&OpenFile> {
        self.open.get(path).filter(|file| file.is_dirty())
    }

    /// `None` if the file is not text.
    fn text(&self, skill: &Skill, file: &SkillFile) -> Option<String> {
        let path = skill.path_of(file);
        self.draft(&path).map(|draft| plain(&draft.text)).or_else(|| Some(plain(&self.folder.read_text(&path).ok()??)))
    }

    pub fn tokens(&self, skill: &Skill, file: &SkillFile) -> Option<usize> {
        let key = (skill.path_of(file), file.stamp, self.tokenizer);
        let count = || self.text(skill, file).map(|text| self.counter.count(self.tokenizer, &text));
        if self.draft(&key.0).is_some() {
            return count();
        }
        let known = lock(self.counts).get(&key).copied();
        known.unwrap_or_else(|| {
            let tokens = count();
            lock(self.counts).insert(key, tokens);
            tokens
        })
    }
}
