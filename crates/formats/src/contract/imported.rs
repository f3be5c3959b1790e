//! `imported:`, which says where a contract came from and keeps the fields that have no other place.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::Contract;
use crate::reader::Cursor;
use crate::{Edit, field, named_enum};

/// The key of the [`Origin`]. Every other key is the source's own.
pub const ORIGIN_KEY: &str = "from";

named_enum! {
    /// The outside format that a tool was written in.
    ToolForm {
        Mcp = "mcp",
        Anthropic = "anthropic",
        OpenAi = "openai",
        Gemini = "gemini",
        OpenApi = "openapi",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ToolOrigin")]
pub struct Origin {
    /// The import's folder in `tools/`, wherever the contract has gone since.
    pub group: String,
    /// The tool's name at the source, or an operation's method and path.
    pub id: String,
    pub form: ToolForm,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Imported {
    pub origin: Option<Origin>,
    fields: Map<String, Value>,
    /// The contract's own `behavior` has the flag, which settles the hint.
    pub states_read_only: bool,
    pub states_destructive: bool,
}

impl Imported {
    pub(super) fn read(root: &Cursor) -> Self {
        let mut fields = root.get("imported").value.and_then(Value::as_object).cloned().unwrap_or_default();
        let origin = fields.shift_remove(ORIGIN_KEY).unwrap_or_default();
        // A source's own field of that name waits inside ours.
        fields.extend(origin.get("own").map(|own| (ORIGIN_KEY.to_owned(), own.clone())));
        let states = |flag: &str| root.get("behavior").get(flag).value.is_some();
        Self {
            origin: Origin::deserialize(origin).ok(),
            fields,
            states_read_only: states("read_only"),
            states_destructive: states("destructive"),
        }
    }

    pub fn is_from(&self, form: ToolForm) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.form == form)
    }

    /// What an export in `form` takes back. Those of an operation, or of no known origin, are MCP's.
    pub fn fields_for(&self, form: ToolForm) -> Map<String, Value> {
        let own = self.origin.as_ref().map(|origin| origin.form).filter(|form| *form != ToolForm::OpenApi);
        if own.unwrap_or(ToolForm::Mcp) == form { self.fields.clone() } else { Map::new() }
    }

    fn hint(&self, name: &str) -> Option<bool> {
        self.fields.get("annotations")?[name].as_bool()
    }
}

named_enum! {
    /// What a third party says of its tool, and would loosen a decision if it were believed.
    Hint {
        ReadOnly = "read_only",
        NotDestructive = "not_destructive",
    }
}

impl Hint {
    /// Makes the hint, or its opposite, the contract's own word.
    pub fn edits(self, is_confirmed: bool) -> Vec<Edit> {
        let flags: &[(&str, bool)] = match (self, is_confirmed) {
            (Self::ReadOnly, true) => &[("read_only", true), ("concurrency_safe", true)],
            (Self::ReadOnly, false) => &[("read_only", false)],
            (Self::NotDestructive, _) => &[("destructive", !is_confirmed)],
        };
        flags.iter().map(|(flag, value)| Edit::Set { at: field!["behavior", *flag], value: (*value).into() }).collect()
    }
}

impl Contract {
    /// Hints never reach `behavior`, which is all that the chain reads, until the user puts them there.
    pub fn unconfirmed_hint(&self) -> Option<Hint> {
        let imported = &self.imported;
        if imported.hint("readOnlyHint") == Some(true) && !imported.states_read_only {
            return Some(Hint::ReadOnly);
        }
        let is_open = !imported.states_destructive && !self.behavior.read_only.or(false);
        (imported.hint("destructiveHint") == Some(false) && is_open).then_some(Hint::NotDestructive)
    }

    pub fn has_unconfirmed_hints(&self) -> bool {
        self.unconfirmed_hint().is_some()
    }
}
