//! Contracts as the result of MCP's `tools/list`.

use serde_json::{Map, Value, json};
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::{Contract, Loading, ToolForm};

pub(crate) const ALWAYS_LOAD: &str = "anthropic/alwaysLoad";

/// What was imported from MCP, and has not been edited, comes out as it went in.
pub fn tool(contract: &Contract) -> Value {
    let definition = ToolDefinition::new(contract);
    let is_from_mcp = contract.imported.is_from(ToolForm::Mcp);
    let mut kept = contract.imported.fields_for(ToolForm::Mcp);
    let mut tool = json!({"name": definition.name});
    if !(is_from_mcp && definition.description.is_empty()) {
        tool["description"] = definition.description.as_str().into();
    }
    tool["inputSchema"] = definition.input_schema.clone();
    // Before the 2026-07-28 revision, an output schema's root must be an object.
    if let Some(schema) = definition.output_schema.as_ref().filter(|schema| is_from_mcp || schema["type"] == "object") {
        tool["outputSchema"] = schema.clone();
    }
    if is_from_mcp || kept.contains_key("annotations") {
        for (hint, value) in corrected_hints(contract, &definition, kept.get("annotations").unwrap_or_default()) {
            set_inside(&mut kept, "annotations", hint, value);
        }
    } else {
        tool["annotations"] = json!({
            "readOnlyHint": definition.read_only,
            "destructiveHint": definition.destructive,
            "idempotentHint": definition.idempotent,
        });
    }
    if contract.load == Some(Loading::UpFront) {
        set_inside(&mut kept, "_meta", ALWAYS_LOAD, true);
    }
    for (name, value) in kept {
        tool.as_object_mut().expect("made above").entry(name).or_insert(value);
    }
    tool
}

/// Where the contract's own `behavior` says otherwise than the imported hints, or their defaults, do.
fn corrected_hints(contract: &Contract, definition: &ToolDefinition, hints: &Value) -> Vec<(&'static str, bool)> {
    let imported = &contract.imported;
    let has_key = contract.behavior.idempotency_key.is_some() && definition.idempotent;
    let stated = [
        ("readOnlyHint", false, imported.states_read_only.then_some(definition.read_only)),
        ("destructiveHint", true, imported.states_destructive.then_some(definition.destructive)),
        ("idempotentHint", false, has_key.then_some(true)),
    ];
    let differing = |(hint, default, own): (&'static str, bool, Option<bool>)| {
        Some((hint, own.filter(|own| *own != hints[hint].as_bool().unwrap_or(default))?))
    };
    stated.into_iter().filter_map(differing).collect()
}

fn set_inside(fields: &mut Map<String, Value>, group: &str, name: &str, value: bool) {
    let group = fields.entry(group).or_insert(Value::Null);
    if !group.is_object() {
        *group = json!({});
    }
    group[name] = value.into();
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
