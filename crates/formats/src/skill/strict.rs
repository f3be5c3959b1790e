//! Frontmatter that the strictest reader takes: the specification's validator, which refuses
//! brackets, anchors and tags, and ends the frontmatter at the first three dashes wherever they are.

use serde_json::{Map, Value};

use super::Skill;
use crate::text::{bom_len, line_ending};
use crate::yaml::{Style, double_quoted, to_yaml};
use crate::{FieldPath, Key};

impl Skill {
    /// The file with `fields` for its frontmatter, and no byte-order mark. It keeps every other byte if it can.
    pub fn with_strict_fields(&self, fields: &Map<String, Value>) -> String {
        if self.frontmatter.data.as_object() == Some(fields) && self.is_strict() {
            return self.text[bom_len(&self.text)..].to_owned();
        }
        let entries = fields.iter().map(|(key, value)| entry(&format!("{}:", scalar(key)), value, 0));
        let head = format!("---\n{}---\n\n", entries.collect::<String>());
        head.replace('\n', line_ending(&self.text)) + self.raw_body()
    }

    fn is_strict(&self) -> bool {
        let Some(yaml) = self.layout.yaml.clone().filter(|_| self.is_editable()) else { return false };
        let source = &self.text[yaml];
        !source.contains("---")
            && !source.contains(|c: char| c.is_control() && c != '\n' && c != '\r')
            && self.is_written_out(&FieldPath::default(), &self.frontmatter.data)
    }

    fn is_written_out(&self, at: &FieldPath, value: &Value) -> bool {
        let is_plain_block =
            self.frontmatter.node(at).is_some_and(|node| !matches!(node.style, Style::Flow | Style::Alias));
        // An anchor or a tag is the last word before its value.
        let word_before =
            self.frontmatter.span_of(at).and_then(|span| self.text[..span.start].split_whitespace().last());
        let inner: Vec<(Key, &Value)> = match value {
            Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.into(), item)).collect(),
            Value::Object(fields) => fields.iter().map(|(name, field)| (name.into(), field)).collect(),
            _ => Vec::new(),
        };
        is_plain_block
            && !word_before.is_some_and(|word| word.starts_with(['&', '!']))
            && inner.into_iter().all(|(key, value)| self.is_written_out(&at.join(key), value))
    }
}

/// `marker` is a key with its colon, or a dash. An empty list or group has no spelling without brackets.
fn entry(marker: &str, value: &Value, indent: usize) -> String {
    let inner: String = match value {
        Value::Array(items) => items.iter().map(|item| entry("-", item, indent + 2)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, field)| entry(&format!("{}:", scalar(key)), field, indent + 2)).collect()
        }
        Value::Null => String::new(),
        Value::String(text) => return format!("{:indent$}{marker} {}\n", "", scalar(text)),
        other => return format!("{:indent$}{marker} {other}\n", ""),
    };
    match marker {
        _ if inner.is_empty() => inner,
        "-" => format!("{:indent$}- {}", "", inner.trim_start()),
        _ => format!("{:indent$}{marker}\n{inner}", ""),
    }
}

fn scalar(text: &str) -> String {
    match text.contains("---") {
        true => double_quoted(text).replace("--", "-\\x2d"),
        false => to_yaml(&text.into()).trim_end().to_owned(),
    }
}
