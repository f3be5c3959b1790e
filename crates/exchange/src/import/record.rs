//! What was last imported, kept in the project so that anybody who has it can import again.

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::text::plain;
use toolwright_formats::{Message, msg, named_enum};
use ts_rs::TS;

use super::Offer;

/// In a group's folder, or a skill's. The scan passes over this prefix, so it is never counted or exported.
pub const FILE_NAME: &str = ".toolwright-import.json";
pub const FORMAT: usize = 1;
/// With this many tools in common, two lists are one source even if every tool has changed.
const ENOUGH_IN_COMMON: usize = 3;
/// Unrelated sources share these: our own stand-ins, and the titles that FastAPI, Springfox and springdoc start with.
const NO_NAMES: [&str; 5] = ["imported", "pasted", "fastapi", "api-documentation", "openapi-definition"];

named_enum! {
    #[ts(rename = "ImportKind")]
    Kind {
        Server = "server",
        Tools = "tools",
        OpenApi = "openapi",
        Skills = "skills",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GroupRecord {
    pub format: usize,
    pub kind: Kind,
    /// What the source calls itself, or its file's name.
    pub source: String,
    /// Its entry in `.mcp.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    /// What the user gave in place of an API's own address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub base_url: Option<String>,
    /// By id, each contract as the source gave it.
    pub tools: IndexMap<String, Value>,
}

impl GroupRecord {
    pub fn new(kind: Kind, source: &str) -> Self {
        Self { format: FORMAT, kind, source: source.to_owned(), server: None, base_url: None, tools: IndexMap::new() }
    }

    /// How many tools it shares with `offer`, if that is a later state of the same source.
    pub fn kinship(&self, kind: Kind, source: &str, offer: &Offer) -> Option<usize> {
        let shared: Vec<_> = offer.tools.iter().filter_map(|tool| Some((self.tools.get(&tool.id)?, tool))).collect();
        let has_twin = shared.iter().any(|(old, new)| {
            let description = &new.fields["description"];
            (old["description"] == *description && description != "") || old["input"] == new.fields["input"]
        });
        let is_most = shared.len() * 2 > self.tools.len().min(offer.tools.len());
        let has_same_name = self.source == source && (is_most || !NO_NAMES.contains(&source));
        let is_same = has_same_name || (is_most && (has_twin || shared.len() >= ENOUGH_IN_COMMON));
        (self.kind == kind && !shared.is_empty() && is_same).then_some(shared.len())
    }
}

/// `None` if it is broken, as by a merge conflict: every difference then counts as a change on both sides.
pub fn read<T: DeserializeOwned>(bytes: &[u8], path: &str) -> Result<Option<T>, Message> {
    let data: Value = serde_json::from_str(&plain(&String::from_utf8_lossy(bytes))).unwrap_or_default();
    if data["format"].as_u64().is_some_and(|format| format > FORMAT as u64) {
        return Err(msg!("import-record-newer", path = path));
    }
    Ok(serde_json::from_value(data).ok())
}

pub fn written(record: &impl Serialize) -> Vec<u8> {
    (serde_json::to_string_pretty(record).expect("a record is plain data") + "\n").into_bytes()
}
