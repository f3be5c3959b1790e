//! The schema of what the model gets, from the schema of what the backend returns.

use serde_json::{Value, json};
use toolwright_formats::contract::Output;

use crate::PAGE_FIELD;

pub(crate) fn result_schema(output: &Output) -> Option<Value> {
    let mut schema = output.schema.clone()?;
    if !output.keep.is_empty() {
        let mut kept: Vec<&str> = output.keep.iter().map(String::as_str).collect();
        // A backend's own paging fields are always kept, or the model could not ask for more.
        kept.extend(output.page.iter().flat_map(|page| [&page.total, &page.cursor]).flatten().map(String::as_str));
        narrow(&mut schema, &kept);
    }
    if output.page.as_ref().is_some_and(|page| page.size.is_some())
        && matches!(&schema["properties"], Value::Object(_) | Value::Null)
    {
        let count = json!({"type": "integer"});
        schema["properties"][PAGE_FIELD] = json!({
            "type": "object",
            "required": ["total", "offset", "shown", "next_offset"],
            "properties": {"total": count, "offset": count, "shown": count, "next_offset": {"type": ["integer", "null"]}},
        });
    }
    Some(schema)
}

fn narrow(schema: &mut Value, kept: &[&str]) {
    if let Some(items) = schema.get_mut("items") {
        return narrow(items, kept);
    }
    let below = |name: &str| -> Vec<&str> {
        kept.iter().filter_map(|path| path.strip_prefix(name)?.strip_prefix('.')).collect()
    };
    let is_kept = |name: &str| kept.contains(&name) || !below(name).is_empty();
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|name| name.as_str().is_some_and(is_kept));
    }
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        properties.retain(|name, _| is_kept(name));
        for (name, property) in properties.iter_mut().filter(|(name, _)| !kept.contains(&name.as_str())) {
            narrow(property, &below(name));
        }
    }
}
