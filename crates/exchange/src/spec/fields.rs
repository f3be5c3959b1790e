//! A JSON Schema as the rows of a table.

use serde_json::Value;
use toolwright_formats::contract::schema::{properties, required_names};
use toolwright_formats::json::scalar_text;
use toolwright_policy::schema::{default_of, resolved};

use super::markdown::{Page, code, json, text};

/// Deeper fields, and more of them, are left to the schema that follows the table.
const MAX_DEPTH: usize = 4;
const MAX_ROWS: usize = 200;
const LIMITS: &str = "const enum format pattern minimum exclusiveMinimum maximum exclusiveMaximum multipleOf \
    minLength maxLength minItems maxItems uniqueItems";

pub fn write(page: &mut Page, schema: &Value) {
    let mut rows = Rows { page, root: schema, rows: Vec::new() };
    rows.add(schema, "", 0);
    let rows = rows.rows;
    page.table(&["field", "type", "required", "default", "limits", "description"], rows);
    page.folded("schema", schema);
}

struct Rows<'a> {
    page: &'a Page,
    root: &'a Value,
    rows: Vec<Vec<String>>,
}

impl Rows<'_> {
    fn add(&mut self, schema: &Value, at: &str, depth: usize) {
        let schema = resolved(self.root, schema);
        if depth >= MAX_DEPTH {
            return;
        }
        if let Some(items) = schema.get("items") {
            self.add(items, &format!("{at}[]"), depth + usize::from(at.ends_with("[]")));
        }
        for (name, field) in properties(schema).take(MAX_ROWS.saturating_sub(self.rows.len())) {
            let (path, shape) =
                (if at.is_empty() { name.clone() } else { format!("{at}.{name}") }, resolved(self.root, field));
            let is_required = required_names(schema).any(|required| required == name);
            let limit = |keyword: &str| {
                Some(match (keyword, shape.get(keyword)?) {
                    ("enum", Value::Array(options)) => Vec::from_iter(options.iter().map(json)).join(", "),
                    (_, value) => format!("{keyword} {}", code(&scalar_text(value))),
                })
            };
            self.rows.push(vec![
                code(&path),
                text(&self.kind(shape, 0)),
                self.page.word(if is_required { "yes" } else { "no" }),
                default_of(self.root, field).map(json).unwrap_or_default(),
                Vec::from_iter(LIMITS.split_whitespace().filter_map(limit)).join("; "),
                text(field["description"].as_str().or(shape["description"].as_str()).unwrap_or_default()),
            ]);
            self.add(field, &path, depth + 1);
        }
    }

    fn kind(&self, schema: &Value, depth: usize) -> String {
        let schema = resolved(self.root, schema);
        let either = |kinds: indexmap::IndexSet<String>| Vec::from_iter(kinds).join(" / ");
        match (&schema["type"], schema["anyOf"].as_array().or(schema["oneOf"].as_array())) {
            (Value::String(name), _) if name == "array" && depth < MAX_DEPTH && schema["items"].is_object() => {
                format!("array ({})", self.kind(&schema["items"], depth + 1))
            }
            (Value::String(name), _) => name.clone(),
            (Value::Array(names), _) => either(names.iter().map(scalar_text).collect()),
            (_, Some(branches)) if depth < 2 => {
                either(branches.iter().map(|branch| self.kind(branch, depth + 1)).collect())
            }
            _ if schema.get("properties").is_some() || schema.get("allOf").is_some() => "object".to_owned(),
            _ => "any".to_owned(),
        }
    }
}
