//! Tool definitions in the form of MCP, Anthropic, OpenAI or Gemini. They are taken as they stand.

use serde_json::{Map, Value, json};
use toolwright_formats::contract::ToolForm;
use toolwright_formats::{Message, msg};

use super::names::Taken;
use super::schemas::{Direction, Schemas};
use super::{MAX_TOOLS, Offer, OfferedTool};
use crate::mcp::ALWAYS_LOAD;

const GEMINI_LISTS: [&str; 2] = ["functionDeclarations", "function_declarations"];
/// A reply to `tools/list`, or a request to a model, holds its tools under these.
const WRAPPERS: [&str; 4] = ["result", "config", "tools", "functions"];
const SCHEMA_KEYS: [&str; 5] =
    ["inputSchema", "input_schema", "parametersJsonSchema", "parameters_json_schema", "parameters"];

pub fn is_tool_list(data: &Value) -> bool {
    let is_tool = |entry: &Value| {
        let has_more = SCHEMA_KEYS.iter().chain(&["type"]).any(|key| entry.get(key).is_some());
        // A `package.json` has a name and a description too.
        let is_bare = entry.as_object().is_some_and(|fields| fields.len() == 2 && fields.contains_key("description"));
        entry["function"].is_object() || (entry["name"].is_string() && (has_more || is_bare))
    };
    let entries = entries(data, None);
    entries.iter().any(|(entry, _)| is_tool(entry) || (!std::ptr::eq(*entry, data) && entry["name"].is_string()))
}

/// With a `server`, they are MCP's, and are run there.
pub fn tools_in(data: &Value, server: Option<&str>) -> Result<Offer, Message> {
    let entries = entries(data, server.map(|_| ToolForm::Mcp));
    if entries.len() > MAX_TOOLS {
        return Err(msg!("import-too-many-tools", limit = MAX_TOOLS));
    }
    let (mut offer, mut ids) = (Offer::default(), Taken::exactly::<&str>([]));
    for (place, (entry, form)) in entries.into_iter().enumerate() {
        let Some(mut tool) = read(entry, form) else {
            let what = entry["name"].as_str().or(entry["type"].as_str()).unwrap_or("?");
            offer.notes.push(msg!("import-not-a-function", place = place + 1, what = what));
            continue;
        };
        if let Some(server) = server {
            tool.fields["run"] = json!({"mcp": {"server": server, "tool": tool.name}});
        }
        tool.id = ids.claim(&tool.name, '#', usize::MAX);
        offer.tools.push(tool);
    }
    if data.get("result").unwrap_or(data)["nextCursor"].is_string() {
        offer.notes.push(msg!("import-one-page"));
    }
    Ok(offer)
}

/// Each definition, with its form if the list around it tells.
fn entries(data: &Value, form: Option<ToolForm>) -> Vec<(&Value, Option<ToolForm>)> {
    let inside = |keys: &[&str]| keys.iter().find_map(|key| data.get(key)).filter(|_| !is_definition(data));
    match (data, inside(&GEMINI_LISTS), inside(&WRAPPERS)) {
        (Value::Array(items), ..) => items.iter().flat_map(|item| entries(item, form)).collect(),
        (_, Some(list), _) => entries(list, Some(ToolForm::Gemini)),
        (_, _, Some(inner)) => entries(inner, form),
        _ => vec![(data, form)],
    }
}

fn is_definition(data: &Value) -> bool {
    data["name"].is_string() && SCHEMA_KEYS.iter().any(|key| data.get(key).is_some())
}

fn form_of(entry: &Value) -> ToolForm {
    let has = |key: &str| entry.get(key).is_some();
    match entry["parameters"]["type"].as_str() {
        _ if has("inputSchema") => ToolForm::Mcp,
        _ if has("input_schema") => ToolForm::Anthropic,
        _ if has("parametersJsonSchema") || has("parameters_json_schema") => ToolForm::Gemini,
        Some("OBJECT") => ToolForm::Gemini,
        _ if has("parameters") || entry["type"] == "function" => ToolForm::OpenAi,
        _ => ToolForm::Mcp,
    }
}

/// `None` for what is no function, such as a provider's own web search.
fn read(entry: &Value, form: Option<ToolForm>) -> Option<OfferedTool> {
    let form = form.unwrap_or_else(|| form_of(entry));
    if entry["type"].as_str().is_some_and(|kind| kind != "function") && !is_definition(entry) {
        return None;
    }
    let mut kept = entry["function"].as_object().or(entry.as_object())?.clone();
    let name = kept.shift_remove("name")?.as_str().filter(|name| !name.trim().is_empty())?.to_owned();
    if form == ToolForm::OpenAi {
        kept.shift_remove("type");
    }
    let description = take(&mut kept, &["description"], |text| text.as_str().is_some_and(|text| !text.is_empty()));
    let mut notes = Vec::new();
    let mut schema = |keys: &[&str], gemini_key: &str, direction| {
        let in_subset = (form == ToolForm::Gemini).then(|| take(&mut kept, &[gemini_key], Value::is_object)).flatten();
        let converted = in_subset.map(|schema| Schemas::convert_alone(&schema, direction, &mut notes));
        converted.or_else(|| take(&mut kept, keys, Value::is_object))
    };
    let input = schema(&SCHEMA_KEYS, "parameters", Direction::Request);
    let output_keys = ["outputSchema", "output_schema", "responseJsonSchema", "response_json_schema"];
    let output = schema(&output_keys, "response", Direction::Response);

    let mut fields = json!({
        "description": description.unwrap_or_else(|| "".into()),
        "input": input.unwrap_or_else(|| json!({"type": "object", "properties": {}})),
    });
    if let Some(schema) = output {
        fields["output"] = json!({"schema": schema});
    }
    if let Some(load) = take_loading(&mut kept, form) {
        fields["load"] = load.into();
    }
    Some(OfferedTool { id: String::new(), name, form, fields, kept, notes })
}

fn take(fields: &mut Map<String, Value>, keys: &[&str], fits: impl Fn(&Value) -> bool) -> Option<Value> {
    let key = keys.iter().find(|key| fields.get(**key).is_some_and(&fits))?;
    fields.shift_remove(*key)
}

fn take_loading(kept: &mut Map<String, Value>, form: ToolForm) -> Option<&'static str> {
    let is_on = |value: &Value| *value == true;
    if form != ToolForm::Mcp {
        return take(kept, &["defer_loading"], is_on).map(|_| "search");
    }
    take(kept.get_mut("_meta")?.as_object_mut()?, &[ALWAYS_LOAD], is_on)?;
    take(kept, &["_meta"], |meta| *meta == json!({}));
    Some("up_front")
}
