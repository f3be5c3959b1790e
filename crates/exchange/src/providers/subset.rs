//! Rewrites a schema in the part of JSON Schema that a provider knows.

use indexmap::IndexSet;
use serde_json::{Value, json};
use toolwright_formats::msg;

use super::conditions::declare_named_fields;
use super::log::Log;
use super::merging::{MAX_NESTED_REFERENCES, Unfolder, has_union, merge, unmerged};
use super::references::{self, Keywords, name_in_defs};
use super::typing::{by_type, settle_type, types};
use crate::adaptation::Effect;

/// They say nothing to a model, or are dealt with here.
const SILENT: [&str; 7] = ["$schema", "$id", "$anchor", "$comment", "$defs", "definitions", "nullable"];
/// Where one of these is refused, the description says it instead.
const CARRIED: &str = "default examples format enum pattern minimum maximum exclusiveMinimum exclusiveMaximum \
    multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties contains minContains \
    maxContains prefixItems propertyNames patternProperties additionalProperties dependentRequired dependentSchemas \
    dependencies allOf not if then else contentEncoding contentMediaType";
const ANNOTATIONS: [&str; 4] = ["title", "description", "default", "examples"];
const MAX_NESTED_SCHEMAS: usize = 48;
const MAX_GROWTH: usize = 3;
/// In bytes of JSON.
const ALWAYS_SMALL_ENOUGH: usize = 32_000;

pub trait Dialect {
    /// Whether a `$ref` may stay. If not, what it points to is written out.
    fn keeps_references(&self) -> bool;
    fn knows(&self, keyword: &str, value: &Value) -> bool;
    /// Respells what can be, before the keywords that it does not know are taken out.
    fn respell(&self, _schema: &mut Keywords, _at: &str, _log: &mut Log) {}
    /// The last word on a schema whose insides are done.
    fn finish(&self, schema: &mut Keywords, at: &str, log: &mut Log);
}

/// References are written out as deep as they go, or else as deep as keeps the schema to a usable size.
pub fn narrowed(root: &Value, dialect: &dyn Dialect, log: &mut Log) -> Value {
    let room = (root.to_string().len() * MAX_GROWTH).max(ALWAYS_SMALL_ENOUGH);
    let mut best = None;
    for reach in 1..=MAX_NESTED_REFERENCES {
        let mut attempt = log.clone();
        let mut walk = Walk {
            root,
            dialect,
            log: &mut attempt,
            unfolder: Unfolder::new(root),
            kept: IndexSet::new(),
            open: Vec::new(),
        };
        walk.unfolder.reach = reach;
        let (schema, fell_short) = (walk.whole(), walk.unfolder.fell_short);
        if best.is_some() && schema.to_string().len() > room {
            break;
        }
        best = Some((schema, attempt));
        if !fell_short {
            break;
        }
    }
    let schema;
    (schema, *log) = best.expect("the first attempt is always kept");
    schema
}

struct Walk<'a> {
    root: &'a Value,
    dialect: &'a dyn Dialect,
    log: &'a mut Log,
    unfolder: Unfolder<'a>,
    /// The references that stay, whose definitions are still to be written.
    kept: IndexSet<String>,
    /// The schemas on the way to the one at hand.
    open: Vec<Value>,
}

impl Walk<'_> {
    fn whole(&mut self) -> Value {
        let mut schema = self.schema(self.root, "");
        let mut done = 0;
        while let Some(reference) = self.kept.get_index(done).cloned() {
            let name = reference.rsplit('/').next().unwrap_or_default();
            let definition = references::target(self.root, &reference).unwrap_or(&Value::Null);
            schema["$defs"][name_in_defs(&reference)] = self.schema(definition, name);
            done += 1;
        }
        schema
    }

    fn schema(&mut self, schema: &Value, at: &str) -> Value {
        if let Some(reference) = self.reference_to_keep(schema) {
            return self.kept_reference(schema, reference, at);
        }
        for (keyword, code) in [("$ref", "adapt-inlined"), ("allOf", "adapt-merged")] {
            if schema.get(keyword).is_some() {
                self.log.note(Effect::Changed, code, "", at);
            }
        }
        let depth = self.unfolder.entered.len();
        // The unfolder does not see a way round that leads through a flattened union or a condition.
        let has_no_end = self.open.contains(schema) || self.open.len() >= MAX_NESTED_SCHEMAS;
        self.open.push(schema.clone());
        let done = match self.unfolder.unfold(schema).filter(|_| !has_no_end) {
            Some(keywords) => self.unfolded(keywords, at),
            None => self.as_text(schema.as_object().cloned().unwrap_or_default(), at, "adapt-too-deep"),
        };
        self.open.pop();
        self.unfolder.entered.truncate(depth);
        done.into()
    }

    fn reference_to_keep<'s>(&self, schema: &'s Value) -> Option<&'s str> {
        let is_harmless = |keyword: &String| ANNOTATIONS.contains(&keyword.as_str()) || keyword == "$ref";
        let is_alone = schema.as_object()?.keys().all(is_harmless);
        let reference = schema["$ref"].as_str().filter(|_| is_alone && self.dialect.keeps_references())?;
        references::target(self.root, reference).map(|_| reference)
    }

    /// Nothing may stand beside a reference, so a description goes on a union of one.
    fn kept_reference(&mut self, schema: &Value, reference: &str, at: &str) -> Value {
        self.kept.insert(reference.to_owned());
        let bare = json!({"$ref": format!("#/$defs/{}", name_in_defs(reference))});
        let mut around = schema.as_object().cloned().unwrap_or_default();
        around.shift_remove("$ref");
        self.sift(&mut around, at);
        if around.is_empty() {
            return bare;
        }
        around.insert("anyOf".into(), json!([bare]));
        around.into()
    }

    fn unfolded(&mut self, mut schema: Keywords, at: &str) -> Keywords {
        let has_own_fields = schema.contains_key("properties");
        // Several unions are not multiplied out, since that has no bound.
        if has_union(&schema) && (has_own_fields || unmerged(&schema).any(has_union)) {
            let mut flat = schema.clone();
            let told = self.unfolder.flatten(&mut flat);
            if has_own_fields || flat.get("properties").is_some_and(|fields| *fields != json!({})) {
                self.log.note(Effect::Lost, "adapt-flattened", "", at);
                schema = flat;
                told.into_iter().for_each(|told| self.log.tell(&mut schema, at, told));
            }
        }
        settle_type(&mut schema);
        let kinds = types(&schema);
        if has_union(&schema) || kinds.iter().filter(|kind| **kind != "null").count() > 1 {
            return self.union(schema, at);
        }
        let (is_object, is_list) = (kinds.contains(&"object"), kinds.contains(&"array"));
        let has_fields = schema.get("properties").and_then(Value::as_object).is_some_and(|fields| !fields.is_empty());
        let is_shut = schema.get("additionalProperties") == Some(&false.into())
            && !schema.contains_key("patternProperties")
            && self.dialect.knows("additionalProperties", &false.into());
        if !at.is_empty() && (kinds.is_empty() || (is_object && !has_fields && !is_shut)) {
            return self.as_text(schema, at, "adapt-free-form");
        }
        if is_object {
            declare_named_fields(&mut schema, &mut self.unfolder);
            let fields = schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
            let inside = |name: &str| if at.is_empty() { name.to_owned() } else { format!("{at}.{name}") };
            let allowed = fields.iter().filter(|(_, field)| **field != false);
            let fields = allowed.map(|(name, field)| (name.clone(), self.schema(field, &inside(name)))).collect();
            schema.insert("properties".into(), fields);
        }
        if is_list {
            let places = schema.get("prefixItems").and_then(Value::as_array).into_iter().flatten();
            let mut kinds =
                Vec::from_iter(places.chain(schema.get("items").filter(|items| items.is_object())).cloned());
            kinds.dedup();
            let items = if kinds.len() > 1 { json!({"anyOf": kinds}) } else { kinds.pop().unwrap_or_default() };
            schema.insert("items".into(), self.schema(&items, &format!("{at}[]")));
        }
        schema.retain(|keyword, _| match keyword.as_str() {
            "properties" | "required" | "additionalProperties" => is_object,
            "items" => is_list,
            _ => true,
        });
        self.finished(schema, at)
    }

    /// What stands beside a union holds for each of its branches, and several types are a union too.
    fn union(&mut self, schema: Keywords, at: &str) -> Keywords {
        let (mut around, mut shared): (Keywords, Keywords) =
            schema.into_iter().partition(|(keyword, _)| ANNOTATIONS.contains(&keyword.as_str()));
        let branches = match ["anyOf", "oneOf"].into_iter().find_map(|keyword| shared.shift_remove_entry(keyword)) {
            Some((keyword, branches)) => {
                if keyword == "oneOf" {
                    self.log.note(Effect::Changed, "adapt-one-of", "", at);
                }
                branches.as_array().cloned().unwrap_or_default()
            }
            None => by_type(&shared),
        };
        shared.retain(|keyword, _| keyword != "discriminator" && !keyword.starts_with("x-"));
        around.extend(shared.shift_remove_entry("allOf"));
        let mut done: Vec<Value> = Vec::new();
        for branch in branches.iter().filter(|branch| **branch != false) {
            let mut branch = branch.as_object().cloned().unwrap_or_default();
            let adds_nothing = branch.contains_key("$ref") && shared.keys().all(|keyword| keyword == "type");
            if !adds_nothing && types(&branch) != ["null"] {
                merge(&mut branch, shared.clone());
            }
            let branch = self.schema(&branch.into(), at);
            if !done.contains(&branch) {
                done.push(branch);
            }
        }
        around.insert("anyOf".into(), done.into());
        self.finished(around, at)
    }

    /// A value whose shape cannot be spelt is asked for as JSON in a string.
    fn as_text(&mut self, schema: Keywords, at: &str, why: &'static str) -> Keywords {
        self.log.note(Effect::Warning, why, "", at);
        let (is_object, is_nullable) = (types(&schema).contains(&"object"), types(&schema).contains(&"null"));
        let kind = if is_nullable { json!(["string", "null"]) } else { json!("string") };
        let mut text = Keywords::from_iter([("type".to_owned(), kind)]);
        text.extend(schema.get("description").map(|description| ("description".to_owned(), description.clone())));
        self.log.tell(&mut text, at, msg!("carry-json", shape = if is_object { "object" } else { "value" }));
        let is_informative = |value: &&Value| value.as_object().is_some_and(|keywords| !keywords.is_empty());
        if let Some(values) = schema.get("additionalProperties").filter(is_informative) {
            self.log.tell(&mut text, at, msg!("carry-values", value = values.to_string()));
        }
        self.finished(text, at)
    }

    fn finished(&mut self, mut schema: Keywords, at: &str) -> Keywords {
        self.dialect.respell(&mut schema, at, self.log);
        self.sift(&mut schema, at);
        self.dialect.finish(&mut schema, at, self.log);
        schema
    }

    /// Takes out the keywords that the provider does not know.
    fn sift(&mut self, schema: &mut Keywords, at: &str) {
        schema.retain(|keyword, _| !SILENT.contains(&keyword.as_str()));
        let unknown: Keywords;
        (*schema, unknown) =
            std::mem::take(schema).into_iter().partition(|(key, value)| self.dialect.knows(key, value));
        for (keyword, value) in unknown {
            let says_nothing = value.is_null() || (value == false && keyword == "uniqueItems");
            let is_carried = CARRIED.split_whitespace().any(|carried| carried == keyword)
                && !(keyword == "additionalProperties" && (value.is_boolean() || value == json!({})));
            match (says_nothing, is_carried) {
                (true, _) => {}
                (_, true) => self.log.carry(schema, at, &keyword, &value),
                (_, false) => self.log.note(Effect::Lost, "adapt-dropped", &keyword, at),
            }
        }
    }
}
