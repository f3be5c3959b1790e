//! Contracts as the result of MCP's `tools/list`.

use serde_json::{Value, json};
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::{Contract, Loading};

pub fn tool(contract: &Contract) -> Value {
    let definition = ToolDefinition::new(contract);
    let mut tool =
        json!({"name": definition.name, "description": definition.description, "inputSchema": definition.input_schema});
    // Before the 2026-07-28 revision, an output schema's root must be an object.
    if let Some(schema) = definition.output_schema.filter(|schema| schema["type"] == "object") {
        tool["outputSchema"] = schema;
    }
    tool["annotations"] = json!({
        "readOnlyHint": definition.read_only,
        "destructiveHint": definition.destructive,
        "idempotentHint": definition.idempotent,
    });
    if contract.load == Some(Loading::UpFront) {
        tool["_meta"] = json!({"anthropic/alwaysLoad": true});
    }
    tool
}

/// A tools file with `tools` in it. Other tools in `existing` stay where they are, so that
/// exporting one more tool does not drop those exported before.
pub fn tools_file(existing: Option<&[u8]>, tools: Vec<Value>) -> Vec<u8> {
    let before: Value = existing.and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default();
    let mut all = before["tools"].as_array().cloned().unwrap_or_default();
    for tool in tools {
        match all.iter_mut().find(|other| other["name"] == tool["name"]) {
            Some(other) => *other = tool,
            None => all.push(tool),
        }
    }
    let mut after = if before.is_object() { before.clone() } else { json!({}) };
    after["tools"] = all.into();
    // A file that was only reformatted there is left so.
    existing.filter(|_| before == after).map_or_else(|| format!("{after:#}\n").into_bytes(), Vec::from)
}
