//! One schema's keywords, from the dialects of OpenAPI 2.0, 3.0 and Gemini to 2020-12.

use serde_json::{Map, Value, json};
use toolwright_formats::json::scalar_text;

use super::Direction;

const TYPES: [&str; 7] = ["string", "integer", "number", "boolean", "object", "array", "null"];

/// `inner` converts a schema inside this one. What 2020-12 does not know, such as `xml` and `x-…`, is left out.
pub(super) fn converted<'a>(
    source: &'a Map<String, Value>,
    direction: Direction,
    inner: &mut dyn FnMut(&'a Value) -> Value,
) -> Map<String, Value> {
    let mut schema = Map::new();
    for (keyword, value) in source {
        let (keyword, value) = match (keyword.as_str(), value) {
            ("properties" | "patternProperties" | "dependentSchemas", Value::Object(named)) => {
                (keyword.as_str(), Some(named.iter().map(|(name, schema)| (name, inner(schema))).collect()))
            }
            ("allOf" | "anyOf" | "oneOf" | "prefixItems" | "items", Value::Array(listed)) if !listed.is_empty() => {
                let branch = |schema| if is_only_nullable(schema) { json!({"type": "null"}) } else { inner(schema) };
                let keyword = match keyword.as_str() {
                    "items" => "prefixItems",
                    // The discriminator tells apart branches that overlap, and 2020-12 has none.
                    "oneOf" if source.contains_key("discriminator") && !source.contains_key("anyOf") => "anyOf",
                    same => same,
                };
                (keyword, Some(listed.iter().map(branch).collect()))
            }
            (
                "items"
                | "additionalProperties"
                | "unevaluatedProperties"
                | "unevaluatedItems"
                | "propertyNames"
                | "contains"
                | "not"
                | "if"
                | "then"
                | "else",
                Value::Object(_) | Value::Bool(_),
            ) => (keyword.as_str(), Some(inner(value))),
            ("example", Value::String(_) | Value::Number(_)) => ("examples", Some(json!([value]))),
            (keyword, value) => (keyword, plain(keyword, value)),
        };
        schema.extend(value.map(|value| (keyword.to_owned(), value)));
    }
    for (flag, bound) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if source.get(flag) == Some(&Value::Bool(true))
            && let Some(limit) = schema.shift_remove(bound)
        {
            schema.insert(flag.to_owned(), limit);
        }
    }
    heed_example(&mut schema);
    if direction == Direction::Response {
        schema.shift_remove("examples");
    }
    fit_values_to_type(&mut schema);
    excuse_one_way_fields(&mut schema, direction);
    schema
}

/// A keyword that holds no schema, if its value is one that 2020-12 takes.
fn plain(keyword: &str, value: &Value) -> Option<Value> {
    // Gemini writes its 64-bit numbers as text.
    let number = || value.as_number().cloned().or_else(|| value.as_str()?.parse().ok()).map(Value::Number);
    let same_if = |fits: bool| fits.then(|| value.clone());
    match keyword {
        "type" => match value {
            Value::Array(names) => {
                Some(names.iter().filter_map(type_name).collect()).filter(|names| *names != json!([]))
            }
            name => type_name(name),
        },
        "required" => {
            let mut names = Vec::new();
            for name in value.as_array()?.iter().map(scalar_text) {
                names.extend((!names.contains(&name)).then_some(name));
            }
            Some(names.into())
        }
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" => number(),
        "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties" | "minContains"
        | "maxContains" => number().filter(Value::is_u64),
        "title" | "description" | "format" | "pattern" | "contentEncoding" | "contentMediaType" => {
            same_if(value.as_str().is_some_and(|text| !text.is_empty()))
        }
        "uniqueItems" | "readOnly" | "writeOnly" | "deprecated" => same_if(*value == true),
        "enum" | "examples" => same_if(value.is_array()),
        "dependentRequired" => same_if(value.is_object()),
        "const" => same_if(true),
        "default" => same_if(!value.is_null()),
        _ => None,
    }
}

fn type_name(name: &Value) -> Option<Value> {
    match name.as_str().map_or_else(|| name.to_string(), str::to_ascii_lowercase).as_str() {
        "file" => Some("string".into()),
        name => TYPES.contains(&name).then(|| name.into()),
    }
}

/// An example shows what the API really takes. Many a `date-time` is a local time, which that format would refuse.
fn heed_example(schema: &mut Map<String, Value>) {
    let text = |keyword: &str| schema.get(keyword).and_then(Value::as_str).unwrap_or_default();
    let Some(example) = schema.get("examples").and_then(|examples| examples.get(0)) else { return };
    let time = example.as_str().and_then(|example| Some(example.split_once('T')?.1));
    if text("format") == "date-time" && time.is_some_and(|time| !time.contains(['Z', 'z', '+', '-'])) {
        schema.shift_remove("format");
    } else if ["array", "object"].contains(&text("type")) && !example.is_array() && !example.is_object() {
        schema.shift_remove("examples");
    }
}

/// YAML reads an unquoted `10` as a number whatever the type says, and Gemini's choices are always text.
fn fit_values_to_type(schema: &mut Map<String, Value>) {
    let kind = schema.get("type").and_then(Value::as_str).unwrap_or_default().to_owned();
    let fit = |value: &mut Value| match (kind.as_str(), &*value) {
        ("string", Value::Number(_) | Value::Bool(_)) => *value = value.to_string().into(),
        ("integer" | "number" | "boolean", Value::String(text)) => {
            *value = serde_json::from_str(text).unwrap_or_else(|_| value.clone());
        }
        _ => {}
    };
    for (keyword, value) in schema {
        match (keyword.as_str(), value) {
            ("enum" | "examples", Value::Array(values)) => values.iter_mut().for_each(fit),
            ("default", value) => fit(value),
            _ => {}
        }
    }
}

/// A field that only the server writes is required only in what the server sends, and the reverse.
fn excuse_one_way_fields(schema: &mut Map<String, Value>, direction: Direction) {
    let other_way = if direction == Direction::Request { "readOnly" } else { "writeOnly" };
    let mut excused = Vec::new();
    for (name, property) in schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten() {
        if let Some(property) = property.as_object_mut().filter(|property| property.contains_key(other_way)) {
            property.shift_remove("default");
            excused.push(Value::from(name.as_str()));
        }
    }
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|name| !excused.contains(name));
    }
}

/// How generators for 3.0 write the null branch of a union.
fn is_only_nullable(schema: &Value) -> bool {
    *schema == json!({"nullable": true})
}

pub(super) fn or_null(mut schema: Value) -> Value {
    if ["$ref", "allOf", "anyOf", "oneOf", "const"].iter().any(|keyword| schema.get(keyword).is_some()) {
        let description = schema.as_object_mut().and_then(|fields| fields.shift_remove("description"));
        let mut either = json!({"anyOf": [schema, {"type": "null"}]});
        description.into_iter().for_each(|description| either["description"] = description);
        return either;
    }
    if let Some(kind) = schema.get_mut("type").filter(|kind| kind.is_string() && **kind != "null") {
        *kind = json!([kind, "null"]);
    }
    if let Some(Value::Array(choices)) = schema.get_mut("enum") {
        choices.extend((!choices.contains(&Value::Null)).then_some(Value::Null));
    }
    schema
}
