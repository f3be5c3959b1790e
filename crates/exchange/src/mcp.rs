//! Contracts as the result of MCP's `tools/list`.

use serde_json::{Value, json};
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::Contract;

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
    tool
}

pub fn tools<'a>(contracts: impl IntoIterator<Item = &'a Contract>) -> Value {
    json!({"tools": contracts.into_iter().map(tool).collect::<Vec<_>>()})
}

/// The text of a tools file with `tools` in it. Other tools in `existing` stay where they are,
/// so that exporting one more tool does not drop those exported before.
pub fn tools_file(existing: Option<&[u8]>, tools: Vec<Value>) -> String {
    let existing: Option<Value> = existing.and_then(|bytes| serde_json::from_slice(bytes).ok());
    let mut all = existing.and_then(|file| file["tools"].as_array().cloned()).unwrap_or_default();
    for tool in tools {
        match all.iter_mut().find(|other| other["name"] == tool["name"]) {
            Some(other) => *other = tool,
            None => all.push(tool),
        }
    }
    format!("{:#}\n", json!({"tools": all}))
}
