//! OpenAPI 2.0, 3.0 and 3.1: each operation becomes a contract with an `http` executor.

mod address;
mod body;
mod inputs;
mod operation;
mod parameters;
mod responses;
mod security;

use operation::Operation;
use serde_json::Value;
use toolwright_formats::contract::HTTP_METHODS;
use toolwright_formats::json::scalar_text;
use toolwright_formats::{Message, msg};

use super::schemas::resolve;
use super::{MAX_TOOLS, Offer};

/// Of named schemas, for one operation and for all together. In some APIs each schema leads to every other.
const INPUT_BYTES: (usize, usize) = (400_000, 40_000_000);
const OUTPUT_BYTES: (usize, usize) = (200_000, 15_000_000);

#[derive(Debug, Clone, PartialEq)]
pub struct Api {
    document: Value,
    /// Where the document was fetched from, which a relative server address starts at.
    pub fetched_from: Option<String>,
}

impl Api {
    pub(super) fn new(document: Value) -> Result<Self, Message> {
        let version = scalar_text(document.get("openapi").unwrap_or(&document["swagger"]));
        if !["2", "3"].contains(&version.split('.').next().unwrap_or_default()) {
            return Err(msg!("import-openapi-version", version = version));
        }
        Ok(Self { document, fetched_from: None })
    }

    /// Without a subtitle, or a last word `API`.
    pub fn title(&self) -> &str {
        let title = self.document["info"]["title"].as_str().unwrap_or_default();
        title.split(" - ").next().unwrap_or(title).trim().trim_end_matches(" API")
    }

    /// `group` names the variables for its keys. `base_url` is the user's, and replaces the document's servers.
    pub fn tools(&self, group: &str, base_url: Option<&str>) -> Result<Offer, Message> {
        let mut offer = Offer::default();
        let mut found = Vec::new();
        for (path, item) in entries(&self.document["paths"]).filter(|(path, _)| !path.starts_with("x-")) {
            let Ok(item) = resolve(&self.document, item).map_err(|cause| offer.notes.push(cause)) else { continue };
            for (key, fields) in entries(item).filter(|(_, fields)| fields.is_object()) {
                match HTTP_METHODS.into_iter().find(|method| method.eq_ignore_ascii_case(key)) {
                    Some(method) => found.push((method, path, item, fields)),
                    None if fields.get("responses").is_some() && !key.starts_with("x-") => {
                        offer.notes.push(msg!("import-method-unsupported", method = key.to_uppercase(), path = path));
                    }
                    None => {}
                }
            }
        }
        if found.len() > MAX_TOOLS {
            return Err(msg!("import-too-many-tools", limit = MAX_TOOLS));
        }
        let share = |(each, all): (usize, usize)| each.min(all / found.len().max(1));
        let (input_budget, output_budget) = (share(INPUT_BYTES), share(OUTPUT_BYTES));
        for (method, path, item, fields) in found {
            let document = &self.document;
            let operation = Operation { document, group, method, path, item, fields, input_budget, output_budget };
            offer.tools.push(operation.tool(base_url, self.fetched_from.as_deref(), &mut offer.notes));
        }
        if entries(&self.document["webhooks"]).next().is_some() {
            offer.notes.push(msg!("import-webhooks"));
        }
        Ok(offer)
    }
}

fn entries(group: &Value) -> impl Iterator<Item = (&String, &Value)> {
    group.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
