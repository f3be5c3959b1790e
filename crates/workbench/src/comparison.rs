//! The budget against that of an earlier git revision, for a pull request.

use serde::Serialize;
use toolwright_formats::Message;
use toolwright_formats::project::ItemKind;
use toolwright_store::git::Revision;

use crate::api::Budget;
use crate::{Options, Workbench};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    #[serde(rename = "ref")]
    pub reference: String,
    /// At `reference`.
    pub startup: usize,
    pub change: i64,
    /// Those whose cost has changed, the largest change at start first.
    pub items: Vec<ItemChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ItemChange {
    pub kind: ItemKind,
    pub name: String,
    /// Null for an item that is new.
    pub before: Option<Levels<usize>>,
    /// Null for an item that has gone.
    pub after: Option<Levels<usize>>,
    pub change: Levels<i64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Levels<T> {
    pub at_start: T,
    pub on_use: T,
    pub on_demand: T,
}

impl Workbench {
    /// Both sides are counted for the same host and window, with the same personal files.
    pub fn compare_budget(&self, now: &Budget, reference: &str) -> Result<Comparison, Message> {
        let folder = self.in_session(|session| Ok(session.folder.clone()))?;
        let revision = Revision::read(&folder, reference)?;
        let earlier = Self::new(Options {
            data_folder: None,
            home: folder.home,
            host: Some(now.host),
            tokenizer: Some(now.tokenizer),
            ..Options::command_line()
        });
        earlier.open(&revision.folder)?;
        let then = earlier.budget(Some(now.window))?;

        let mut gone = levels(&then);
        let mut items = Vec::new();
        for (kind, name, path, after) in levels(now) {
            let is_namesake = |other: &(ItemKind, &str, &str, _)| (other.0, other.1) == (kind, name);
            let index = gone
                .iter()
                .position(|other| other.2 == path && is_namesake(other))
                .or_else(|| gone.iter().position(is_namesake));
            items.push(ItemChange::new(kind, name, index.map(|index| gone.remove(index).3), Some(after)));
        }
        items.extend(gone.into_iter().map(|(kind, name, _, before)| ItemChange::new(kind, name, Some(before), None)));
        items.retain(|item| item.before != item.after);
        items.sort_by_key(|item| (-item.change.at_start.abs(), -item.change.on_use.abs()));
        Ok(Comparison {
            reference: reference.to_owned(),
            startup: then.startup,
            change: now.startup as i64 - then.startup as i64,
            items,
        })
    }
}

impl ItemChange {
    fn new(kind: ItemKind, name: &str, before: Option<Levels<usize>>, after: Option<Levels<usize>>) -> Self {
        let by = |level: fn(Levels<usize>) -> usize| after.map_or(0, level) as i64 - before.map_or(0, level) as i64;
        let change = Levels {
            at_start: by(|cost| cost.at_start),
            on_use: by(|cost| cost.on_use),
            on_demand: by(|cost| cost.on_demand),
        };
        Self { kind, name: name.to_owned(), before, after, change }
    }
}

/// Each item's kind, name, path and cost.
fn levels(budget: &Budget) -> Vec<(ItemKind, &str, &str, Levels<usize>)> {
    let tools = budget.tools.iter().map(|tool| {
        (
            ItemKind::Tool,
            &*tool.name,
            &*tool.path,
            Levels { at_start: tool.start_tokens, on_use: tool.tokens, on_demand: 0 },
        )
    });
    let skills = budget.skills.iter().map(|skill| {
        (
            ItemKind::Skill,
            &*skill.name,
            &*skill.path,
            Levels { at_start: skill.level1, on_use: skill.level2, on_demand: skill.level3 },
        )
    });
    tools.chain(skills).collect()
}
