//! An operation's responses, as the contract's output and errors.

use serde_json::{Map, Value, json};
use toolwright_formats::{Message, msg};
use toolwright_policy::Scope;

use super::body::Encoding;
use super::operation::Operation;
use super::{entries, items};
use crate::import::schemas::{Direction, Schemas, flattened, resolve};

/// Each status that has a name, with whether a retry can help.
const STATUSES: [(&str, &str, Option<&str>); 14] = [
    ("400", "BAD_REQUEST", Some("with_changes")),
    ("401", "UNAUTHORIZED", Some("never")),
    ("402", "PAYMENT_REQUIRED", Some("never")),
    ("403", "FORBIDDEN", Some("never")),
    ("404", "NOT_FOUND", Some("with_changes")),
    ("405", "METHOD_NOT_ALLOWED", Some("never")),
    ("409", "CONFLICT", Some("with_changes")),
    ("410", "GONE", Some("never")),
    ("422", "UNPROCESSABLE", Some("with_changes")),
    ("429", "TOO_MANY_REQUESTS", Some("same")),
    ("4xx", "REFUSED", None),
    ("500", "INTERNAL_ERROR", None),
    ("503", "UNAVAILABLE", None),
    ("5xx", "SERVER_ERROR", None),
];

impl<'a> Operation<'a> {
    /// Those whose status starts with one of `classes`.
    fn responses(&self, classes: &'static [char]) -> impl Iterator<Item = (String, &'a Value)> {
        let listed = entries(&self.fields["responses"]).filter(move |(status, _)| status.starts_with(classes));
        listed.map(|(status, response)| {
            (status.to_ascii_lowercase(), resolve(self.document, response).unwrap_or(response))
        })
    }

    /// The contract's `errors`, and the executor's. A 504 is left to count as a timeout.
    pub fn errors(&self) -> (Map<String, Value>, Map<String, Value>) {
        let (mut errors, mut statuses) = (Map::new(), Map::new());
        let is_status = |status: &str| status.len() == 3 && status.chars().all(|c| c.is_ascii_digit() || c == 'x');
        for (status, response) in self.responses(&['4', '5']).filter(|(status, _)| is_status(status) && status != "504")
        {
            let known = STATUSES.iter().find(|(known, ..)| *known == status);
            let code = known.map_or_else(|| format!("HTTP_{status}"), |(_, code, _)| (*code).to_owned());
            let message = response["description"].as_str().map(str::trim).filter(|text| !text.is_empty());
            let mut error = json!({"message": message.map_or_else(|| format!("HTTP {status}"), Scope::quoted)});
            known.and_then(|(.., retry)| *retry).into_iter().for_each(|retry| error["retry"] = retry.into());
            errors.insert(code.clone(), error);
            statuses.insert(status, code.into());
        }
        (errors, statuses)
    }

    /// It takes in every success, since a result that misses it fails the call.
    pub fn success_schema(&self, notes: &mut Vec<Message>) -> Option<Value> {
        let (mut described, mut may_be_empty) = (Vec::new(), false);
        for (status, response) in self.responses(&['2']) {
            let media = match self.is_swagger() {
                true => {
                    items(self.inherited("produces")).filter_map(Value::as_str).map(|kind| (kind, response)).collect()
                }
                false => Vec::from_iter(entries(&response["content"]).map(|(kind, media)| (kind.as_str(), media))),
            };
            let json = media.iter().find(|(kind, _)| Encoding::of(kind) == Encoding::Json);
            match (json.map_or(response, |(_, media)| media).get("schema"), media.first()) {
                (_, Some((kind, _))) if json.is_none() => {
                    let is_text = kind.starts_with("text/") || kind.contains("xml");
                    notes.extend((!is_text).then(|| msg!("import-result-is-file", kind = *kind)));
                    return None;
                }
                (Some(schema), _) => described.extend((!described.contains(&schema)).then_some(schema)),
                (None, _) if status == "204" || media.is_empty() => may_be_empty = true,
                (None, _) => return None,
            }
        }
        let mut schemas = Schemas::new(self.document, &described, Direction::Response, self.output_budget);
        let mut branches: Vec<Value> = described.iter().map(|schema| schemas.convert(schema)).collect();
        let schema = match &branches[..] {
            [] => return None,
            [only] if !may_be_empty => flattened(&schemas, only).unwrap_or_else(|| only.clone()),
            _ => {
                branches.extend(may_be_empty.then(|| json!({"type": "object", "maxProperties": 0})));
                json!({"anyOf": branches})
            }
        };
        let schema = schemas.with_defs(schema);
        notes.append(&mut schemas.notes);
        schema.as_object().is_some_and(|fields| !fields.is_empty()).then_some(schema)
    }
}
