use std::time::Duration;

use serde_json::json;
use toolwright_formats::contract::schema::{SchemaView, ValueKind};
use toolwright_formats::contract::{Flag, SchemaChange, Tool};
use toolwright_formats::{Edit, FieldPath, field};

const CONTRACT: &str = "\
name: hold_seat
description: Holds a seat.
input:
  type: object
  required: [seat]
  properties:
    seat: {type: string, pattern: A, description: The seat}
    seat_class:
      oneOf: [{const: a}, {const: b}]   # kept
rules:
  - {check: input.seat != input.seat_class, error: BAD}
errors:
  BAD: {message: \"No {{ input.seat }}.\"}
behavior: {idempotency_key: seat}
samples:
  - {name: One, input: {seat: 1A}, expect: {outcome: rule_failed, error: BAD}}
";

fn read(text: &str) -> Tool {
    Tool::read("tools/hold_seat.tool.yaml", text.to_owned())
}

fn changed(at: FieldPath, change: SchemaChange) -> String {
    let tool = read(CONTRACT);
    tool.edited(&change.edits(&tool.document.data, &at).unwrap()).unwrap()
}

#[test]
fn unstated_behaviour_is_the_unsafe_side() {
    let behavior = read(CONTRACT).contract.behavior;
    assert_eq!(
        [behavior.read_only, behavior.destructive, behavior.concurrency_safe],
        [false, true, false].map(Flag::Fixed)
    );
}

#[test]
fn values_are_read_as_people_type_them() {
    let tool = read(
        "name: a\ndescription: b\ninput: {}\noutput: {max_tokens: '1500'}\nbehavior: {read_only: Yes, needs: other, timeout: 1.5 s}\n",
    );
    assert_eq!(tool.findings, []);
    let contract = tool.contract;
    assert_eq!(
        (contract.output.max_tokens, contract.behavior.read_only, contract.behavior.needs),
        (Some(1500), Flag::Fixed(true), vec!["other".to_owned()])
    );
    assert_eq!(contract.behavior.timeout.unwrap().after, Some(Duration::from_millis(1500)));
}

#[test]
fn wrong_shapes_are_reported_where_they_stand() {
    let tool = read("name: a\ninput: []\nbehaviour: {}\npolicies:\n  - then: maybe\nrun:\n  mock:\n    - delay: 5\n");
    let mut found: Vec<_> = tool.findings.iter().map(|finding| (finding.line, finding.message.code.as_str())).collect();
    found.sort_unstable();
    assert_eq!(
        found,
        [
            (1, "field-missing"),
            (2, "field-not-group"),
            (3, "field-misspelt"),
            (5, "field-not-choice"),
            (8, "field-not-duration")
        ]
    );
}

#[test]
fn a_newer_format_is_refused_untouched() {
    let tool = read("format: 2\nname: a\nnovelty: 1\n");
    assert_eq!(tool.findings.iter().map(|finding| finding.rule).collect::<Vec<_>>(), ["newer-format"]);
    assert!(tool.edited(&[crate::set(field!["name"], "b")]).is_err());
}

#[test]
fn a_union_is_shown_as_source() {
    let view = SchemaView::new(&read(CONTRACT).contract.input, field!["input"]);
    let rows: Vec<_> =
        view.fields.iter().map(|row| (row.required, row.schema.kind, row.schema.source.is_some())).collect();
    assert_eq!(rows, [(true, ValueKind::Text, false), (false, ValueKind::Custom, true)]);
}

#[test]
fn all_that_names_an_input_follows_its_rename() {
    let renamed = changed(field!["input"], SchemaChange::RenameField { from: "seat".into(), to: "place".into() });
    let by_hand =
        [("[seat]", "[place]"), ("seat: ", "place: "), ("input.seat ", "input.place "), ("key: seat", "key: place")];
    assert_eq!(renamed, by_hand.iter().fold(CONTRACT.to_owned(), |text, (from, to)| text.replace(from, to)));
}

#[test]
fn all_that_names_an_error_follows_its_rename() {
    let tool = read(CONTRACT);
    let edits = tool.with_consequences(&Edit::Rename { at: field!["errors", "BAD"], to: "TAKEN".into() });
    assert_eq!(tool.edited(&edits).unwrap(), CONTRACT.replace("BAD", "TAKEN"));
}

#[test]
fn another_kind_drops_only_the_keywords_that_no_longer_apply() {
    let text = changed(field!["input", "properties", "seat"], SchemaChange::SetKind { kind: ValueKind::Integer });
    assert_eq!(text, CONTRACT.replace("type: string, pattern: A", "type: integer"));
}

#[test]
fn an_example_adds_rows_and_keeps_those_there_are() {
    let example = r#"{"seat": 1, "day": "2026-01-05", "people": [{"age": 3, "fare": 1}, {"age": null, "fare": 2.5}], "note": null}"#;
    let input = read(&changed(field!["input"], SchemaChange::Infer { example: example.into() })).contract.input;
    assert_eq!(input["required"], json!(["seat", "day", "people"]));
    assert_eq!(input["properties"]["seat"]["type"], "string");
    assert_eq!(input["properties"]["day"], json!({"type": "string", "format": "date"}));
    let person = json!({"type": "object", "required": ["fare"], "properties": {"age": {"type": "integer"}, "fare": {"type": "number"}}});
    assert_eq!(input["properties"]["people"]["items"], person);
}
