use serde_json::{Value, json};

use super::{corpus, notes, parsed};
use crate::desk::{Desk, each, named};

pub(super) const PROVIDERS: [&str; 4] = ["anthropic", "openai", "openai-strict", "gemini"];

/// Each tool's name, description and schema, whichever provider's they are.
fn functions(report: &Value) -> Value {
    let function = |tool: &Value| {
        let tool = tool.get("function").unwrap_or(tool);
        let input = tool.get("parameters").or(tool.get("input_schema"));
        json!({"name": tool["name"], "description": tool["description"], "input": input, "strict": tool["strict"]})
    };
    report.get("tools").unwrap_or(&report["functionDeclarations"]).as_array().unwrap().iter().map(function).collect()
}

/// Exports, and has the review judge what came out as contracts that target the provider.
#[track_caller]
pub(super) fn accepted(desk: &Desk, provider: &str) -> (Value, Value) {
    let report = desk.json(0, &["export", provider]);
    let (tools, judge) = (functions(&report), Desk::empty());
    let targets = if ["openai-strict", "gemini"].contains(&provider) { provider } else { "" };
    judge.write("toolwright.yaml", format!("host: anthropic\ntargets: [{targets}]\n"));
    for tool in tools.as_array().unwrap().iter().filter(|tool| !tool["input"].is_null()) {
        judge.add_tool(tool["name"].as_str().unwrap(), &tool["input"]);
    }
    let findings = parsed(&judge.run(&["check", "--json"]).stdout)["findings"].take();
    // The review holds every contract to Anthropic's names for parameters.
    let counts = |finding: &&Value| {
        finding["severity"] == "error" && !(provider.starts_with("openai") && finding["rule"] == "property-key")
    };
    assert_eq!(Vec::from_iter(findings.as_array().unwrap().iter().filter(counts)), [] as [&Value; 0], "{provider}");
    (tools, report)
}

pub(super) fn with_input(input: Value) -> Desk {
    let desk = Desk::empty();
    desk.add_tool("it", &input);
    desk
}

#[test]
fn stdout_is_the_bare_list_and_what_was_lost_goes_to_stderr() {
    let desk = Desk::sample("airline");
    let ran = desk.run(&["export", "anthropic", "hold_seat"]);
    let (list, mcp) = (parsed(&ran.stdout), desk.json(0, &["export", "mcp", "hold_seat"])["tools"][0].take());
    assert_eq!(
        list,
        json!({"tools": [{"name": "hold_seat", "description": mcp["description"], "input_schema": mcp["inputSchema"]}]})
    );
    assert!(ran.code == 0 && ran.stderr.contains("Its 3 rules and policies have no place"), "{}", ran.stderr);
    assert_eq!(desk.json(0, &["export", "openai"])["tools"][0]["type"], "function");
    assert!(desk.refusal(&["export", "gemini", "book-a-trip"]).contains("book-a-trip"));
    for sample in ["airline", "help-desk", "weekly-report"] {
        PROVIDERS.iter().for_each(|provider| drop(accepted(&Desk::sample(sample), provider)));
    }
}

#[test]
fn strict_closes_every_object_and_leaves_the_contract_alone() {
    let desk = Desk::of_case("strict-nested-objects");
    let before = desk.read("tools/add_travellers.tool.yaml");
    let (tools, report) = accepted(&desk, "openai-strict");
    assert_eq!(
        named(&tools, "add_travellers")["input"]["properties"]["people"]["items"],
        json!({
            "type": "object",
            "properties": {"name": {"type": "string"}, "seat": {"type": ["string", "null"]}},
            "required": ["name", "seat"],
            "additionalProperties": false,
        })
    );
    let ping = named(&tools, "ping_desk");
    assert_eq!(
        ping["input"],
        json!({"type": "object", "properties": {}, "required": [], "additionalProperties": false})
    );
    assert_eq!(ping["strict"], true);
    assert_eq!(notes(&report, "add_travellers"), ["adapt-required", "adapt-closed"]);
    assert_eq!(desk.read("tools/add_travellers.tool.yaml"), before);
}

#[test]
fn gemini_gets_its_subset() {
    let (tools, report) = accepted(&Desk::of_case("gemini-subset"), "gemini");
    let leg = json!({"type": "object", "properties": {"from": {"type": "string"}, "to": {"type": "string"}}});
    let properties = json!({
        "legs": {"type": "array", "items": leg},
        "adults": {"type": "integer", "minimum": 1},
        "currency": {"type": "string", "enum": ["EUR"]},
        "const": {"type": "boolean", "description": "Keep the price constant."},
    });
    assert_eq!(tools[0]["input"], json!({"type": "object", "properties": properties, "required": ["legs"]}));
    assert_eq!(notes(&report, "price_legs"), ["adapt-inlined", "adapt-bound", "adapt-const"]);
}

#[test]
fn a_union_at_the_root_becomes_one_object_and_a_sentence() {
    let desk = Desk::of_case("top-level-union");
    for provider in PROVIDERS {
        let (tools, report) = accepted(&desk, provider);
        let tool = named(&tools, "find_booking");
        assert_eq!(Vec::from_iter(tool["input"]["properties"].as_object().unwrap().keys()), ["code", "ticket"]);
        assert_eq!(tool["description"], "Does it. Give at least one of these: code; ticket.");
        assert!(notes(&report, "find_booking").contains(&"adapt-root-union"));
    }
    assert!(named(&accepted(&desk, "anthropic").0, "pay_fee")["input"]["properties"]["method"]["oneOf"].is_array());
    assert_eq!(named(&desk.json(0, &["export", "mcp"])["tools"], "find_booking")["inputSchema"]["type"], "object");
}

#[test]
fn parameters_are_renamed_only_where_they_are_refused() {
    let desk = Desk::of_case("property-key-pattern");
    let keys = |provider| {
        let (tools, _) = accepted(&desk, provider);
        Vec::from_iter(tools[0]["input"]["properties"].as_object().unwrap().keys().cloned())
    };
    let anthropic = keys("anthropic");
    assert_eq!([&anthropic[0], &anthropic[2]], ["stops", "fare.basis"]);
    assert_eq!(keys("gemini")[2], "fare_basis");
    assert_eq!(keys("openai"), ["stops[]", "出发地", "fare.basis"]);
    let (tools, report) = accepted(&desk, "anthropic");
    assert_eq!(tools[0]["input"]["properties"][&anthropic[1]]["description"], "Also called “出发地”.");
    assert_eq!(report["changes"][0]["notes"][1]["args"], json!({"from": "出发地", "to": anthropic[1]}));
}

#[test]
fn names_that_would_meet_stay_apart() {
    let text = json!({"type": "string"});
    let desk =
        with_input(json!({"type": "object", "required": ["a[]"], "properties": {"a[]": text, "a": text, "a?": text}}));
    let long = "x".repeat(70);
    for name in ["fares.get", "fares_get", &format!("{long}1"), &format!("{long}2")] {
        desk.add_tool(name, &json!({"type": "object"}));
    }
    let (tools, _) = accepted(&desk, "anthropic");
    assert_eq!(std::collections::HashSet::<_>::from_iter(each(&tools, "name")).len(), 5);
    let input = &named(&tools, "it")["input"];
    assert_eq!(input["properties"].as_object().unwrap().len(), 3);
    assert_eq!(input["properties"][input["required"][0].as_str().unwrap()]["description"], "Also called “a[]”.");
    assert!(each(&functions(&desk.json(0, &["export", "gemini"])), "name").contains(&"fares.get"));
}

#[test]
fn a_name_that_is_too_long_only_with_a_prefix_is_exported_and_flagged_where_it_has_one() {
    let (desk, long) =
        (Desk::of_case("name-too-long-with-prefix"), "recalculate_fare_difference_after_schedule_change");
    desk.write("toolwright.yaml", "server: partner-reservations\n");
    assert_eq!(each(&accepted(&desk, "anthropic").0, "name"), ["list_lounges", long]);
    for (format, note) in [("mcp", "review-prefixed-name"), ("plugin", "adapt-plugin-name-too-long")] {
        let report = desk.json(0, &["export", format]);
        assert_eq!((each(&report["changes"], "name"), notes(&report, long)), (vec![long], vec![note]));
    }
}

#[test]
fn what_a_provider_drops_is_said_in_the_description() {
    let desk = with_input(json!({"type": "object", "required": ["tags", "size", "price", "extra"], "properties": {
        "tags": {"type": "array", "description": "Labels", "items": {"type": "string", "format": "uri"}, "uniqueItems": true},
        "size": {"enum": [1, 2]},
        "price": {"type": ["number", "null"], "exclusiveMinimum": 0},
        "extra": {"type": "object"},
        "cabin": {"type": "string", "enum": ["Y", "J"], "default": "Y"},
    }}));
    let (strict, gemini) = (accepted(&desk, "openai-strict").0, accepted(&desk, "gemini").0);
    let (strict, gemini) = (&strict[0]["input"]["properties"], &gemini[0]["input"]["properties"]);
    assert_eq!(strict["tags"]["description"], "Labels. No item may repeat.");
    assert_eq!(strict["tags"]["items"], json!({"type": "string", "description": "Format: uri."}));
    assert_eq!(strict["extra"], json!({"type": "string", "description": "A JSON object, written as a string."}));
    assert_eq!(
        strict["cabin"],
        json!({"type": ["string", "null"], "enum": ["Y", "J", null], "description": "Default: \"Y\"."})
    );
    assert_eq!(gemini["size"], json!({"type": "integer", "description": "Must be one of: 1, 2."}));
    assert_eq!(
        gemini["price"],
        json!({"type": "number", "minimum": 0, "nullable": true, "description": "Must be greater than 0."})
    );
}

#[test]
fn recursion_stays_where_it_may_and_ends_where_it_may_not() {
    let node = json!({"type": "object", "properties": {"children": {"type": "array", "items": {"$ref": "#/definitions/Node"}}}});
    let desk = with_input(json!({"type": "object", "definitions": {"Node": node}, "properties": {
        "tree": {"$ref": "#/definitions/Node", "description": "The top."},
        "a[]": {"allOf": [{"$ref": "#/definitions/Node"}, {"properties": {"id": {"type": "integer"}}}]},
        "same": {"$ref": "#/properties/a%5B%5D"},
        "whole": {"$ref": "#"},
    }}));
    PROVIDERS.iter().for_each(|provider| drop(accepted(&desk, provider)));
    let strict = accepted(&desk, "openai-strict").0[0]["input"].take();
    let reference = strict["properties"]["tree"]["anyOf"][0]["$ref"].as_str().unwrap();
    assert_eq!(strict.pointer(&reference[1..]).unwrap()["properties"]["children"]["items"]["$ref"], reference);
    let (gemini, report) = accepted(&desk, "gemini");
    assert_eq!(gemini[0]["input"]["properties"]["tree"]["properties"]["children"]["items"]["type"], "string");
    assert!(notes(&report, "it").contains(&"adapt-too-deep"));
}

#[test]
fn references_that_double_at_each_step_are_cut_short() {
    let step = |number: usize| {
        let next = json!({"$ref": format!("#/$defs/n{}", number + 1)});
        (format!("n{number}"), json!({"type": "object", "properties": {"a": next, "b": next}}))
    };
    let definitions: Value = (0..40).map(step).chain([("n40".to_owned(), json!({"type": "string"}))]).collect();
    let desk =
        with_input(json!({"type": "object", "properties": {"top": {"$ref": "#/$defs/n0"}}, "$defs": definitions}));
    let (tools, report) = accepted(&desk, "gemini");
    assert!(notes(&report, "it").contains(&"adapt-too-deep"));
    let (top, size) = (&tools[0]["input"]["properties"]["top"]["properties"], tools.to_string().len());
    assert!(top["a"] == top["b"] && top["b"]["type"] == "object" && size < 33_000, "{size}");
}

#[test]
fn a_tool_past_the_limits_of_strict_mode_is_exported_without_it() {
    let options = Vec::from_iter((0..1001).map(|number| number.to_string()));
    let desk = with_input(json!({"type": "object", "properties": {"code": {"type": "string", "enum": options}}}));
    let report = desk.json(0, &["export", "openai-strict"]);
    assert_eq!(report["tools"], desk.json(0, &["export", "openai"])["tools"]);
    assert_eq!(notes(&report, "it"), ["adapt-not-strict"]);
}

#[test]
fn a_providers_own_tool_goes_back_to_it_as_it_came() {
    let input = json!({"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], "additionalProperties": false});
    let anthropic =
        json!({"name": "it", "description": "Does.", "input_schema": input, "input_examples": [{"a": "x"}]});
    let openai = json!({"type": "function", "function": {"name": "it", "parameters": input, "strict": true}});
    for (provider, tool) in [("anthropic", anthropic), ("openai", openai)] {
        let (desk, list) = (Desk::empty(), json!({"tools": [tool]}));
        desk.write("theirs.json", list.to_string());
        desk.run(&["import", "theirs.json"]);
        assert_eq!(parsed(&desk.text(0, &["export", provider])), list);
        assert!(notes(&desk.json(0, &["export", "gemini"]), "it").contains(&"adapt-no-imported"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_provider_accepts_every_operation_of_the_corpus() {
    let mut count = 0;
    for file in std::fs::read_dir(corpus().join("openapi")).unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|ending| ending == "json" || ending == "yaml") {
            let desk = Desk::empty();
            desk.text(0, &["import", file.to_str().unwrap()]);
            count +=
                PROVIDERS.map(|provider| accepted(&desk, provider).0.as_array().unwrap().len()).iter().sum::<usize>();
        }
    }
    assert_eq!(count, 127 * PROVIDERS.len());
}

#[test]
#[ignore = "needs the corpus"]
fn every_provider_accepts_every_tool_of_the_corpus() {
    let mut count = 0;
    for file in std::fs::read_dir(corpus().join("tools")).unwrap().map(|entry| entry.unwrap().path()) {
        let Ok(text) = std::fs::read_to_string(&file) else { continue };
        let (desk, originals) = (Desk::empty(), parsed(&text)["tools"].as_array().cloned().unwrap());
        originals.iter().for_each(|tool| desk.add_tool(tool["name"].as_str().unwrap(), &tool["inputSchema"]));
        count += originals.len();
        for provider in PROVIDERS {
            let (tools, _) = accepted(&desk, provider);
            let names = |schema: &Value| {
                Vec::from_iter(schema["properties"].as_object().into_iter().flatten().map(|(name, _)| name.clone()))
            };
            for original in &originals {
                let tool = named(&tools, original["name"].as_str().unwrap());
                assert_eq!(names(&tool["input"]), names(&original["inputSchema"]), "{provider} {}", tool["name"]);
                assert_eq!(tool["strict"] == true, provider == "openai-strict", "{}", tool["name"]);
            }
        }
    }
    assert_eq!(count, 236);
}
