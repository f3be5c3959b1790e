//! The checks on how a contract is written, and on what providers refuse.

use std::sync::Arc;

use toolwright_formats::config::Config;
use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Project};

use crate::{NONE, fixed, review, summary};

const NO_INPUT: &str = "{type: object}";

pub fn tool(name: &str, description: &str, input: &str, rest: &str) -> Tool {
    let text = format!("name: {name}\ndescription: {description}\ninput: {input}\n{rest}\n");
    Tool::read(&format!("tools/{name}.tool.yaml"), text)
}

/// Those of the first tool.
fn findings(config: &str, tools: Vec<Tool>) -> Vec<Finding> {
    let project = Project {
        config: Config::read(config),
        tools: tools.into_iter().map(Arc::new).collect(),
        ..Project::default()
    };
    review(&project).tool(&project.tools[0])
}

fn alone(name: &str, input: &str, rest: &str) -> Vec<String> {
    summary(&findings("", vec![tool(name, "Does it.", input, rest)]))
}

fn with(parameters: &str) -> String {
    format!("{{type: object, properties: {{{parameters}}}}}")
}

/// The fields that are errors.
fn refused(config: &str, input: &str) -> Vec<String> {
    let mut found = findings(config, vec![tool("price_legs", "Prices legs.", input, "")]);
    summary(&found);
    found.retain(Finding::is_error);
    let mut fields: Vec<String> = found.iter().map(|finding| finding.field.to_string()).collect();
    fields.sort();
    fields
}

#[test]
fn parameters_are_described_and_examples_fit() {
    let bare = with("seat: {type: string}, cabin: {enum: [a]}");
    assert_eq!(alone("get_seat", &bare, ""), ["3 parameter-undescribed input.properties.seat.description"]);
    let input = with("adults: {type: integer, examples: [2, two]}");
    let samples = "samples:\n- {name: a, input: {adults: x}, expect: ok}\n- {name: b, input: {adults: x}, expect: schema_invalid}";
    assert_eq!(
        alone("get_seat", &input, samples),
        ["3 example-invalid input.properties.adults.examples.1", "5 example-invalid samples.0.input"]
    );
}

#[test]
fn names_are_clear_and_distinct() {
    assert_eq!(alone("processData", NO_INPUT, ""), ["1 name-vague name"]);
    assert_eq!(alone("get_task", NO_INPUT, ""), NONE);
    let pair = |a, b| summary(&findings("", vec![tool(a, "One.", NO_INPUT, ""), tool(b, "Two.", NO_INPUT, "")]));
    assert_eq!(pair("get_fare", "fetchFare"), ["1 name-clash name"]);
    assert_eq!(pair("pdf_to_text", "text_to_pdf"), NONE);
}

#[test]
fn a_similar_tool_calls_for_a_boundary() {
    for does in ["Returns the price of one seat on a flight and date", "返回某航班某日期一个座位的价格"]
    {
        let beside = |own: &str, other| {
            summary(&findings("", vec![tool("get_fare", own, NO_INPUT, ""), tool(other, does, NO_INPUT, "")]))
        };
        assert_eq!(beside(does, "get_client_fare"), ["2 similar-tool description.not_for"]);
        let reworded = format!("{does} today 今天");
        assert_eq!(beside(&reworded, "get_fare_by_date"), ["2 similar-tool description.not_for"]);
        assert_eq!(beside(&reworded, "get_fare_rules"), NONE);
        assert_eq!(beside(does, "delete_fare"), NONE);
        assert_eq!(beside(&format!("{{does: {does}, not_for: [{{when: x}}]}}"), "get_client_fare"), NONE);
    }
}

#[test]
fn errors_lead_on_to_tools_that_exist() {
    let of_error = |error: &str| alone("get_seat", NO_INPUT, &format!("errors: {{TAKEN: {error}}}"));
    assert_eq!(of_error("{message: Taken}"), ["4 error-no-next-step errors.TAKEN.next"]);
    assert_eq!(of_error("{message: 已被占用，请选其他座位}"), NONE);
    assert_eq!(of_error("{message: Taken, next: Call get_seat with another seat_id}"), NONE);
    for next in ["Call get_seat_map", "先调用get_seat_map查看"] {
        assert_eq!(of_error(&format!("{{message: Taken, next: {next}}}")), ["4 missing-tool errors.TAKEN.next"]);
    }
}

#[test]
fn lists_are_paged_and_have_ids() {
    assert_eq!(alone("list_trips", NO_INPUT, ""), ["1 list-unpaged output.page"]);
    assert_eq!(alone("find_trips", NO_INPUT, ""), ["1 list-unpaged output.page"]);
    assert_eq!(alone("find_trip", NO_INPUT, ""), NONE);
    assert_eq!(alone("list_trips", &with("perPage: {description: How many}"), ""), NONE);
    let trips = format!("trips: {{type: array, items: {}}}", with("trip_id: {}, city: {}"));
    let keeping = |keep, other| {
        let output = format!("output: {{schema: {}, max_tokens: 500, keep: [{keep}]}}", with(&trips));
        summary(&findings("", vec![tool("list_trips", "One.", NO_INPUT, &output), tool(other, "Two.", NO_INPUT, "")]))
    };
    assert_eq!(keeping("trips.city", "cancel_trip"), ["4 result-no-id output.keep"]);
    assert_eq!(keeping("trips.city", "get_weather"), NONE);
    assert_eq!(keeping("trips.trip_id", "cancel_trip"), NONE);
}

#[test]
fn a_write_can_be_tried_again() {
    assert_eq!(alone("send_invoice", NO_INPUT, ""), ["1 write-unsafe-retry behavior.idempotency_key"]);
    assert_eq!(alone("send_invoice", &with("key: {description: New}"), "behavior: {idempotency_key: key}"), NONE);
    assert_eq!(alone("set_status", NO_INPUT, ""), NONE);

    let key = with("uuid: {type: string, description: 用于去重}");
    assert_eq!(
        alone("send_invoice", &with(&format!("data: {}", key.replacen('{', "{description: Body, ", 1))), ""),
        NONE
    );
    let before = tool("send_invoice", "Does it.", &key, "");
    let after = fixed(&before.text, &findings("", vec![before.clone()])[0], |edits| before.edited(edits));
    assert_eq!(Tool::read(&before.path, after).contract.behavior.idempotency_key.as_deref(), Some("uuid"));
}

#[test]
fn an_unguarded_condition_is_rewritten_for_its_purpose() {
    let input = with("bags: {type: integer, description: How many}");
    for (rest, guarded) in [
        ("rules:\n  - check: input.bags < 3", "input.bags is not defined or input.bags < 3"),
        ("policies:\n  - when: input.bags > 3\n    then: ask", "input.bags is defined and input.bags > 3"),
    ] {
        let before = tool("get_fee", "Does it.", &input, rest);
        let after = fixed(&before.text, &findings("", vec![before.clone()])[0], |edits| before.edited(edits));
        assert!(after.contains(guarded), "{after}");
        assert_eq!(summary(&findings("", vec![Tool::read(&before.path, after)])), NONE);
    }
}

#[test]
fn gemini_knows_a_part_of_json_schema() {
    let input = "{type: object, $defs: {Leg: {type: string}}, properties: {leg: {$ref: '#/$defs/Leg'}, \
        adults: {exclusiveMinimum: 0}, currency: {const: EUR}, const: {type: boolean}, fare.basis: {}}}";
    assert_eq!(refused("", input), NONE);
    assert_eq!(refused("host: gemini", input), ["input.properties.fare.basis"]);
    assert_eq!(
        refused("targets: [gemini]", input),
        [
            "input.$defs",
            "input.properties.adults.exclusiveMinimum",
            "input.properties.currency.const",
            "input.properties.fare.basis",
            "input.properties.leg.$ref"
        ]
    );
}

#[test]
fn strict_modes_reach_nested_objects() {
    let input = "{type: object, additionalProperties: false, required: [people], properties: {people: {type: array, \
        items: {type: object, required: [name], properties: {name: {type: string, maxLength: 9}, seat: {type: string}}}}}}";
    let within = |places: [&str; 2]| places.map(|place| format!("input.properties.people.items.{place}"));
    assert_eq!(refused("", input), NONE);
    assert_eq!(refused("targets: [openai-strict]", input), within(["additionalProperties", "properties.seat"]));
    assert_eq!(
        refused("targets: [anthropic-strict]", input),
        within(["additionalProperties", "properties.name.maxLength"])
    );
    assert_eq!(refused("targets: [openai-strict]", "{}"), ["input.additionalProperties", "input.type"]);
    let recursive = "{type: object, additionalProperties: false, properties: {next: {$ref: '#'}}}";
    assert_eq!(refused("targets: [anthropic-strict]", recursive), ["input.properties.next.$ref"]);
}

#[test]
fn codex_drops_the_descriptions_of_a_large_schema() {
    let large =
        || vec![tool("get_seat", "Does it.", &with(&format!("seat: {{description: {}}}", "seat ".repeat(1100))), "")];
    assert_eq!(summary(&findings("", large())), NONE);
    assert_eq!(summary(&findings("targets: [codex]", large())), ["3 schema-too-large input"]);
}
