//! An operation's parameters, the same for every version.

use serde_json::Value;
use toolwright_formats::contract::ValueStyle;
use toolwright_formats::{Message, msg};

use super::operation::Operation;
use super::{entries, items};
use crate::import::schemas::resolve;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Path,
    Query,
    Header,
    Cookie,
    /// A field of a form or of a JSON object.
    BodyField,
    Body,
}

impl Place {
    /// Its group in an executor, and what tells a name from the same one elsewhere.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Path => ("url", "path"),
            Self::Query => ("query", "query"),
            Self::Header => ("headers", "header"),
            Self::Cookie => ("cookies", "cookie"),
            Self::BodyField | Self::Body => ("body", "body"),
        }
    }
}

pub struct Parameter<'a> {
    pub name: &'a str,
    pub place: Place,
    pub fields: &'a Value,
    /// In 2.0 its keywords stand among `fields`.
    pub schema: &'a Value,
}

impl<'a> Operation<'a> {
    /// The path's and its own, which win.
    pub fn parameters(&self, notes: &mut Vec<Message>) -> Vec<Parameter<'a>> {
        let mut found: Vec<Parameter> = Vec::new();
        for fields in items(&self.item["parameters"]).chain(items(&self.fields["parameters"])) {
            let Ok(fields) = resolve(self.document, fields).map_err(|cause| notes.push(cause)) else { continue };
            let place = match fields["in"].as_str().map(str::to_ascii_lowercase).as_deref() {
                Some("path") => Some(Place::Path),
                Some("query") => Some(Place::Query),
                Some("header") => Some(Place::Header),
                Some("cookie") => Some(Place::Cookie),
                Some("formdata") => Some(Place::BodyField),
                Some("body") => Some(Place::Body),
                _ => None,
            };
            let (Some(name), Some(place)) = (fields["name"].as_str(), place) else {
                notes.push(msg!("import-parameter-unplaced", name = fields["name"].to_string()));
                continue;
            };
            let in_content = entries(&fields["content"]).find_map(|(_, media)| media.get("schema"));
            let schema = fields.get("schema").or(in_content).unwrap_or(fields);
            let is_same = |other: &Parameter| match place {
                Place::Header => other.name.eq_ignore_ascii_case(name),
                _ => other.name == name,
            };
            found.retain(|other| other.place != place || !is_same(other));
            found.push(Parameter { name, place, fields, schema });
        }
        found
    }
}

/// Documents made from a server's routes keep its `:id` or `{id+}`.
pub fn with_braces(path: &str, parameters: &[Parameter]) -> String {
    let is_declared = |name: &&str| parameters.iter().any(|one| one.place == Place::Path && one.name == *name);
    let segment = |text: &str| {
        let name = text.strip_prefix(':').or_else(|| text.strip_prefix('{')?.strip_suffix("+}"));
        name.filter(is_declared).map_or_else(|| text.to_owned(), |name| format!("{{{name}}}"))
    };
    path.split('/').map(segment).collect::<Vec<_>>().join("/")
}

/// A schema's type, leaving null aside. Of a union, that of its first list or object.
pub fn shape(schema: &Value) -> &str {
    let listed = items(&schema["type"]).filter_map(Value::as_str).find(|kind| *kind != "null");
    let mut branches = items(&schema["anyOf"]).chain(items(&schema["oneOf"])).map(shape);
    let implied = schema.get("properties").map(|_| "object").or_else(|| schema.get("items").map(|_| "array"));
    let of_branch = || branches.find(|kind| ["array", "object"].contains(kind));
    schema["type"].as_str().or(listed).or(implied).or_else(of_branch).unwrap_or_default()
}

/// `fields` are those of a parameter, or of a form field's `encoding`.
pub fn style(fields: &Value, shape: &str, place: Place) -> Option<ValueStyle> {
    if entries(&fields["content"]).any(|(kind, _)| kind.contains("json")) {
        return Some(ValueStyle::Json);
    }
    if shape != "array" && shape != "object" {
        return None;
    }
    // Only 2.0 gives a parameter a `type` of its own.
    let of_swagger = fields.get("type").map(|_| fields["collectionFormat"].as_str().unwrap_or("csv"));
    let usual = if matches!(place, Place::Header | Place::Path) { "simple" } else { "form" };
    let style = of_swagger.or(fields["style"].as_str()).unwrap_or(usual);
    let explodes = fields["explode"].as_bool().unwrap_or(["form", "multi"].contains(&style));
    match style {
        "deepObject" => Some(ValueStyle::Brackets),
        "simple" if explodes && shape == "object" => Some(ValueStyle::Pairs),
        "simple" => Some(ValueStyle::Comma),
        _ if explodes => (shape == "object").then_some(ValueStyle::Spread),
        "spaceDelimited" | "ssv" => Some(ValueStyle::Space),
        "pipeDelimited" | "pipes" => Some(ValueStyle::Pipe),
        "tsv" => Some(ValueStyle::Tab),
        _ => Some(ValueStyle::Comma),
    }
}

/// The filter that spells a path parameter, if plain printing would not.
pub fn path_filter(fields: &Value, shape: &str, wire: &str) -> String {
    let explodes = fields["explode"] == true;
    match (fields["style"].as_str(), style(fields, shape, Place::Path)) {
        // The name stood between braces in the path, so it holds none.
        (Some("matrix"), _) => format!(" | in_path(\"matrix\", {explodes}, {})", Value::from(wire)),
        (Some("label"), _) => format!(" | in_path(\"label\", {explodes})"),
        (_, Some(ValueStyle::Pairs)) => " | in_path(\"simple\", true)".to_owned(),
        (_, Some(ValueStyle::Comma)) => " | in_path".to_owned(),
        (_, Some(ValueStyle::Space)) => " | join(\" \")".to_owned(),
        (_, Some(ValueStyle::Pipe)) => " | join(\"|\")".to_owned(),
        (_, Some(ValueStyle::Tab)) => " | join(\"\\t\")".to_owned(),
        _ => String::new(),
    }
}
