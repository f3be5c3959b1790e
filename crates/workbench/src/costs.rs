//! Budgets and previews.

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use rayon::prelude::*;
use toolwright_context::budget::DEFAULT_WINDOW;
use toolwright_context::{Tokenizer, ToolDefinition};
use toolwright_formats::Message;
use toolwright_formats::skill::{Skill, SkillFile};
use toolwright_formats::text::plain;
use toolwright_store::Folder;

use crate::api::{Budget, Level, Preview, SkillBudget, ToolBudget};
use crate::session::{AnyItem, OpenFile, Session};
use crate::{Workbench, lock};

impl Workbench {
    pub fn budget(&self, window: Option<usize>) -> Result<Budget, Message> {
        self.in_session(|session| {
            let (viewer, files, window) = (session.viewer(), session.skill_files(), window.unwrap_or(DEFAULT_WINDOW));
            let startup = viewer.startup(window);
            let skills =
                viewer.project.skills.par_iter().zip(&startup.entries).map(|(skill, (entry, listed))| SkillBudget {
                    name: skill.name.clone(),
                    path: skill.path.clone(),
                    level1: viewer.count(entry),
                    level2: viewer.count(&viewer.body_text(skill)),
                    level3: on_demand(skill).filter_map(|file| files.tokens(skill, file)).sum(),
                    listed: *listed,
                });
            let tools = viewer.project.tools.par_iter().map(|tool| {
                let definition = ToolDefinition::new(&tool.contract);
                ToolBudget {
                    path: tool.path.clone(),
                    tokens: viewer.count(&viewer.tool_text(&definition)),
                    start_tokens: viewer.count(&viewer.tool_start_text(&definition)),
                    deferred: viewer.defers_tools(),
                    name: definition.name,
                }
            });
            Ok(Budget {
                tokenizer: viewer.tokenizer,
                exact: viewer.tokenizer.is_exact(),
                window,
                startup: viewer.count(&startup.text),
                skills: skills.collect(),
                tools: tools.collect(),
            })
        })
    }

    pub fn preview(&self, path: Option<&str>, level: Level) -> Result<Preview, Message> {
        self.in_session(|session| {
            let viewer = session.viewer();
            let text = match (path.map(|path| session.item(path)).transpose()?, level) {
                (None, _) => viewer.startup(DEFAULT_WINDOW).text,
                (Some(AnyItem::Tool(_)), Level::Demand) => String::new(),
                (Some(AnyItem::Tool(tool)), Level::Start) => {
                    viewer.tool_start_text(&ToolDefinition::new(&tool.contract))
                }
                (Some(AnyItem::Tool(tool)), _) => viewer.tool_text(&ToolDefinition::new(&tool.contract)),
                (Some(AnyItem::Skill(skill)), Level::Start) => viewer.listing_entry(&skill).0,
                (Some(AnyItem::Skill(skill)), Level::Use) => viewer.body_text(&skill),
                (Some(AnyItem::Skill(skill)), Level::Whole) => {
                    format!("{}\n\n{}", viewer.listing_entry(&skill).0, viewer.body_text(&skill))
                }
                (Some(AnyItem::Skill(skill)), Level::Demand) => {
                    let texts = on_demand(&skill).filter_map(|file| session.skill_files().text(&skill, file));
                    texts.map(|text| if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }).collect()
                }
            };
            Ok(Preview {
                tokens: viewer.count(&text),
                text,
                tokenizer: viewer.tokenizer,
                exact: viewer.tokenizer.is_exact(),
            })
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
