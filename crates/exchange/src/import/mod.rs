//! Other people's tools and skills, as contracts and skill folders. `docs/import.md` is the manual.

mod content;
mod merge;
pub mod names;
mod openapi;
pub mod record;
mod schemas;
pub mod server_entry;
pub mod skills;
mod tool_list;

pub use content::{Content, MAX_DOCUMENT_BYTES};
pub use merge::{Merged, Side, merge_contract};
pub use openapi::Api;
use serde_json::{Map, Value, json};
pub use tool_list::{is_tool_list, tools_in};
use toolwright_formats::Message;
use toolwright_formats::contract::{KEYS, ORIGIN_KEY, Origin, ToolForm};

pub const MAX_TOOLS: usize = 3000;

/// The tools of one source, and what there is to say of the whole.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Offer {
    pub tools: Vec<OfferedTool>,
    pub notes: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct OfferedTool {
    /// Unique in its source.
    pub id: String,
    /// As the source has it. It may be no name that a provider takes.
    pub name: String,
    pub form: ToolForm,
    /// The contract's fields, without `name` and `imported`.
    pub fields: Value,
    /// The source's fields that have no place among those.
    pub kept: Map<String, Value>,
    /// What was changed, or cannot be sent.
    pub notes: Vec<Message>,
}

impl OfferedTool {
    pub fn contract(&self, name: &str, group: &str) -> Value {
        let mut kept = self.kept.clone();
        let mut origin = json!(Origin { group: group.to_owned(), id: self.id.clone(), form: self.form });
        if let Some(own) = kept.shift_remove(ORIGIN_KEY) {
            origin["own"] = own;
        }
        kept.shift_insert(0, ORIGIN_KEY.to_owned(), origin);
        let mut fields = self.fields.clone();
        (fields["format"], fields["name"], fields["imported"]) = (1.into(), name.into(), kept.into());
        KEYS.iter().filter_map(|key| Some((*key, fields.get_mut(key)?.take()))).collect()
    }
}
