//! A schema as compact JSON, less the keywords that a host strips.

use serde_json::Value;

use crate::{Note, Seen};

/// Says why a keyword is stripped, if it is.
pub(crate) type Stripper<'a> = &'a dyn Fn(&str, &Value) -> Option<Note>;

pub(crate) fn write(seen: &mut Seen, schema: &Value, strip: Stripper) {
    let Value::Object(keywords) = schema else { return seen.keep(&schema.to_string()) };
    seen.keep("{");
    let mut comma = "";
    for (index, (keyword, value)) in keywords.iter().enumerate() {
        let key = Value::from(keyword.as_str());
        if let Some(why) = strip(keyword, value) {
            // The comma that goes with it, so that the text reads as JSON with or without it.
            let after = if comma.is_empty() && index + 1 < keywords.len() { "," } else { "" };
            seen.cut(&format!("{comma}{key}:{value}{after}"), why);
            continue;
        }
        seen.keep(&format!("{comma}{key}:"));
        comma = ",";
        match (keyword.as_str(), value) {
            ("properties" | "$defs" | "definitions", Value::Object(schemas)) => {
                let named = schemas.iter().map(|(name, schema)| (format!("{}:", Value::from(name.as_str())), schema));
                write_all(seen, ["{", "}"], named, strip);
            }
            ("anyOf" | "oneOf" | "allOf" | "items", Value::Array(schemas)) => {
                write_all(seen, ["[", "]"], schemas.iter().map(|schema| (String::new(), schema)), strip);
            }
            ("items" | "additionalProperties", _) => write(seen, value, strip),
            _ => seen.keep(&value.to_string()),
        }
    }
    seen.keep("}");
}

fn write_all<'a>(
    seen: &mut Seen,
    [open, close]: [&str; 2],
    schemas: impl Iterator<Item = (String, &'a Value)>,
    strip: Stripper,
) {
    seen.keep(open);
    for (index, (label, schema)) in schemas.enumerate() {
        seen.keep(if index == 0 { "" } else { "," });
        seen.keep(&label);
        write(seen, schema, strip);
    }
    seen.keep(close);
}

/// Turns each `const` into a choice of one.
pub(crate) fn const_to_enum(schema: &mut Value) {
    let Value::Object(keywords) = schema else { return };
    if let Some(only) = keywords.shift_remove("const") {
        keywords.insert("enum".to_owned(), Value::Array(vec![only]));
    }
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties" | "$defs" | "definitions", Value::Object(schemas)) => {
                schemas.values_mut().for_each(const_to_enum)
            }
            ("anyOf" | "oneOf" | "allOf" | "items", Value::Array(schemas)) => {
                schemas.iter_mut().for_each(const_to_enum)
            }
            ("items" | "additionalProperties", value) => const_to_enum(value),
            _ => {}
        }
    }
}
