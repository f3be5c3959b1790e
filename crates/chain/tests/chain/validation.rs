use serde_json::json;
use toolwright_chain::{Gate, starter_input};
use toolwright_formats::contract::{Outcome, Tool};
use toolwright_formats::field;

use crate::{call, details, english, hold_seat, seat, stopped, tool};

#[test]
fn every_schema_problem_is_told_at_once() {
    let trace = call(&hold_seat(), json!({"flight": 101, "seat": "window", "requestid": "r1"}));
    assert_eq!(trace.outcome, Outcome::SchemaInvalid);
    let mut lines: Vec<&str> = trace.model_sees.lines().collect();
    lines.sort_unstable();
    let expected = [
        "- “flight” must be text (a string), not 101.",
        "- “request_id” is required. “requestid” was given, which may be a slip for it.",
        "- “seat” is \"window\", but must match the pattern ^[0-9]{1,2}[A-K]$",
        "The input is not valid, so the call was not run. Fix the following and call again:",
    ];
    assert_eq!(lines, expected);
    let mut places: Vec<usize> =
        stopped(&trace).details.iter().map(|detail| detail.location.as_ref().unwrap().line).collect();
    places.sort_unstable();
    assert_eq!(places, [5, 9, 10, 12]);
}

#[test]
fn each_keyword_has_words_in_both_languages() {
    for (schema, value, words) in [
        (json!({"format": "date"}), json!("2030-02-30"), "a real date written YYYY-MM-DD"),
        (json!({"enum": ["a", 1]}), json!("b"), "one of: \"a\", 1."),
        (json!({"const": 1}), json!(2), "must be 1, not 2"),
        (json!({"type": ["string", "null"]}), json!(1), "one of these types"),
        (json!({"exclusiveMinimum": 0}), json!(0), "more than 0, not 0"),
        (json!({"maximum": 9}), json!(10), "at most 9"),
        (json!({"multipleOf": 5}), json!(7), "multiple of 5,"),
        (json!({"maxLength": 1}), json!("座位"), "at most 1 character, but has 2"),
        (json!({"minItems": 2}), json!([]), "at least 2 items, but has 0"),
        (json!({"uniqueItems": true}), json!([1, 1]), "same item twice"),
        (json!({"items": {"required": ["age"]}}), json!([{"age": 1}, {}]), "“x[1].age” is required"),
        (
            json!({"properties": {"a": {}}, "additionalProperties": false}),
            json!({"b": 1}),
            "“x.b” is not allowed. The allowed fields are: a.",
        ),
        (json!({"anyOf": [{"type": "string", "minLength": 2}, {"type": "null"}]}), json!("a"), "at least 2 characters"),
        (json!({"anyOf": [{"type": "string"}, {"type": "null"}]}), json!(1), r#"forms: [{"type":"string"}"#),
        (json!({"not": {"const": 1}}), json!(1), r#"not: {"const":1}"#),
        (json!({"items": {"type": "string"}}), json!(vec![0; 103]), "not listed here: 3."),
        (json!(false), json!(1), "“x” is not allowed"),
    ] {
        let trace = call(&tool(json!({"input": {"properties": {"x": schema}}})), json!({"x": value}));
        assert!(trace.model_sees.contains(words), "{words}: {}", trace.model_sees);
    }
    assert!(
        call(&tool(json!({"input": {}})), json!([1])).model_sees.contains("“input” must be a group of named values")
    );
}

#[test]
fn the_model_is_addressed_in_the_contracts_language() {
    let tool = tool(json!({"description": "为旅客保留一个座位。", "input": {"required": ["座位"]}}));
    assert_eq!(
        call(&tool, json!({})).model_sees,
        "输入无效，调用未执行。请修正以下问题后重新调用：\n- 缺少必填的“座位”。"
    );
}

#[test]
fn defaults_are_filled_in_at_every_depth() {
    let tool = tool(json!({"input": {
        "properties": {
            "people": {"type": "array", "items": {"$ref": "#/$defs/person"}},
            "options": {"default": {}, "properties": {"meal": {"default": "none"}}},
            "payment": {"properties": {"currency": {"default": "EUR"}}},
            "note": {"type": "string", "default": null},
        },
        "$defs": {"person": {"properties": {"bags": {"default": 1}, "child": {"$ref": "#/$defs/person"}}}},
    }}));
    let original = json!({"people": [{"child": {}}, {"bags": 0}]});
    let trace = call(&tool, original.clone());
    assert_eq!(trace.input.original, original);
    let people = json!([{"child": {"bags": 1}, "bags": 1}, {"bags": 0}]);
    assert_eq!(trace.input.executed, json!({"people": people, "options": {"meal": "none"}}));
}

#[test]
fn a_schema_that_refers_to_itself_comes_to_an_end() {
    for schema in [
        json!({"properties": {"a": {"$ref": "#", "default": {}}}}),
        json!({"allOf": [{"$ref": "#"}]}),
        json!({"$ref": "#"}),
    ] {
        let trace = call(&tool(json!({"input": schema, "output": {"schema": schema}})), starter_input(&schema));
        assert_eq!(trace.outcome, Outcome::Ok, "{schema}");
    }
}

#[test]
fn a_contract_that_is_not_understood_never_runs() {
    let paged = json!({"page": {"list": "items", "size": 2}});
    for (parts, words) in [
        (json!({"policies": [{"then": "forbid"}]}), "must be one of: ask, block"),
        (json!({"input": {"properties": {"a": {"type": "text"}}}}), "input.properties.a.type"),
        (json!({"input": {"$ref": "other.json"}}), "schema is not valid"),
        (json!({"output": {"schema": {"required": 1}}}), "output.schema.required"),
        (json!({"input": {"properties": {"a": {"type": "integer", "default": "x"}}}}), "The default of “a”"),
        (json!({"output": paged}), "Only a read-only call can be paged"),
        (json!({"output": paged, "input": {"properties": {"offset": {}}}}), "already has one"),
    ] {
        let trace = call(&tool(parts), json!({}));
        assert_eq!((trace.outcome, stopped(&trace).gate), (Outcome::ContractError, Gate::Schema), "{words}");
        assert!(details(stopped(&trace)).contains(words), "{words}: {}", details(stopped(&trace)));
    }
    let broken = Tool::read("tools/a.tool.yaml", hold_seat().text.replace("seat, request_id]", "seat, request_id"));
    assert_eq!(call(&broken, seat("12C")).outcome, Outcome::ContractError);
}

#[test]
fn what_cannot_be_worked_out_stops_the_call_at_its_own_gate() {
    for (parts, gate, field) in [
        (json!({"rules": [{"check": "input.a > 1"}]}), Gate::Rules, field!["rules", 0, "check"]),
        (json!({"policies": [{"when": "a = 1", "then": "ask"}]}), Gate::PreHooks, field!["policies", 0, "when"]),
        (json!({"behavior": {"read_only": "input.a"}}), Gate::Permission, field!["behavior", "read_only"]),
        (json!({"run": {"mock": [{"result": "{{ input.a }}"}]}}), Gate::Execute, field!["run", "mock", 0, "result"]),
    ] {
        let trace = call(&tool(parts), json!({}));
        assert_eq!((trace.outcome, stopped(&trace).gate), (Outcome::ContractError, gate));
        assert_eq!(stopped(&trace).location.as_ref().unwrap().field, field);
    }
}

#[test]
fn every_failing_rule_is_listed() {
    let trace = call(&hold_seat(), json!({"flight": "TW101", "seat": "13A", "minutes": 0, "request_id": "r1"}));
    assert_eq!((trace.outcome, trace.error.as_deref()), (Outcome::RuleFailed, Some("NO_SUCH_SEAT")));
    assert_eq!(
        trace.model_sees,
        "Error NO_SUCH_SEAT: Seat 13A does not exist. Next: Pick one from get_seat_map. Retry only with a changed input.\n\
         The call was not run, because this must hold: input.minutes > 0"
    );
    let trace = call(&hold_seat(), seat("13A"));
    assert_eq!(english(&stopped(&trace).reason), "Refused: Seat 13A does not exist.");
    assert_eq!(stopped(&trace).location.as_ref().unwrap().line, 14);
}

#[test]
fn a_starter_input_has_defaults_first_choices_and_blanks() {
    let schema = json!({
        "required": ["name", "cabin", "bags", "window", "tags", "card"],
        "properties": {
            "name": {"type": "string"},
            "cabin": {"enum": ["economy", "business"]},
            "bags": {"type": "integer", "minimum": 1},
            "window": {"type": "boolean"},
            "tags": {"type": "array", "items": {"type": "string"}},
            "card": {"type": "object", "required": ["number"], "properties": {"number": {"type": "string"}, "pin": {}}},
            "minutes": {"default": 15},
            "meal": {"enum": ["fish"]},
        },
    });
    let expected = json!({"name": "", "cabin": "economy", "bags": 1, "window": false, "tags": [], "card": {"number": ""}, "minutes": 15});
    assert_eq!(starter_input(&schema), expected);
    assert_eq!(starter_input(&json!({"type": "string"})), json!({}));
}
