//! Gives each parameter an input of its own, and sends that input under the parameter's wire name.

use serde_json::{Map, Value, json};
use toolwright_formats::contract::ValueStyle;
use toolwright_formats::contract::schema::{MAX_KEY_LENGTH, is_accepted_key, properties, required_names};
use toolwright_formats::{Message, msg};
use toolwright_policy::input_source;

use super::address::{inert, pieces};
use super::body::{Body, Encoding};
use super::entries;
use super::parameters::{Parameter, Place, path_filter, shape, style};
use crate::import::names::{self, Taken};
use crate::import::schemas::{Schemas, flattened};

/// With any of these, an object is more than its listed fields, and stays whole.
const BEYOND_FIELDS: [&str; 8] =
    ["anyOf", "oneOf", "not", "if", "patternProperties", "dependentRequired", "dependentSchemas", "minProperties"];

struct Input {
    wire: String,
    place: Place,
    schema: Value,
    required: bool,
    style: Option<ValueStyle>,
    /// For a path parameter.
    filter: String,
}

pub struct Inputs<'a> {
    schemas: Schemas<'a>,
    inputs: Vec<Input>,
    http: Value,
    notes: Vec<Message>,
}

impl<'a> Inputs<'a> {
    pub fn new(schemas: Schemas<'a>, http: Value, notes: Vec<Message>) -> Self {
        Self { schemas, inputs: Vec::new(), http, notes }
    }

    pub fn add_parameters(&mut self, parameters: &[Parameter<'a>], path: &str) {
        let in_path: Vec<&str> = pieces(path).into_iter().filter_map(|(_, name)| name).collect();
        for &Parameter { name, place, fields, schema } in parameters.iter().filter(|one| one.place != Place::Body) {
            if place == Place::Path && !in_path.contains(&name) {
                self.notes.push(msg!("import-parameter-unplaced", name = name));
                continue;
            }
            let schema = described(self.schemas.convert(schema), fields);
            let flat = flattened(&self.schemas, &schema).unwrap_or_default();
            let (style, filter) = match fields["type"] == "file" {
                true => (Some(ValueStyle::File), String::new()),
                false => (style(fields, shape(&flat), place), path_filter(fields, shape(&flat), name)),
            };
            let required = place == Place::Path || fields["required"] == true;
            self.inputs.push(Input { wire: name.to_owned(), place, schema, required, style, filter });
        }
        for name in in_path {
            if !self.inputs.iter().any(|input| input.place == Place::Path && input.wire == name) {
                self.add(name, Place::Path, json!({"type": "string"}), true, None);
            }
        }
    }

    pub fn add_body(&mut self, body: &Body<'a>) {
        if body.media_type != "application/json" {
            self.http["headers"]["Content-Type"] = body.media_type.as_str().into();
        }
        let Some(schema) = body.schema else { return };
        let (schema, required) = (self.schemas.convert(schema), body.fields["required"] == true);
        let flat = flattened(&self.schemas, &schema).unwrap_or_else(|| schema.clone());
        let is_only_fields = properties(&flat).next().is_some()
            && matches!(flat["additionalProperties"], Value::Null | Value::Bool(false))
            && required_names(&flat).all(|name| flat["properties"].get(name).is_some())
            && BEYOND_FIELDS.iter().all(|keyword| flat.get(keyword).is_none());
        if body.encoding == Encoding::Text {
            self.notes.push(msg!("import-body-as-text", kind = &body.media_type));
            let mut text = if flat["type"] == "string" { flat } else { json!({"type": "string"}) };
            text["contentMediaType"] = body.media_type.as_str().into();
            return self.add("body", Place::Body, described(text, body.fields), required, None);
        }
        if !is_only_fields {
            return self.add("body", Place::Body, described(schema, body.fields), required, None);
        }
        for (name, field) in properties(&flat) {
            let (spelling, own) = (&body.field_styles[name], flattened(&self.schemas, field).unwrap_or_default());
            let is_file = |schema: &Value| schema["format"] == "binary" || schema.get("contentMediaType").is_some();
            let style = match body.encoding {
                Encoding::Multipart if is_file(&own) || is_file(&own["items"]) => Some(ValueStyle::File),
                // With neither, an object is JSON and a list repeats its name.
                Encoding::Form if spelling.get("style").or(spelling.get("explode")).is_some() => {
                    style(spelling, shape(&own), Place::BodyField)
                }
                _ => None,
            };
            let required = required_names(&flat).any(|required| required == name);
            self.add(name, Place::BodyField, field.clone(), required, style);
        }
    }

    fn add(&mut self, wire: &str, place: Place, schema: Value, required: bool, style: Option<ValueStyle>) {
        self.inputs.push(Input { wire: wire.to_owned(), place, schema, required, style, filter: String::new() });
    }

    /// The input schema, the executor and the notes.
    pub fn finish(mut self, base_url: &str, path: &str) -> (Value, Value, Vec<Message>) {
        let mut inputs = std::mem::take(&mut self.inputs);
        inputs.retain(|input| !self.is_sent_already(input));
        let keys = keys(&inputs);
        let (mut fields, mut required, mut in_path) = (Map::new(), Vec::new(), Map::new());
        for (Input { wire, place, mut schema, required: is_required, style, filter }, key) in
            inputs.into_iter().zip(keys)
        {
            let (group, source) = (place.words().0, input_source(&key));
            match place {
                Place::Path => drop(in_path.insert(wire.clone(), format!("{{{{ {source}{filter} }}}}").into())),
                Place::Body => self.http[group] = format!("{{{{ {source} }}}}").into(),
                _ if self.http[group].is_string() => {
                    self.notes.push(msg!("import-parameter-unplaced", name = wire));
                    continue;
                }
                _ => self.http[group][&wire] = format!("{{{{ {source} }}}}").into(),
            }
            if let Some(style) = style.filter(|_| place != Place::Path) {
                self.http["styles"][group][&wire] = style.name().into();
                self.notes.extend((style == ValueStyle::File).then(|| msg!("import-file-as-text", name = &wire)));
            }
            if key != wire {
                self.notes.push(msg!("import-parameter-renamed", wire = &wire, key = &key, place = place.words().1));
                // The model would not know what a name in another script, or a dropped sign, meant.
                if schema.is_object() && schema.get("description").is_none() && !is_accepted_key(&wire) {
                    schema["description"] = wire.into();
                }
            }
            required.extend(is_required.then(|| key.clone()));
            fields.insert(key, schema);
        }
        let piece = |(text, name): (&str, Option<&str>)| {
            inert(text) + name.and_then(|name| in_path.get(name)?.as_str()).unwrap_or_default()
        };
        let path: String = pieces(path).into_iter().map(piece).collect();
        self.http["url"] = format!("{base_url}/{}", path.strip_prefix('/').unwrap_or(&path)).into();
        let schema = match required.is_empty() {
            true => json!({"type": "object", "properties": fields}),
            false => json!({"type": "object", "required": required, "properties": fields}),
        };
        let schema = self.schemas.with_defs(schema);
        self.notes.append(&mut self.schemas.notes);
        (schema, self.http, self.notes)
    }

    /// A key is the user's to give, and the body's type is known.
    fn is_sent_already(&mut self, input: &Input) -> bool {
        let is_it = |name: &String| {
            *name == input.wire || (input.place == Place::Header && name.eq_ignore_ascii_case(&input.wire))
        };
        let is_sent = entries(&self.http[input.place.words().0]).any(|(name, _)| is_it(name));
        self.notes.extend(is_sent.then(|| msg!("import-parameter-fixed", name = &input.wire)));
        is_sent
    }
}

/// A name that providers take goes to its first owner as it is. The others then get one that is free.
fn keys(inputs: &[Input]) -> Vec<String> {
    let mut taken = Taken::exactly::<&str>([]);
    let as_it_is = |input: &Input| {
        (is_accepted_key(&input.wire) && !taken.has(&input.wire)).then(|| taken.claim(&input.wire, '_', MAX_KEY_LENGTH))
    };
    let kept: Vec<Option<String>> = inputs.iter().map(as_it_is).collect();
    let mapped = |(input, kept): (&Input, Option<String>)| {
        kept.unwrap_or_else(|| {
            let signs = [("<=", " lte "), (">=", " gte "), ("<", " lt "), (">", " gt "), ("!", " not ")];
            let spelt = signs.iter().fold(input.wire.clone(), |name, (sign, word)| name.replace(sign, word));
            let name = names::or(names::words_of(&spelt, "_", |c| c.is_ascii_alphanumeric() || c == '_'), "field");
            let name = if taken.has(&name) { format!("{name}_{}", input.place.words().1) } else { name };
            taken.claim(&name, '_', MAX_KEY_LENGTH)
        })
    };
    inputs.iter().zip(kept).map(mapped).collect()
}

/// What is said of a parameter is nearer than what is said of its type.
fn described(mut schema: Value, fields: &Value) -> Value {
    if let Some(description) = fields["description"].as_str().filter(|text| !text.is_empty() && schema.is_object()) {
        schema["description"] = description.trim().into();
    }
    schema
}
