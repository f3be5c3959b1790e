//! `in_path`, which spells a value for an address's path in one of OpenAPI's styles.

use minijinja::{Error, ErrorKind, Value as Jinja};
use serde_json::Value;
use toolwright_formats::json::scalar_text;

use crate::evaluate::{percent_encoded, to_json};

/// `style` is `simple` unless given; `name` is what `matrix` calls the value.
pub fn in_path(value: Jinja, style: Option<&str>, explode: Option<bool>, name: Option<&str>) -> Result<Jinja, Error> {
    let (value, explode) = (to_json(&value)?, explode == Some(true));
    let encoded = |value: &Value| percent_encoded(&scalar_text(value));
    let parts: Vec<String> = match &value {
        Value::Array(items) => items.iter().map(encoded).collect(),
        Value::Object(fields) => {
            let between = if explode { '=' } else { ',' };
            fields.iter().map(|(key, value)| format!("{}{between}{}", percent_encoded(key), encoded(value))).collect()
        }
        single => vec![encoded(single)],
    };
    let (start, exploded) = match style.unwrap_or("simple") {
        "simple" => (String::new(), ",".to_owned()),
        "label" => (".".to_owned(), ".".to_owned()),
        "matrix" if explode && value.is_object() => (";".to_owned(), ";".to_owned()),
        "matrix" => {
            let named = format!(";{}=", percent_encoded(name.unwrap_or_default()));
            (named.clone(), named)
        }
        _ => return Err(Error::new(ErrorKind::InvalidOperation, "simple, label, matrix")),
    };
    Ok(Jinja::from_safe_string(start + &parts.join(if explode { &exploded } else { "," })))
}
