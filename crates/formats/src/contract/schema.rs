//! A JSON Schema as the rows of a form.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::FieldPath;
use crate::yaml::to_yaml;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ValueKind {
    Text,
    Integer,
    Number,
    Boolean,
    Choice,
    Object,
    List,
    /// No type is stated.
    Any,
    /// A union, a reference or the like, which only source can show.
    Custom,
}

impl ValueKind {
    pub fn of(schema: &Value) -> Self {
        const COMPOSITES: [&str; 5] = ["$ref", "anyOf", "oneOf", "allOf", "const"];
        let has = |keyword: &str| schema.get(keyword).is_some();
        match schema.get("type").map(Value::as_str) {
            _ if !schema.is_object() && !schema.is_null() => Self::Custom,
            Some(None) => Self::Custom,
            _ if schema.get("enum").is_some_and(Value::is_array) => Self::Choice,
            Some(Some("string")) => Self::Text,
            Some(Some("integer")) => Self::Integer,
            Some(Some("number")) => Self::Number,
            Some(Some("boolean")) => Self::Boolean,
            Some(Some("object")) => Self::Object,
            Some(Some("array")) => Self::List,
            Some(Some(_)) => Self::Custom,
            None if COMPOSITES.into_iter().any(has) => Self::Custom,
            None if has("properties") => Self::Object,
            None => Self::Any,
        }
    }

    /// The keywords for its lower and upper bound.
    pub(super) fn bounds(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Text => Some(["minLength", "maxLength"]),
            Self::Integer | Self::Number => Some(["minimum", "maximum"]),
            Self::List => Some(["minItems", "maxItems"]),
            _ => None,
        }
    }

    /// The keywords that the form shows for this kind alone.
    pub(super) fn keywords(self) -> Vec<&'static str> {
        let own: &[&str] = match self {
            Self::Text => &["format", "pattern"],
            Self::Choice => &["enum"],
            Self::Object => &["properties", "required"],
            Self::List => &["items"],
            _ => &[],
        };
        own.iter().copied().chain(self.bounds().into_iter().flatten()).collect()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SchemaView {
    /// Where this schema stands in the contract.
    pub at: FieldPath,
    pub kind: ValueKind,
    pub description: String,
    pub format: Option<String>,
    pub pattern: Option<String>,
    pub choices: Vec<Value>,
    /// Of a number's value, a text's length or a list's size.
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub default: Option<Value>,
    /// An object's rows.
    pub fields: Vec<Parameter>,
    /// What a list holds.
    pub item: Option<Box<SchemaView>>,
    /// The keywords that the form has no control for. They stay as they are.
    pub hidden_keywords: Vec<String>,
    /// This schema as YAML, where `kind` is custom or a keyword is hidden.
    pub source: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Parameter {
    pub name: String,
    pub required: bool,
    pub schema: SchemaView,
}

pub fn required_names(schema: &Value) -> impl Iterator<Item = &str> {
    schema.get("required").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
}

pub fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema.get("properties").and_then(Value::as_object).into_iter().flatten()
}

pub const MAX_KEY_LENGTH: usize = 64;

/// Whether Anthropic's API and Claude Code take this as the name of a parameter.
pub fn is_accepted_key(name: &str) -> bool {
    (1..=MAX_KEY_LENGTH).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}

impl SchemaView {
    pub fn new(schema: &Value, at: FieldPath) -> Self {
        let kind = ValueKind::of(schema);
        let text = |keyword: &str| schema.get(keyword).and_then(Value::as_str).map(str::to_owned);
        let bound = |side: usize| schema.get(kind.bounds()?[side])?.as_f64();
        let shown = kind.keywords();
        let is_hidden = |keyword: &&String| {
            !shown.contains(&keyword.as_str()) && !["type", "description", "default"].contains(&keyword.as_str())
        };
        let hidden_keywords: Vec<String> =
            schema.as_object().into_iter().flat_map(Map::keys).filter(is_hidden).cloned().collect();
        let parameter = |(name, property): (&String, &Value)| Parameter {
            name: name.clone(),
            required: required_names(schema).any(|required| required == name),
            schema: Self::new(property, at.join("properties").join(name)),
        };
        Self {
            kind,
            description: text("description").unwrap_or_default(),
            format: text("format"),
            pattern: text("pattern"),
            choices: schema.get("enum").and_then(Value::as_array).cloned().unwrap_or_default(),
            minimum: bound(0),
            maximum: bound(1),
            default: schema.get("default").cloned(),
            fields: properties(schema).filter(|_| kind == ValueKind::Object).map(parameter).collect(),
            item: (kind == ValueKind::List).then(|| Box::new(Self::new(&schema["items"], at.join("items")))),
            source: (kind == ValueKind::Custom || !hidden_keywords.is_empty()).then(|| to_yaml(schema)),
            hidden_keywords,
            at,
        }
    }
}
