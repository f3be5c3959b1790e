//! The `silenced` list of `toolwright.yaml`.

use serde_json::json;

use crate::config::{self, Config};
use crate::reader::Cursor;
use crate::{Edit, Message, field, msg};

/// One rule's findings are not reported for one item.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Silence {
    pub rule: String,
    /// A tool's or skill's name, or a file's path.
    pub item: String,
    pub reason: String,
    /// Its place in the file's list, which may also hold broken entries.
    pub index: usize,
    pub line: usize,
}

/// An entry that lacks one of its three parts is reported, and silences nothing.
pub(crate) fn read(list: &Cursor) -> Vec<Silence> {
    let silence = |(index, entry): (usize, Cursor)| {
        let entry = entry.group(&["rule", "item", "reason"]);
        let [rule, item, reason] = ["rule", "item", "reason"].map(|key| {
            let part = entry.get(key).required();
            let text = part.text()?;
            if text.trim().is_empty() { part.reject("missing-field", msg!("field-missing")) } else { Some(text) }
        });
        Some(Silence { rule: rule?, item: item?, reason: reason?, index, line: entry.line() })
    };
    list.items().into_iter().enumerate().filter_map(silence).collect()
}

/// The file's `text` with this silence. One that is there already gets the new reason.
pub fn added(text: &str, rule: &str, item: &str, reason: &str) -> Result<String, Message> {
    let edit = match Config::read(text).silenced.iter().find(|old| old.rule == rule && old.item == item) {
        Some(old) => Edit::Set { at: field!["silenced", old.index, "reason"], value: reason.into() },
        None => {
            let value = json!({"rule": rule, "item": item, "reason": reason});
            Edit::Insert { at: field!["silenced"], index: None, value }
        }
    };
    config::edited(text, &[edit])
}

pub fn removed(text: &str, rule: &str, item: &str) -> Result<String, Message> {
    let found = Config::read(text).silenced.into_iter().rev().filter(|old| old.rule == rule && old.item == item);
    config::edited(text, &found.map(|old| Edit::Clear { at: field!["silenced", old.index] }).collect::<Vec<_>>())
}

/// The file's `text` with each item that has a `new_name` called by it.
pub fn renamed(text: &str, new_name: impl Fn(&str) -> Option<String>) -> Result<String, Message> {
    let edit = |old: &Silence| {
        Some(Edit::Set { at: field!["silenced", old.index, "item"], value: new_name(&old.item)?.into() })
    };
    let edits: Vec<Edit> = Config::read(text).silenced.iter().filter_map(edit).collect();
    if edits.is_empty() { Ok(text.to_owned()) } else { config::edited(text, &edits) }
}
