use serde_json::json;
use toolwright_workbench::api::ImportSource;

use super::{english, file, text};
use crate::support::{Bench, TOOL, TOOL_TEXT};

#[test]
fn every_field_of_an_mcp_tool_comes_out_again() {
    let schema = json!({"type": "object", "properties": {"no": {"enum": ["no", "1:30", null, 1.0, "{{ x }}"]}}});
    let tools = [
        json!({"name": "bare", "inputSchema": schema}),
        json!({"name": "blank", "description": "", "inputSchema": schema, "annotations": {}, "_meta": {}}),
        json!({"name": "spaced", "description": "\n  One.\r\n\tTwo. \n\n", "inputSchema": schema, "annotations": {"title": "T"}}),
        json!({"name": "full", "title": "Full", "description": null, "inputSchema": schema, "outputSchema": {"type": "array"},
            "icons": [{"src": "data:,"}], "execution": {"taskSupport": "optional"}, "from": "theirs",
            "_meta": {"anthropic/alwaysLoad": true, "ui": {}}}),
    ];
    let bench = Bench::with(&[]);
    bench.import_all(&text(&json!({"jsonrpc": "2.0", "id": 1, "result": {"tools": tools}})));
    for tool in &tools {
        assert_eq!(bench.as_mcp(tool["name"].as_str().unwrap()), *tool);
    }
    assert_eq!(bench.contract("full")["load"], "up_front");
}

#[test]
fn each_providers_form_gives_the_same_contract() {
    let schema = json!({"type": "object", "properties": {"seats": {"type": ["array", "null"], "minItems": 1}}});
    let function = json!({"name": "hold", "description": "Holds.", "parameters": schema, "strict": true});
    let subset =
        json!({"type": "OBJECT", "properties": {"seats": {"type": "ARRAY", "nullable": true, "minItems": "1"}}});
    for (form, list) in [
        (
            "anthropic",
            json!([{"name": "hold", "description": "Holds.", "input_schema": schema}, {"type": "web_search_20250305", "name": "web_search"}]),
        ),
        ("openai", json!({"model": "m", "tools": [{"type": "function", "function": function}]})),
        ("openai", json!({"type": "function", "name": "hold", "description": "Holds.", "parameters": schema})),
        ("openai", json!({"functions": [function]})),
        (
            "gemini",
            json!({"tools": [{"functionDeclarations": [{"name": "hold", "description": "Holds.", "parameters": subset}]}]}),
        ),
        (
            "gemini",
            json!({"function_declarations": [{"name": "hold", "description": "Holds.", "parametersJsonSchema": schema}]}),
        ),
    ] {
        let bench = Bench::with(&[]);
        let (preview, _) = bench.import_all(&text(&list));
        let contract = bench.contract("hold");
        assert_eq!(bench.names(), ["hold"]);
        assert_eq!((&contract["description"], &contract["input"]), (&json!("Holds."), &schema), "{list}");
        assert_eq!(contract["imported"]["from"]["form"], form);
        assert_eq!(contract["imported"]["strict"] == true, list.to_string().contains("strict"));
        assert_eq!(english(&preview.notes).contains("web_search"), form == "anthropic");
        assert!(bench.as_mcp("hold").get("strict").is_none());
    }
}

#[test]
fn a_name_from_outside_picks_no_place_and_takes_nobodys() {
    let names = ["../../evil", "a.b", "a_b", "Search", "search", "search", "NUL", "查询", "get_fare"];
    let bench = Bench::with(&[(TOOL, TOOL_TEXT)]);
    let (preview, record) =
        bench.import_all(&text(&json!(names.map(|name| json!({"name": name, "inputSchema": {"type": "object"}})))));
    let given: Vec<&str> = preview.items.iter().map(|item| item.name.as_str()).collect();
    assert_eq!(given, ["evil", "a_b_2", "a_b", "Search", "search", "search_2", "NUL", "tool", "pasted_get_fare"]);
    let files: Vec<&str> =
        record.items.iter().map(|path| &path["tools/pasted/".len()..path.len() - ".tool.yaml".len()]).collect();
    assert_eq!(files, ["evil", "a_b_2", "a_b", "Search", "search_2", "search_2_2", "NUL-1", "tool", "pasted_get_fare"]);
    assert_eq!(bench.read(TOOL), TOOL_TEXT);
    bench.undo_plan(record.plan.unwrap()).unwrap();
    assert!(!bench.file("tools/pasted").exists());
}

#[test]
fn a_file_saved_on_windows_is_read_and_a_bad_one_is_explained() {
    let bench = Bench::with(&[("Crew.JSON", "\u{feff}{\r\n\"tools\": [{\"name\": \"a\", \"inputSchema\": {}}]}\r\n")]);
    assert_eq!(bench.import_all(&file("Crew.JSON")).1.items, ["tools/crew/a.tool.yaml"]);
    for (text, code) in [
        (" \n", "import-empty"),
        ("{\"tools\": [", "import-not-json"),
        ("// Ours\n{}", "import-not-json"),
        ("a: [", "import-not-yaml"),
        ("```json\n{}\n```", "import-fenced"),
        ("<!doctype html>", "import-web-page"),
        ("{\0}\0", "import-not-text"),
        ("{\"mcpServers\": {}}", "import-is-server-list"),
        ("{\"name\": \"app\", \"description\": \"An app\", \"version\": \"1\"}", "import-unknown-format"),
        ("openapi: 4.0.0", "import-openapi-version"),
        ("openapi: 3.1.0", "import-no-tools"),
    ] {
        assert_eq!(bench.refusal(&ImportSource::Text { text: text.to_owned() }), code);
    }
    assert_eq!(bench.refusal(&file("nowhere.json")), "io-not-found");
}
