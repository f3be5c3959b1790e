//! How a list or an object is spelt in a query, a header, a cookie or a form.

use serde_json::Value;
use toolwright_formats::contract::ValueStyle;
use toolwright_formats::json::scalar_text;
use toolwright_formats::text::content_hash;
use toolwright_policy::percent_encoded;

/// One `name=value`. The parts of the value are encoded one by one, so that a comma inside one is not a separator.
pub struct Field {
    pub name: String,
    pub parts: Vec<String>,
    separator: &'static str,
    is_file: bool,
}

impl Field {
    /// None for null, or for an empty list.
    pub fn all(name: &str, value: Value, style: Option<ValueStyle>) -> Vec<Self> {
        let field = |parts, separator| {
            vec![Self { name: name.to_owned(), parts, separator, is_file: style == Some(ValueStyle::File) }]
        };
        let separator = match style {
            Some(ValueStyle::Comma | ValueStyle::Pairs) => Some(","),
            Some(ValueStyle::Space) => Some(" "),
            Some(ValueStyle::Pipe) => Some("|"),
            Some(ValueStyle::Tab) => Some("\t"),
            _ => None,
        };
        match (value, style, separator) {
            (Value::Null, ..) => Vec::new(),
            (value, Some(ValueStyle::Json), _) => field(vec![value.to_string()], ""),
            (Value::Array(items), _, Some(separator)) if !items.is_empty() => {
                field(items.iter().map(scalar_text).collect(), separator)
            }
            (Value::Array(items), Some(ValueStyle::Brackets), _) => {
                let item = |(index, item)| Self::all(&format!("{name}[{index}]"), item, style);
                items.into_iter().enumerate().flat_map(item).collect()
            }
            (Value::Array(items), ..) => items.iter().flat_map(|item| field(vec![scalar_text(item)], "")).collect(),
            (Value::Object(fields), Some(ValueStyle::Brackets), _) => {
                fields.into_iter().flat_map(|(key, value)| Self::all(&format!("{name}[{key}]"), value, style)).collect()
            }
            (Value::Object(fields), Some(ValueStyle::Spread), _) => {
                fields.into_iter().flat_map(|(key, value)| Self::all(&key, value, None)).collect()
            }
            (Value::Object(fields), Some(ValueStyle::Pairs), _) => {
                field(fields.iter().map(|(key, value)| format!("{key}={}", scalar_text(value))).collect(), ",")
            }
            (Value::Object(fields), _, Some(separator)) => {
                field(fields.into_iter().flat_map(|(key, value)| [key, scalar_text(&value)]).collect(), separator)
            }
            (value, ..) => field(vec![scalar_text(&value)], ""),
        }
    }

    pub fn text(&self) -> String {
        self.parts.join(self.separator)
    }

    pub fn for_query(&self) -> String {
        let separator = if self.separator == "," { ",".to_owned() } else { percent_encoded(self.separator) };
        let parts: Vec<String> = self.parts.iter().map(|part| percent_encoded(part)).collect();
        format!("{}={}", percent_encoded(&self.name), parts.join(&separator))
    }

    /// Only what a cookie cannot hold is encoded, since not every server decodes one.
    pub fn for_cookie(&self) -> String {
        let encoded = |c: char| match c.is_ascii_graphic() && !"\",;\\".contains(c) {
            true => c.to_string(),
            false => percent_encoded(&c.to_string()),
        };
        let parts: Vec<String> = self.parts.iter().map(|part| part.chars().map(encoded).collect()).collect();
        format!("{}={}", percent_encoded(&self.name), parts.join(","))
    }
}

/// The boundary and the body. No text can hold its own hash, so none can end its part early.
pub fn multipart(fields: &[Field]) -> (String, String) {
    let boundary = content_hash(fields.iter().map(Field::for_query).collect::<String>().as_bytes());
    let part = |field: &Field| {
        let name = field.name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A");
        let file = if field.is_file { format!("; filename=\"{name}\"") } else { String::new() };
        format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n{}\r\n", field.text())
    };
    let body = fields.iter().map(part).collect::<String>() + &format!("--{boundary}--\r\n");
    (boundary, body)
}
