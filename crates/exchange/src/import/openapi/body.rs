//! Which of an operation's bodies is sent, and as what.

use serde_json::Value;
use toolwright_formats::{Message, msg};

use super::operation::Operation;
use super::parameters::{Parameter, Place};
use super::{entries, items};
use crate::import::schemas::resolve;

/// The best to send comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Json,
    Form,
    Multipart,
    Text,
}

impl Encoding {
    pub fn of(media_type: &str) -> Self {
        match media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase().as_str() {
            kind if kind.ends_with("json") || kind == "*/*" => Self::Json,
            "application/x-www-form-urlencoded" => Self::Form,
            "multipart/form-data" => Self::Multipart,
            _ => Self::Text,
        }
    }
}

pub struct Body<'a> {
    pub media_type: String,
    pub encoding: Encoding,
    /// `None` for a form of 2.0, whose fields are parameters.
    pub schema: Option<&'a Value>,
    /// It says whether the body is required, and describes it.
    pub fields: &'a Value,
    /// How each field of a form is spelt.
    pub field_styles: &'a Value,
}

impl<'a> Body<'a> {
    fn new(media_type: &str, schema: Option<&'a Value>, fields: &'a Value, field_styles: &'a Value) -> Self {
        let encoding = Encoding::of(media_type);
        let media_type = match encoding {
            Encoding::Json if media_type.contains('*') => "application/json".to_owned(),
            Encoding::Multipart => "multipart/form-data".to_owned(),
            _ if media_type.contains('*') => "application/octet-stream".to_owned(),
            // No media type has braces, and a template needs them.
            _ => media_type.replace(['{', '}'], ""),
        };
        Self { media_type, encoding, schema, fields, field_styles }
    }
}

impl<'a> Operation<'a> {
    pub fn body(&self, parameters: &[Parameter<'a>], notes: &mut Vec<Message>) -> Option<Body<'a>> {
        let consumed = || items(self.inherited("consumes")).filter_map(Value::as_str);
        let mut wholes = parameters.iter().filter(|parameter| parameter.place == Place::Body);
        if let Some(whole) = wholes.next() {
            notes.extend(wholes.map(|other| msg!("import-parameter-unplaced", name = other.name)));
            let media_type = consumed().min_by_key(|kind| Encoding::of(kind)).unwrap_or("application/json");
            return Some(Body::new(media_type, Some(whole.schema), whole.fields, &Value::Null));
        }
        let form: Vec<_> = parameters.iter().filter(|parameter| parameter.place == Place::BodyField).collect();
        if !form.is_empty() {
            let takes = |encoding| consumed().any(|kind| Encoding::of(kind) == encoding);
            let is_multipart = form.iter().any(|field| field.fields["type"] == "file")
                || (takes(Encoding::Multipart) && !takes(Encoding::Form));
            let media_type = if is_multipart { "multipart/form-data" } else { "application/x-www-form-urlencoded" };
            return Some(Body::new(media_type, None, &Value::Null, &Value::Null));
        }
        let fields = resolve(self.document, self.fields.get("requestBody")?).map_err(|cause| notes.push(cause)).ok()?;
        let (media_type, media) = entries(&fields["content"]).min_by_key(|(kind, _)| Encoding::of(kind))?;
        Some(Body::new(media_type, Some(&media["schema"]), fields, &media["encoding"]))
    }
}
