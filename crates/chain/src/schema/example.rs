//! Values from a schema alone: a first input to edit, and a result where no mock gives one.

use std::cell::Cell;

use serde_json::{Map, Value, json};
use toolwright_formats::contract::schema::{properties, required_names};
use toolwright_policy::schema::{default_of, resolved};

use super::is_among;

/// References and `minItems` can make a small schema describe a huge value.
const MAX_VALUES: usize = 10_000;

/// Defaults, and for what is required, first choices or blanks.
pub fn starter_input(schema: &Value) -> Value {
    Some(Maker::new(schema, Style::Blank).value(schema, "", &[])).filter(Value::is_object).unwrap_or_else(|| json!({}))
}

/// Every field that `schema` names, with a plausible value.
pub fn made_up(schema: &Value, today: &str) -> Value {
    Maker::new(schema, Style::Plausible { today }).value(schema, "", &[])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style<'a> {
    Blank,
    Plausible { today: &'a str },
}

struct Maker<'a> {
    root: &'a Value,
    style: Style<'a>,
    made: Cell<usize>,
}

impl<'a> Maker<'a> {
    fn new(root: &'a Value, style: Style<'a>) -> Self {
        Self { root, style, made: Cell::new(0) }
    }

    fn value(&self, schema: &'a Value, name: &str, outer: &[&'a Value]) -> Value {
        let default = default_of(self.root, schema).filter(|default| !default.is_null());
        let schema = resolved(self.root, schema);
        let example = schema["examples"].get(0).filter(|_| self.style != Style::Blank);
        if let Some(given) = default.or(schema.get("const")).or(example).or(schema["enum"].get(0)) {
            return given.clone();
        }
        self.made.set(self.made.get() + 1);
        if self.is_dead_end(schema, outer) {
            return Value::Null;
        }
        let outer = [outer, &[schema]].concat();
        let mut forms = ["anyOf", "oneOf"].into_iter().filter_map(|keyword| schema[keyword].as_array()).flatten();
        let form = forms.find(|form| form["type"] != "null").or(schema["allOf"].get(0));
        match (type_of(schema), form) {
            (Some("object"), _) => self.object(schema, &outer),
            (Some("array"), _) => self.list(schema, name, &outer),
            (Some("integer" | "number"), _) => self.number(schema),
            (Some("boolean"), _) => (self.style != Style::Blank).into(),
            (Some("null"), _) => Value::Null,
            (None, Some(form)) => self.value(form, name, &outer),
            (None, None) if name.is_empty() => json!({}),
            _ => self.text(schema, name).into(),
        }
    }

    fn is_dead_end(&self, schema: &Value, outer: &[&Value]) -> bool {
        is_among(resolved(self.root, schema), outer) || self.made.get() > MAX_VALUES
    }

    fn object(&self, schema: &'a Value, outer: &[&'a Value]) -> Value {
        let mut fields = Map::new();
        for (name, property) in properties(schema) {
            let is_wanted = match self.style {
                Style::Blank => default_of(self.root, property).is_some_and(|default| !default.is_null()),
                Style::Plausible { .. } => !self.is_dead_end(property, outer),
            };
            if is_wanted || required_names(schema).any(|required| required == name) {
                fields.insert(name.clone(), self.value(property, name, outer));
            }
        }
        for name in required_names(schema) {
            fields.entry(name).or_insert_with(|| self.text(&Value::Null, name).into());
        }
        fields.into()
    }

    fn list(&self, schema: &'a Value, name: &str, outer: &[&'a Value]) -> Value {
        let usual = u64::from(self.style != Style::Blank).min(schema["maxItems"].as_u64().unwrap_or(1));
        let length = schema["minItems"].as_u64().unwrap_or(0).max(usual).min(MAX_VALUES as u64);
        let item = &schema["items"];
        (0..length).take_while(|_| !self.is_dead_end(item, outer)).map(|_| self.value(item, name, outer)).collect()
    }

    /// The allowed number that is nearest to 0 for a blank, and to 1 otherwise.
    fn number(&self, schema: &Value) -> Value {
        let bound = |keyword: &str| schema[keyword].as_f64();
        let low = bound("minimum").or(bound("exclusiveMinimum").map(|above| above.floor() + 1.0));
        let high = bound("maximum").or(bound("exclusiveMaximum").map(|below| below.ceil() - 1.0));
        let usual: f64 = if self.style == Style::Blank { 0.0 } else { 1.0 };
        let number = usual.max(low.unwrap_or(f64::MIN)).min(high.unwrap_or(f64::MAX));
        if number.fract() == 0.0 { json!(number as i64) } else { json!(number) }
    }

    fn text(&self, schema: &Value, name: &str) -> String {
        let Style::Plausible { today } = self.style else { return String::new() };
        match schema["format"].as_str() {
            Some("date") => today.to_owned(),
            Some("date-time") => format!("{today}T12:00:00Z"),
            Some("time") => "12:00:00Z".to_owned(),
            Some("email") => "name@example.com".to_owned(),
            Some("uri") => "https://example.com/".to_owned(),
            Some("uuid") => "00000000-0000-4000-8000-000000000000".to_owned(),
            _ => format!("example {name}").trim_end().to_owned(),
        }
    }
}

/// Of several types, the first that is not null.
fn type_of(schema: &Value) -> Option<&str> {
    let stated = match &schema["type"] {
        Value::Array(types) => types.iter().filter_map(Value::as_str).find(|name| *name != "null"),
        single => single.as_str(),
    };
    stated.or(schema.get("properties").map(|_| "object")).or(schema.get("items").map(|_| "array"))
}
