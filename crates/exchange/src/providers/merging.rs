//! Makes one schema of several: of a reference and its neighbours, of `allOf`, and of a union of objects.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use toolwright_formats::{Message, msg};

use super::references::{self, DEFINITIONS, Keywords};
use super::typing::{common_types, types};

/// References that each name the next twice would otherwise fill the memory.
const MAX_EXPANSIONS: usize = 1000;
pub const MAX_NESTED_REFERENCES: usize = 24;
const UNIONS: [&str; 2] = ["anyOf", "oneOf"];
const CONDITION: [&str; 3] = ["if", "then", "else"];
/// Two of these with different values cannot be spelt as one.
const UNMERGEABLE: &str = "anyOf oneOf not pattern multipleOf contains prefixItems propertyNames patternProperties \
    dependentRequired dependentSchemas dependencies";

pub struct Unfolder<'a> {
    root: &'a Value,
    /// The references on the way to the schema at hand.
    pub entered: Vec<String>,
    /// How many references deep it goes.
    pub reach: usize,
    /// A reference was left because it lay too deep.
    pub fell_short: bool,
    expansions: usize,
    recursive: HashMap<String, bool>,
}

impl<'a> Unfolder<'a> {
    pub fn new(root: &'a Value) -> Self {
        Self {
            root,
            entered: Vec::new(),
            reach: MAX_NESTED_REFERENCES,
            fell_short: false,
            expansions: 0,
            recursive: HashMap::new(),
        }
    }

    /// `schema` with no `$ref` at its top, and under `allOf` only what cannot be merged.
    /// `None` where a reference goes round, too far, or nowhere.
    pub fn unfold(&mut self, schema: &Value) -> Option<Keywords> {
        let mut keywords = schema.as_object().cloned().unwrap_or_default();
        let parts = keywords.shift_remove("allOf");
        if let Some(Value::String(reference)) = keywords.shift_remove("$ref") {
            let mut target = self.enter(reference).and_then(|target| self.unfold(target))?;
            target.retain(|keyword, _| !DEFINITIONS.contains(&keyword.as_str()));
            merge(&mut keywords, target);
        }
        for part in parts.iter().filter_map(Value::as_array).flatten() {
            merge(&mut keywords, self.unfold(part)?);
        }
        Some(keywords)
    }

    fn enter(&mut self, reference: String) -> Option<&'a Value> {
        let root = self.root;
        let goes_round = self.entered.contains(&reference)
            && *self.recursive.entry(reference.clone()).or_insert_with(|| references::is_recursive(root, &reference));
        let is_too_deep = self.entered.len() >= self.reach;
        self.fell_short |= is_too_deep && !goes_round;
        if goes_round || is_too_deep || self.expansions >= MAX_EXPANSIONS {
            return None;
        }
        self.expansions += 1;
        let target = references::target(root, &reference);
        self.entered.push(reference);
        target
    }

    /// Gives `object` the properties of every branch of its unions. The sentences tell the model which go together.
    pub fn flatten(&mut self, object: &mut Keywords) -> Vec<Message> {
        let mut told = Vec::new();
        for (keyword, listed) in take_unions(object) {
            let depth = self.entered.len();
            let mut branches = Vec::new();
            for branch in &listed {
                let mut branch = self.unfold(branch).unwrap_or_default();
                told.extend(self.flatten(&mut branch));
                branches.push(Value::Object(branch));
                self.entered.truncate(depth);
            }
            let others: Vec<Value>;
            (branches, others) = branches.into_iter().partition(may_be_object);
            if !others.is_empty() && !object.contains_key("type") {
                let kinds = others.iter().filter_map(Value::as_object).flat_map(types);
                let kinds: IndexSet<&str> = ["object"].into_iter().chain(kinds).collect();
                object.insert("type".into(), kinds.into_iter().collect());
            }
            told.extend(which_go_together(object, &branches, keyword));
            let either = union(object, &branches);
            merge(object, either);
        }
        told
    }
}

pub fn has_union(keywords: &Keywords) -> bool {
    keywords.contains_key("anyOf") || keywords.contains_key("oneOf")
}

/// The parts of an unfolded schema that could not be merged.
pub fn unmerged(schema: &Keywords) -> impl Iterator<Item = &Keywords> {
    schema.get("allOf").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object)
}

fn set_aside(schema: &mut Keywords, parts: impl IntoIterator<Item = Value>) {
    for part in parts {
        if let Value::Array(known) = schema.entry("allOf").or_insert_with(|| json!([])) {
            known.push(part);
        }
    }
}

fn take_unions(schema: &mut Keywords) -> Vec<(&'static str, Vec<Value>)> {
    let mut parts = Vec::from_iter(unmerged(schema).cloned());
    schema.shift_remove("allOf");
    let mut unions = Vec::new();
    for part in [&mut *schema].into_iter().chain(&mut parts) {
        for keyword in UNIONS {
            if let Some(Value::Array(branches)) = part.shift_remove(keyword) {
                unions.push((keyword, branches));
            }
        }
    }
    set_aside(schema, parts.into_iter().filter(|part| !part.is_empty()).map(Value::Object));
    unions
}

fn may_be_object(schema: &Value) -> bool {
    let kinds = schema.as_object().map(types).unwrap_or_default();
    kinds.is_empty() || kinds.contains(&"object")
}

/// Makes `own` require what `other` does too. What has no joint spelling goes under `allOf`.
pub fn merge(own: &mut Keywords, mut other: Keywords) {
    if own.contains_key("if") && other.contains_key("if") {
        let condition: Keywords = CONDITION.iter().filter_map(|keyword| other.shift_remove_entry(*keyword)).collect();
        set_aside(own, [condition.into()]);
    }
    if let Some(kinds) = common_types(own, &other) {
        own.insert("type".into(), kinds);
    }
    for (keyword, value) in other {
        let Some(mine) = own.get_mut(&keyword) else {
            own.insert(keyword, value);
            continue;
        };
        let (is_lower, is_upper) = (keyword.to_lowercase().contains("min"), keyword.to_lowercase().contains("max"));
        match (keyword.as_str(), mine, value) {
            ("properties", Value::Object(mine), Value::Object(theirs)) => {
                for (name, schema) in theirs {
                    let both = mine.get(&name).filter(|own| **own != schema).map(|own| json!({"allOf": [own, schema]}));
                    mine.insert(name, both.unwrap_or(schema));
                }
            }
            ("required", Value::Array(mine), Value::Array(theirs)) => {
                let more = Vec::from_iter(theirs.into_iter().filter(|name| !mine.contains(name)));
                mine.extend(more);
            }
            ("allOf", Value::Array(mine), Value::Array(theirs)) => mine.extend(theirs),
            ("items", mine @ Value::Object(_), theirs @ Value::Object(_)) if *mine != theirs => {
                *mine = json!({"allOf": [mine.take(), theirs]});
            }
            (name, mine, theirs) if *mine != theirs && UNMERGEABLE.split_whitespace().any(|one| one == name) => {
                set_aside(own, [json!({name: theirs})]);
            }
            ("enum", Value::Array(mine), Value::Array(theirs)) => mine.retain(|option| theirs.contains(option)),
            (_, Value::Number(mine), Value::Number(theirs))
                if (is_lower && theirs.as_f64() > mine.as_f64()) || (is_upper && theirs.as_f64() < mine.as_f64()) =>
            {
                *mine = theirs;
            }
            _ => {}
        }
    }
}

fn required(schema: &Value) -> &[Value] {
    schema["required"].as_array().map_or(&[], Vec::as_slice)
}

/// The object that takes what any of `branches` of `parent` takes.
fn union(parent: &Keywords, branches: &[Value]) -> Keywords {
    let mut variants: IndexMap<&String, Vec<&Value>> = IndexMap::new();
    for (name, schema) in branches.iter().filter_map(|branch| branch["properties"].as_object()).flatten() {
        let known = variants.entry(name).or_default();
        if !known.contains(&schema) {
            known.push(schema);
        }
    }
    // A branch that is silent on one of the parent's fields takes all that the parent does.
    variants.retain(|name, _| {
        let declared = parent.get("properties").and_then(|fields| fields[*name].as_object());
        let has_shape = declared.is_some_and(|field| field.keys().any(|key| key != "description" && key != "title"));
        !has_shape || branches.iter().all(|branch| branch["properties"].get(name).is_some())
    });
    let either = |(name, schemas): (&String, Vec<&Value>)| {
        (name.clone(), if let [only] = schemas[..] { only.clone() } else { json!({"anyOf": schemas}) })
    };
    let mut object = Keywords::from_iter([("properties".to_owned(), variants.into_iter().map(either).collect())]);
    let is_shared = |name: &&Value| branches.iter().all(|branch| required(branch).contains(name));
    let shared: Vec<Value> = branches.iter().take(1).flat_map(required).filter(is_shared).cloned().collect();
    if !shared.is_empty() {
        object.insert("required".into(), shared.into());
    }
    object
}

/// Nothing, if a branch requires nothing or all require the same.
fn which_go_together(parent: &Keywords, branches: &[Value], keyword: &str) -> Option<Message> {
    let always = parent.get("required").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
    let set = |branch: &Value| {
        let with_value = |name: &str| {
            let schema = &branch["properties"][name];
            let only = schema["enum"].as_array().filter(|options| options.len() == 1).and_then(|only| only.first());
            schema.get("const").or(only).map(|value| format!("{name}={value}"))
        };
        let own = required(branch).iter().filter_map(Value::as_str);
        let own = own.map(|name| with_value(name).unwrap_or_else(|| name.to_owned()));
        let names: IndexSet<String> = always.clone().filter_map(with_value).chain(own).collect();
        Vec::from_iter(names).join(" + ")
    };
    let sets: IndexSet<String> = branches.iter().map(set).collect();
    let says_something = sets.len() > 1 && !sets.contains("");
    says_something.then(|| msg!("carry-sets", union = keyword, sets = Vec::from_iter(sets).join("; ")))
}
