//! What a contract takes, the model can still send in each provider's form.

use serde_json::{Value, json};

use super::notes;
use super::providers::{PROVIDERS, accepted, with_input};

fn needs(name: &str) -> Value {
    json!({"type": "object", "required": [name], "properties": {name: {"type": "string"}}})
}

fn exported(input: &Value, provider: &str) -> Value {
    accepted(&with_input(input.clone()), provider).0[0].take()
}

fn as_field(field: Value, provider: &str) -> Value {
    let input = json!({"type": "object", "required": ["it"], "properties": {"it": field}});
    exported(&input, provider)["input"]["properties"]["it"].take()
}

fn fields(schema: &Value) -> Vec<&str> {
    schema["properties"].as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn one_branch_does_not_narrow_a_field_for_the_others() {
    let mode = json!({"type": "string", "enum": ["now", "later"]});
    let later = json!({"properties": {"mode": {"const": "later"}, "at": {"type": "string"}}, "required": ["at"]});
    let input =
        json!({"type": "object", "required": ["mode"], "properties": {"mode": mode}, "anyOf": [later, needs("by")]});
    for provider in PROVIDERS {
        let tool = exported(&input, provider);
        assert_eq!(tool["input"]["properties"]["mode"], mode);
        assert_eq!(tool["description"], r#"Does it. Give at least one of these: mode="later" + at; by."#);
    }
}

#[test]
fn every_part_of_all_of_counts() {
    let unions =
        json!({"type": "object", "allOf": [{"oneOf": [needs("a"), needs("b")]}, {"oneOf": [needs("c"), needs("d")]}]});
    for provider in PROVIDERS {
        let tool = exported(&unions, provider);
        assert_eq!(fields(&tool["input"]), ["a", "b", "c", "d"]);
        assert_eq!(tool["description"], "Does it. Give exactly one of these: a; b. Give exactly one of these: c; d.");
    }
    for provider in ["openai-strict", "gemini"] {
        assert_eq!(fields(&as_field(unions.clone(), provider)), ["a", "b", "c", "d"]);
        let lists = json!({"allOf": [{"type": "array", "items": needs("a")}, {"items": needs("b")}]});
        assert_eq!(fields(&as_field(lists, provider)["items"]), ["a", "b"]);
        let numbers = json!({"allOf": [{"type": ["number", "null"]}, {"type": "integer"}]});
        assert_eq!(as_field(numbers, provider), json!({"type": "integer"}));
        let patterns = as_field(json!({"allOf": [{"pattern": "^a"}, {"pattern": "b$"}]}), provider);
        assert!(patterns["pattern"] == "^a" && patterns["description"].as_str().unwrap().contains("b$"));
    }
}

#[test]
fn many_unions_are_not_multiplied_out() {
    let choice = |number: usize| json!({"anyOf": [{"minLength": number}, {"maxLength": number}]});
    let field = json!({"type": "string", "allOf": Vec::from_iter((0..40).map(choice))});
    assert_eq!(as_field(field, "gemini")["anyOf"].as_array().unwrap().len(), 2);
}

#[test]
fn a_field_that_only_a_condition_or_required_names_can_be_sent() {
    let case = |kind: &str| json!({"if": {"properties": {"kind": {"const": kind}}}, "then": needs(kind)});
    let mut input = needs("kind");
    input["allOf"] = json!([case("card"), case("iban")]);
    for provider in PROVIDERS {
        let tool = exported(&input, provider);
        assert_eq!(fields(&tool["input"]), ["kind", "card", "iban"]);
        assert!(tool["description"].as_str().unwrap().contains(&case("iban").to_string()));
    }
    let field = json!({"properties": {"a": {"type": "string"}}, "required": ["a", "b"]});
    assert_eq!(fields(&as_field(field, "openai-strict")), ["a", "b"]);
}

#[test]
fn a_renamed_parameter_is_renamed_in_the_conditions() {
    let mut input = needs("a[]");
    input["properties"]["b c"] = json!({"type": "string"});
    input["dependentRequired"] = json!({"a[]": ["b c"]});
    assert_eq!(exported(&input, "anthropic")["input"]["dependentRequired"], json!({"a": ["b_c"]}));
}

#[test]
fn a_union_keeps_the_branches_that_are_no_objects() {
    let field = json!({"properties": {"a": {"type": "string"}}, "anyOf": [{"type": "null"}, {"required": ["a"]}]});
    let strict = as_field(field, "openai-strict");
    assert_eq!((&strict["type"], &strict["properties"]["a"]["type"]), (&json!(["object", "null"]), &json!("string")));
    assert_eq!(
        as_field(json!({"enum": [1, "auto", null]}), "openai-strict"),
        json!({"anyOf": [{"type": "integer", "enum": [1]}, {"type": "string", "enum": ["auto"]}, {"type": "null"}]})
    );
}

#[test]
fn a_reference_may_name_an_anchor_or_an_id() {
    for (keyword, name, reference) in [("$anchor", "place", "#place"), ("$id", "urn:place", "urn:place")] {
        let mut place = needs("city");
        place[keyword] = name.into();
        let input = json!({"type": "object", "allOf": [{"$ref": reference}, needs("name")], "$defs": {"Place": place}});
        for provider in PROVIDERS {
            assert_eq!(fields(&exported(&input, provider)["input"]), ["city", "name"]);
        }
    }
}

#[test]
fn parameters_with_free_names_turn_strict_mode_off() {
    let desk = with_input(json!({"type": "object", "additionalProperties": {"type": "string"}}));
    let report = desk.json(0, &["export", "openai-strict"]);
    assert_eq!(report["tools"], desk.json(0, &["export", "openai"])["tools"]);
    assert_eq!(notes(&report, "it"), ["adapt-free-names-not-strict"]);
    assert_eq!(notes(&desk.json(0, &["export", "gemini"]), "it")[0], "adapt-free-names");
}

#[test]
fn recursion_through_a_flattened_union_or_a_condition_ends() {
    let node = json!({"$ref": "#/$defs/Node"});
    for mut next in [json!({"anyOf": [node, needs("id")]}), json!({"if": needs("id"), "then": node})] {
        next["properties"] = needs("id")["properties"].take();
        let object = json!({"type": "object", "properties": {"next": next}});
        let mut input = object.clone();
        input["$defs"] = json!({"Node": object});
        let tool = exported(&input, "gemini");
        assert_eq!(tool["input"]["properties"]["next"]["properties"]["next"]["type"], "string");
    }
}
