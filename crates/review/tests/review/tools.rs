use std::sync::Arc;

use toolwright_formats::contract::Tool;
use toolwright_formats::{Finding, Language, Project};

use crate::{NONE, faults, fixed, summary};

const SEAT: &str = "{type: object, required: [seat], properties: {seat: {type: string}, note: {type: string}}}";

fn review(text: &str) -> Vec<Finding> {
    let tool = Arc::new(Tool::read("tools/hold.tool.yaml", text.to_owned()));
    let other = Arc::new(Tool::read("tools/get_map.tool.yaml", "name: get_map".into()));
    let project =
        Project { name: "partner-reservations".into(), tools: vec![tool.clone(), other], ..Project::default() };
    faults(crate::review(&project).tool(&tool))
}

/// The input is on line 3, and `rest` starts on line 4.
fn contract(input: &str, rest: &str) -> String {
    format!("name: hold\ndescription: Holds a seat.\ninput: {input}\n{rest}\n")
}

fn of_input(input: &str) -> Vec<String> {
    summary(&review(&contract(input, "")))
}

fn of_rest(rest: &str) -> Vec<String> {
    summary(&review(&contract(SEAT, rest)))
}

fn with_seat(schema: &str) -> String {
    format!("{{type: object, properties: {{seat: {schema}}}}}")
}

#[track_caller]
fn assert_fix(before: &str, found: &str, after: &str) {
    let findings = review(before);
    assert_eq!(summary(&findings), [found]);
    assert_eq!(fixed(before, &findings[0], |edits| Tool::read("a.tool.yaml", before.into()).edited(edits)), after);
    assert_eq!(summary(&review(after)), NONE);
}

#[test]
fn names() {
    let named = |name: &str| review(&contract(SEAT, "").replace("name: hold", &format!("name: {name}")));
    assert_eq!(summary(&named("list_lounges")), NONE);
    assert_eq!(summary(&named("hold seat")), ["1 name-invalid name"]);
    assert_eq!(summary(&named("''")), ["1 name-invalid name"]);
    assert_eq!(summary(&named("get_map")), ["1 name-duplicate name"]);
    let long = named("recalculate_fare_difference_after_schedule_change");
    assert_eq!(summary(&long), ["1 name-too-long-with-prefix name"]);
    assert!(long[0].message.text(Language::English).contains("has 76 characters. The limit is 64"));
}

#[test]
fn descriptions() {
    let described = |text: &str| contract(SEAT, "").replace("Holds a seat.", text);
    assert_eq!(summary(&review(&described("' '"))), ["2 description-missing description"]);
    assert_eq!(summary(&review(&described("{use_when: Always.}"))), ["2 description-missing description.does"]);
    assert_fix(&described("Holds seat #1"), "2 cut-by-comment description", &described("\"Holds seat #1\""));
}

#[test]
fn only_the_root_must_be_a_plain_object() {
    assert_eq!(of_input("{anyOf: [{type: object}, {type: object}]}"), ["3 input-root-union input.anyOf"]);
    assert_eq!(of_input(&with_seat("{oneOf: [{const: aisle}, {const: window}]}")), NONE);
    assert_eq!(of_input("{type: list}"), ["3 input-not-object input.type"]);
    let (untyped, typed) = (contract("{properties: {}}", ""), contract("{type: object, properties: {}}", ""));
    assert_fix(&untyped, "3 input-not-object input.type", &typed);
}

#[test]
fn an_invalid_schema_is_explained_in_plain_words() {
    for (schema, words) in [
        ("{type: text}", "“seat” has the type text, which does not exist"),
        ("string", "“seat” must be a group of settings"),
        ("{type: string, required: true}", "“required” must list parameter names"),
        ("{type: integer, minimum: one}", "“minimum” must be a number"),
        ("{type: string, pattern: '(a'}", "The pattern of “seat” is not a valid regular expression"),
        ("{$ref: '#/$defs/seat'}", "cannot be followed"),
        ("{$ref: 'seat.json'}", "cannot be followed"),
    ] {
        let findings = review(&contract(&with_seat(schema), ""));
        assert_eq!(summary(&findings).len(), 1, "{schema}: {findings:?}");
        let text = findings[0].message.text(Language::English);
        assert!(findings[0].is_error() && text.contains(words), "{schema}: {text}");
    }
    assert_eq!(of_rest("output: {schema: {type: map}}"), ["4 schema-invalid output.schema.type"]);
}

#[test]
fn parameter_names_that_providers_refuse() {
    let input = "{type: object, properties: {'stops[]': {}, 出发地: {}, fare.basis: {}}}";
    assert_eq!(of_input(input), ["3 property-key input.properties.stops[]", "3 property-key input.properties.出发地"]);
}

#[test]
fn required_names_defaults_and_choices() {
    let requiring = |names: &str| contract(&SEAT.replace("[seat]", names), "");
    assert_fix(&requiring("[seats]"), "3 required-unknown input.required.0", &requiring("[seat]"));
    assert_fix(&requiring("[seat, row]"), "3 required-unknown input.required.1", &requiring("[seat]"));
    assert_eq!(of_input(&with_seat("{properties: {a: {}}, anyOf: [{required: [a]}]}")), NONE);
    for schema in ["{type: integer, default: '5'}", "{enum: [a], default: b}", "{format: date, default: soon}"] {
        assert_eq!(of_input(&with_seat(schema)), ["3 default-invalid input.properties.seat.default"]);
    }
    assert_eq!(of_input(&with_seat("{items: {enum: []}}")), ["3 choice-empty input.properties.seat.items.enum"]);
}

#[test]
fn references_to_what_is_not_there() {
    assert_eq!(of_rest("behavior: {needs: [get_map, mcp__mail__send], idempotency_key: seat}"), NONE);
    assert_eq!(of_rest("behavior: {needs: [get_plan]}"), ["4 missing-tool behavior.needs"]);
    assert_eq!(of_rest("behavior: {idempotency_key: id}"), ["4 idempotency-key-unknown behavior.idempotency_key"]);
    let errors = "rules: [{check: true, error: A}]\nrun: {mock: [{error: B}, {error: C}]}\nerrors: {B: Taken.}";
    assert_eq!(
        of_rest(errors),
        ["4 error-undeclared rules.0.error", "5 error-undeclared run.mock.1.error", "5 unreachable-mock run.mock.1"]
    );
}

#[test]
fn policies() {
    assert_eq!(of_rest("policies: [{set: {note: a}}, {then: ask}]"), NONE);
    assert_eq!(of_rest("run: {mock: [{result: 1}, {result: 2}]}"), ["4 unreachable-mock run.mock.1"]);
    assert_eq!(of_rest("policies: [{reason: Because.}]"), ["4 policy-no-effect policies.0"]);
    assert_eq!(of_rest("policies: [{set: {row: 1}}]"), ["4 policy-unknown-input policies.0.set.row"]);
}

#[test]
fn paging() {
    let paged = "output: {page: {list: seats, size: 5}}";
    let read_only = format!("{paged}\nbehavior: {{read_only: true}}");
    assert_eq!(of_rest(paged), ["4 page-not-read-only output.page"]);
    assert_eq!(of_rest(&read_only), NONE);
    assert_eq!(of_rest("output: {page: {list: seats, cursor: next}}"), NONE);
    let with_offset = contract(&SEAT.replace("note", "offset"), &read_only);
    assert_eq!(summary(&review(&with_offset)), ["4 page-offset-taken output.page"]);
}

#[test]
fn one_cause_gives_one_finding() {
    assert_eq!(of_rest("policies: [{then: refuse}]"), ["4 field-type policies.0.then"]);
    assert_eq!(of_rest("errors: [A]\nrules: [{check: true, error: A}]"), ["4 field-type errors"]);
    assert_eq!(summary(&review(&contract("seat", "behavior: {idempotency_key: seat}"))), ["3 field-type input"]);
    assert_eq!(summary(&review("format: 2\nname: a b\n")), ["1 newer-format format"]);
    assert_eq!(summary(&review("name: hold\ninput: {type: object}\n")), ["1 missing-field description"]);
}

#[test]
fn conditions_and_templates() {
    assert_eq!(of_rest("rules: [{check: 'input.seat =='}]"), ["4 expression-syntax rules.0.check"]);
    assert_eq!(of_rest("policies: [{when: input.row > 1, then: ask}]"), ["4 unknown-input policies.0.when"]);
    assert_eq!(of_rest("behavior: {read_only: input.note == 'a'}"), ["4 unguarded-optional behavior.read_only"]);
    assert_eq!(of_rest("errors: {A: {message: 'No {{ seat }}.'}}"), ["4 unknown-variable errors.A.message"]);
    let nested = "run: {mock: [{result: {notes: ['{{ input.note }}']}}]}";
    assert_eq!(of_rest(nested), ["4 unguarded-optional run.mock.0.result.notes.0"]);
}

#[test]
fn an_optional_field_may_be_tested_on_the_way() {
    let error = "errors: {A: 'Bad {{ input.note }}.'}";
    assert_eq!(
        of_rest(&format!("rules: [{{check: input.note is not defined or input.note != 'a', error: A}}]\n{error}")),
        NONE
    );
    assert_eq!(
        of_rest(&format!("rules: [{{check: input.seat != 'a', error: A}}]\n{error}")),
        ["5 unguarded-optional errors.A"]
    );
    assert_eq!(of_rest("run: {mock: [{when: input.note is defined, result: '{{ input.note }}'}]}"), NONE);
    assert_eq!(of_rest("run: {mock: [{when: input.note is not defined}, {when: input.note == 'a'}]}"), NONE);
}

#[test]
fn a_backend_can_be_called_and_holds_no_secret() {
    let of_run = |run: &str| summary(&review(&contract(SEAT, &format!("run: {{{run}}}"))));
    assert_eq!(
        of_run("http: {url: 'https://a.example/{{ input.seat }}', headers: {Authorization: 'Bearer ${KEY}'}}"),
        NONE
    );
    for (run, found) in [
        ("command: {argv: []}", "executor-incomplete run.command.argv"),
        ("command: {argv: [sh, -c, 'echo {{ input.seat }}']}", "executor-incomplete run.command.argv"),
        ("http: {url: 'https://a.example/{seat}'}", "executor-incomplete run.http.url"),
        (r#"http: {url: 'https://a.example/', body: '{"a": 1}'}"#, "executor-incomplete run.http.body"),
        ("http: {url: a.example}", "executor-incomplete run.http.url"),
        ("http: {url: 'https://{{ input.seat }}.example/'}", "executor-incomplete run.http.url"),
        ("mcp: {server: crew}", "executor-incomplete run.mcp.server"),
        ("http: {url: 'https://a.example/?api_key=k1'}", "secret-in-contract run.http.url"),
        ("http: {url: 'https://pm:k1@a.example/'}", "secret-in-contract run.http.url"),
        ("http: {url: 'https://a.example/', body: {password: k1}}", "secret-in-contract run.http.body.password"),
    ] {
        assert_eq!(of_run(run), [format!("4 {found}")], "{run}");
    }
}
