//! A JSON Schema as the rows of a table.

use indexmap::IndexSet;
use serde_json::{Map, Value};
use toolwright_formats::contract::schema::{properties, required_names};
use toolwright_formats::json::scalar_text;

use super::markdown::{Page, code, json, text};
use crate::providers::merging::{Unfolder, has_union};
use crate::providers::typing::{settle_type, types};

type Keywords = Map<String, Value>;

/// Deeper fields, and more of them, are left to the schema that follows the table.
const MAX_DEPTH: usize = 4;
const MAX_ROWS: usize = 200;
const LIMITS: &str = "const enum format pattern minimum exclusiveMinimum maximum exclusiveMaximum multipleOf \
    minLength maxLength minItems maxItems uniqueItems";

pub fn write(page: &mut Page, schema: &Value) {
    let mut rows = Rows { page, root: schema, rows: Vec::new() };
    rows.add(schema, "", 0);
    let (choices, rows) = (rows.flat(schema).1, rows.rows);
    page.table(&["field", "type", "required", "default", "limits", "description"], rows);
    page.list(choices);
    page.folded("schema", schema);
}

struct Rows<'a> {
    page: &'a Page,
    root: &'a Value,
    rows: Vec<Vec<String>>,
}

impl Rows<'_> {
    fn add(&mut self, schema: &Value, at: &str, depth: usize) {
        if depth >= MAX_DEPTH || self.rows.len() >= MAX_ROWS {
            return;
        }
        if let Some(items) = self.forms(schema).iter().find_map(|form| form.get("items")) {
            self.add(items, &format!("{at}[]"), depth + usize::from(at.ends_with("[]")));
        }
        let object = self.flat(schema).0;
        for (name, field) in properties(&object).take(MAX_ROWS.saturating_sub(self.rows.len())) {
            let (path, forms) = (if at.is_empty() { name.clone() } else { format!("{at}.{name}") }, self.forms(field));
            let is_required = required_names(&object).any(|required| required == name);
            let first = |keyword: &str| forms.iter().find_map(|form| form.get(keyword));
            let description = first("description").and_then(Value::as_str).map(text);
            self.rows.push(vec![
                code(&path),
                text(&self.kind(field, 0)),
                self.page.word(if is_required { "yes" } else { "no" }),
                first("default").map(json).unwrap_or_default(),
                joined(forms.iter().map(limits), " / "),
                joined(description.into_iter().chain(self.flat(field).1), "<br>"),
            ]);
            self.add(field, &path, depth + 1);
        }
    }

    fn unfolded(&self, schema: &Value) -> Keywords {
        let mut keywords = Unfolder::new(self.root).unfold(schema).unwrap_or_default();
        settle_type(&mut keywords);
        keywords
    }

    /// The schema, then each branch of its union.
    fn forms(&self, schema: &Value) -> Vec<Keywords> {
        let own = self.unfolded(schema);
        let branches = own.get("anyOf").or(own.get("oneOf")).and_then(Value::as_array).into_iter().flatten();
        let branches = Vec::from_iter(branches.map(|branch| self.unfolded(branch)));
        [own].into_iter().chain(branches).collect()
    }

    /// One object with the fields of every branch, and the sentences on which go together.
    fn flat(&self, schema: &Value) -> (Value, Vec<String>) {
        let mut object = self.unfolded(schema);
        let told = Unfolder::new(self.root).flatten(&mut object);
        (object.into(), told.into_iter().map(|message| text(&self.page.say(message))).collect())
    }

    fn kind(&self, schema: &Value, depth: usize) -> String {
        let forms = self.forms(schema);
        // Lists of unions of lists would multiply.
        let reach = if forms.len() > 1 { 1 } else { MAX_DEPTH };
        let of_form = |form: &Keywords| {
            let items = form.get("items").filter(|items| items.is_object() && depth < reach);
            let named = |kind: &str| match items {
                Some(items) if kind == "array" => format!("array ({})", self.kind(items, depth + 1)),
                _ => kind.to_owned(),
            };
            let kinds = joined(types(form).into_iter().map(named), " / ");
            if kinds.is_empty() && !has_union(form) { "any".to_owned() } else { kinds }
        };
        let shown = if forms[0].contains_key("type") { &forms[..1] } else { &forms[..] };
        joined(shown.iter().map(of_form), " / ")
    }
}

fn limits(schema: &Keywords) -> String {
    let limit = |keyword: &str| {
        Some(match (keyword, schema.get(keyword)?) {
            ("const", only) => json(only),
            ("enum", _) if schema.contains_key("const") => return None,
            ("enum", Value::Array(options)) => Vec::from_iter(options.iter().map(json)).join(", "),
            (_, value) => format!("{keyword} {}", code(&scalar_text(value))),
        })
    };
    joined(LIMITS.split_whitespace().filter_map(limit), "; ")
}

/// Each once, and none that is empty.
fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.filter(|part| !part.is_empty()).collect::<IndexSet<_>>()).join(separator)
}
