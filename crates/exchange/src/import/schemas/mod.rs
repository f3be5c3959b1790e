//! The schemas of OpenAPI and Gemini as JSON Schema 2020-12 that stands alone.
//!
//! A named schema is written in place if it is small or used once, and otherwise under `$defs`.
//! Whatever a cycle is entered by is used twice, so every cycle ends there.

mod all_of;
mod keywords;
mod references;

use std::collections::HashMap;

pub use all_of::flattened;
use indexmap::IndexMap;
pub use references::resolve;
use serde_json::{Map, Value, json};
use toolwright_formats::mention::is_name_part;
use toolwright_formats::{Message, msg};

use super::names::{self, Taken};

const DEFS: &str = "#/$defs/";
/// Below this many levels, a named schema goes under `$defs`, which keeps the contract shallow enough to read.
const MAX_INLINE_DEPTH: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Request,
    Response,
}

pub struct Schemas<'a> {
    document: &'a Value,
    direction: Direction,
    /// The references that are followed, and whether each may be written in place.
    followed: HashMap<&'a str, bool>,
    /// By reference: its name under `$defs`, and its schema.
    defs: IndexMap<&'a str, (String, Value)>,
    def_names: Taken,
    pub keeps_defaults: bool,
    pub notes: Vec<Message>,
}

impl<'a> Schemas<'a> {
    /// For `roots`, which share one `$defs`. References are followed, nearest first, until they hold `budget` bytes.
    pub fn new(document: &'a Value, roots: &[&'a Value], direction: Direction, budget: usize) -> Self {
        let followed = references::survey(document, roots, budget);
        let (defs, def_names, notes) = Default::default();
        Self { document, direction, followed, defs, def_names, keeps_defaults: true, notes }
    }

    pub fn convert_alone(schema: &'a Value, direction: Direction, notes: &mut Vec<Message>) -> Value {
        let mut schemas = Self::new(schema, &[schema], direction, usize::MAX);
        let converted = schemas.convert(schema);
        let whole = schemas.with_defs(converted);
        notes.append(&mut schemas.notes);
        whole
    }

    pub fn convert(&mut self, schema: &'a Value) -> Value {
        let mut done = self.defs.len();
        let converted = self.at_depth(schema, 0);
        while let Some((&reference, _)) = self.defs.get_index(done) {
            let target = references::target(self.document, reference).expect("it is followed");
            self.defs[done].1 = self.at_depth(target, 0);
            done += 1;
        }
        converted
    }

    /// What a converted schema's `$ref` leads to.
    pub fn definition(&self, reference: &str) -> Option<&Value> {
        let name = reference.strip_prefix(DEFS)?;
        self.defs.values().find(|(own, _)| own == name).map(|(_, schema)| schema)
    }

    /// `schema` with the `$defs` that it needs.
    pub fn with_defs(&self, mut schema: Value) -> Value {
        let (mut needed, mut pending) = (Map::new(), references::inside(&schema));
        while let Some(reference) = pending.pop() {
            if let Some(definition) = self.definition(reference)
                && !needed.contains_key(&reference[DEFS.len()..])
            {
                needed.insert(reference[DEFS.len()..].to_owned(), definition.clone());
                pending.extend(references::inside(definition));
            }
        }
        if !needed.is_empty() {
            needed.sort_keys();
            schema["$defs"] = needed.into();
        }
        schema
    }

    fn at_depth(&mut self, schema: &'a Value, depth: usize) -> Value {
        let Some(fields) = schema.as_object() else {
            return if schema.is_boolean() { schema.clone() } else { json!({}) };
        };
        let mut own = keywords::converted(fields, self.direction, &mut |inner| self.at_depth(inner, depth + 1));
        own.retain(|keyword, _| self.keeps_defaults || keyword != "default");
        if let Some(reference) = schema["$ref"].as_str() {
            let target = self.referred(reference, depth);
            all_of::add_part(&mut own, target);
        }
        let own = all_of::merged(own);
        if schema["nullable"] == true || schema["x-nullable"] == true { keywords::or_null(own) } else { own }
    }

    fn referred(&mut self, reference: &'a str, depth: usize) -> Value {
        let target =
            references::target(self.document, reference).filter(|target| resolve(self.document, target).is_ok());
        match (target, self.followed.get(reference)) {
            (None, _) => self.any_value(msg!("import-reference-unread", reference = reference)),
            (_, None) if self.direction == Direction::Request => self.any_value(msg!("import-input-schema-cut")),
            (_, None) => self.any_value(msg!("import-output-schema-cut")),
            (Some(target), Some(true)) if depth < MAX_INLINE_DEPTH => self.at_depth(target, depth + 1),
            _ => {
                let (name, _) = self.defs.entry(reference).or_insert_with(|| {
                    let wanted = names::words_of(reference.rsplit('/').next().unwrap_or_default(), "_", is_name_part);
                    let wanted = names::or(wanted, "schema");
                    (self.def_names.claim(&wanted, '_', usize::MAX), Value::Null)
                });
                json!({"$ref": format!("{DEFS}{name}")})
            }
        }
    }

    fn any_value(&mut self, why: Message) -> Value {
        if !self.notes.contains(&why) {
            self.notes.push(why);
        }
        json!({})
    }
}
