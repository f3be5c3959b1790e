//! What a change to a parameter row means for the contract.

use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::schema::{ValueKind, properties, required_names};
use super::{infer_schema, parse_pasted_json};
use crate::mention::{replace_word, rewrite_strings};
use crate::{Edit, FieldPath, Key, Message, field, msg, yaml};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    Minimum,
    Maximum,
}

/// A change to the schema at some `SchemaView.at`. The first five are made to an object.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum SchemaChange {
    /// Adds a text row. A name that is taken gets a number.
    AddField {
        name: String,
    },
    /// Conditions, templates and samples follow a top-level input's new name.
    RenameField {
        from: String,
        to: String,
    },
    /// An HTTP backend no longer sends a top-level input that is removed.
    RemoveField {
        name: String,
    },
    MoveField {
        from: usize,
        to: usize,
    },
    SetRequired {
        name: String,
        required: bool,
    },
    SetKind {
        kind: ValueKind,
    },
    SetBound {
        bound: Bound,
        value: Option<f64>,
    },
    /// Adds the fields of a pasted JSON example. Rows that exist are kept.
    Infer {
        example: String,
    },
    /// Replaces the schema with YAML or JSON text.
    SetSource {
        source: String,
    },
}

impl SchemaChange {
    /// The edits that make this change to the schema `at` in `contract`.
    pub fn edits(&self, contract: &Value, at: &FieldPath) -> Result<Vec<Edit>, Message> {
        let schema = at.find(contract).unwrap_or(&Value::Null);
        let row = |name: &str| at.join("properties").join(name);
        let required = || required_names(schema).map(str::to_owned);
        let set = |at: FieldPath, value: Value| Edit::Set { at, value };
        Ok(match self {
            Self::AddField { name } => {
                let numbered = (2..).map(|number| format!("{name}_{number}"));
                let name = std::iter::once(name.clone())
                    .chain(numbered)
                    .find(|name| row(name).find(contract).is_none())
                    .expect("endless names");
                let typed = schema.get("type").is_none().then(|| set(at.join("type"), json!("object")));
                typed.into_iter().chain([set(row(&name), json!({"type": "string"}))]).collect()
            }
            Self::RenameField { from, to } => {
                let names = required().map(|name| if name == *from { to.clone() } else { name });
                let mut edits = if *at == field!["input"] { follow_rename(contract, from, to) } else { Vec::new() };
                edits.extend([Edit::Rename { at: row(from), to: to.clone() }, set_required(at, names.collect())]);
                edits
            }
            Self::RemoveField { name } => {
                let sent = if *at == field!["input"] { sent_as(contract, name) } else { Vec::new() };
                let removed = sent.into_iter().chain([row(name)]).map(|at| Edit::Remove { at });
                removed.chain([set_required(at, required().filter(|other| other != name).collect())]).collect()
            }
            Self::MoveField { from, to } => vec![Edit::Move { at: at.join("properties"), from: *from, to: *to }],
            Self::SetRequired { name, required: wanted } => {
                let others = required().filter(|other| other != name);
                vec![set_required(at, others.chain(wanted.then(|| name.clone())).collect())]
            }
            Self::SetKind { kind } => set_kind(schema, at, *kind),
            Self::SetBound { bound, value } => {
                let keywords =
                    ValueKind::of(schema).bounds().ok_or_else(|| msg!("edit-no-such-field", field = at.to_string()))?;
                let at = at.join(keywords[*bound as usize]);
                match *value {
                    Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e15 => vec![set(at, json!(whole as i64))],
                    Some(number) => vec![set(at, json!(number))],
                    None => vec![Edit::Remove { at }],
                }
            }
            Self::Infer { example } => infer(schema, at, example)?,
            Self::SetSource { source } => vec![set(at.clone(), yaml::parse(source)?)],
        })
    }
}

/// The fields of `run.http` that pass the input `name` on as it is, and their styles.
pub fn sent_as(contract: &Value, name: &str) -> Vec<FieldPath> {
    let spellings = [format!("input.{name}"), format!("input[{}]", json!(name))];
    let is_it = |value: &Value| {
        let source = value.as_str().and_then(|text| text.strip_prefix("{{")?.strip_suffix("}}"));
        source.is_some_and(|source| spellings.iter().any(|spelling| spelling == source.trim()))
    };
    let (http, at) = (&contract["run"]["http"], field!["run", "http"]);
    let mut fields = Vec::from_iter(is_it(&http["body"]).then(|| at.join("body")));
    for group in ["query", "headers", "cookies", "body"] {
        for (wire, _) in http[group].as_object().into_iter().flatten().filter(|(_, value)| is_it(value)) {
            fields.push(at.join(group).join(wire));
            fields.extend(http["styles"][group].get(wire).map(|_| at.join("styles").join(group).join(wire)));
        }
    }
    fields
}

fn set_required(at: &FieldPath, names: Vec<String>) -> Edit {
    let at = at.join("required");
    if names.is_empty() { Edit::Remove { at } } else { Edit::Set { at, value: json!(names) } }
}

fn set_kind(schema: &Value, at: &FieldPath, kind: ValueKind) -> Vec<Edit> {
    let old = ValueKind::of(schema);
    let mut new = match kind {
        _ if kind == old => return Vec::new(),
        ValueKind::Custom => return Vec::new(),
        ValueKind::Text => json!({"type": "string"}),
        ValueKind::Integer => json!({"type": "integer"}),
        ValueKind::Number => json!({"type": "number"}),
        ValueKind::Boolean => json!({"type": "boolean"}),
        ValueKind::Choice => json!({"type": "string", "enum": []}),
        ValueKind::Object => json!({"type": "object", "properties": {}}),
        ValueKind::List => json!({"type": "array", "items": {"type": "string"}}),
        ValueKind::Any => json!({}),
    };
    let (old_keywords, new_keywords) = (old.keywords(), kind.keywords());
    let keeps_default =
        matches!((old, kind), (ValueKind::Integer, ValueKind::Number) | (ValueKind::Choice, ValueKind::Text));
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        let survives = match keyword.as_str() {
            "description" => true,
            "type" => false,
            "default" => keeps_default,
            other => old != ValueKind::Custom && (new_keywords.contains(&other) || !old_keywords.contains(&other)),
        };
        if survives {
            new[keyword] = value.clone();
        }
    }
    vec![Edit::Set { at: at.clone(), value: new }]
}

fn infer(schema: &Value, at: &FieldPath, example: &str) -> Result<Vec<Edit>, Message> {
    let example = parse_pasted_json(example)?;
    if *at == field!["input"] && !example.is_object() {
        return Err(msg!("example-not-object"));
    }
    let inferred = infer_schema(&example);
    if ValueKind::of(schema) != ValueKind::Object || !example.is_object() {
        return Ok(vec![Edit::Set { at: at.clone(), value: inferred }]);
    }
    let is_new = |name: &str| schema["properties"].get(name).is_none();
    let required = required_names(schema)
        .chain(required_names(&inferred).filter(|name| is_new(name)))
        .map(str::to_owned)
        .collect();
    let added = properties(&inferred).filter(|(name, _)| is_new(name));
    let added = added.map(|(name, value)| Edit::Set { at: at.join("properties").join(name), value: value.clone() });
    Ok(std::iter::once(set_required(at, required)).chain(added).collect())
}

/// Edits that point everything that names the input `from` at `to`.
fn follow_rename(contract: &Value, from: &str, to: &str) -> Vec<Edit> {
    let is_identifier =
        !to.starts_with(|c: char| c.is_ascii_digit()) && to.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let indexed = |name: &str| format!("input[{}]", json!(name));
    let access = if is_identifier { format!("input.{to}") } else { indexed(to) };
    let mut edits = rewrite_strings(contract, &|at, text| match at.0.first() {
        Some(Key::Name(section)) if section == "input" => text.to_owned(),
        _ if *at == field!["behavior", "idempotency_key"] && text == from => to.to_owned(),
        _ => replace_word(text, &format!("input.{from}"), &access, |c| c.is_alphanumeric() || c == '_')
            .replace(&indexed(from), &access),
    });
    for (list, key) in [("policies", "set"), ("samples", "input")] {
        let groups = (0..contract[list].as_array().map_or(0, Vec::len)).map(|index| field![list, index, key]);
        let renamable =
            groups.filter(|group| group.join(from).find(contract).is_some() && group.join(to).find(contract).is_none());
        edits.extend(renamable.map(|group| Edit::Rename { at: group.join(from), to: to.to_owned() }));
    }
    edits
}
