use std::sync::Arc;

use serde_json::{Value, json};
use toolwright_formats::Project;
use toolwright_formats::contract::Tool;
use toolwright_policy::builder::*;

use crate::{fields, scope};

fn compare(field: &str, comparison: Comparison, right: Operand) -> Condition {
    Condition::Compare { left: Operand::Field { field: field.to_owned() }, comparison, right }
}

fn value(value: impl Into<Value>) -> Operand {
    Operand::Value { value: value.into() }
}

fn holds(condition: &Condition, input: Value) -> bool {
    scope(input).holds(&condition.to_source(&fields())).unwrap()
}

#[test]
fn fields_reach_into_objects_and_stop_at_a_loop() {
    let fields = fields();
    let optional: Vec<&str> = fields.iter().filter(|field| field.optional).map(|field| field.field.as_str()).collect();
    let expected = [
        "input.cabin",
        "input.leaves",
        "input.lands",
        "input.tags",
        "input[\"fare-class\"]",
        "input[\"备注\"]",
        "input.passenger",
        "input.passenger.name",
        "input.passenger.age",
        "input.passenger.parent",
    ];
    assert_eq!(optional, expected);
    assert_eq!(fields.iter().filter(|field| field.is_date).count(), 3);
    assert_eq!(fields[3].choices, ["economy", "business"]);
    assert_eq!(fields[11].label, "passenger.age");
}

#[test]
fn state_lists_pool_the_keys_of_every_recording_mock() {
    let tool = |run: &str| Arc::new(Tool::read("tools/a.tool.yaml", run.to_owned()));
    let tools = vec![
        tool("run: {mock: [{result: {id: 1, seat: 2B}, record: holds}, {result: {other: 1}}]}"),
        tool("output: {schema: {properties: {id: {}, until: {}}}}\nrun: {mock: [{record: holds}]}"),
    ];
    let keys = ["id", "seat", "until"].map(String::from).to_vec();
    assert_eq!(state_lists(&Project { tools, ..Project::default() }), [StateList { name: "holds".into(), keys }]);
}

#[test]
fn an_absent_field_equals_nothing_and_fails_no_rule() {
    let equal = compare("input.cabin", Comparison::Equal, value("business"));
    let not_equal = compare("input.cabin", Comparison::NotEqual, value("business"));
    assert_eq!(equal.to_source(&fields()), r#"input.cabin is defined and input.cabin == "business""#);
    assert_eq!(equal.to_rule_source(&fields()), r#"input.cabin is not defined or input.cabin == "business""#);
    assert!(!holds(&equal, json!({})));
    assert!(holds(&not_equal, json!({})));
    assert!(!holds(&not_equal, json!({"cabin": "business"})));
    assert_eq!(
        compare("input.passenger.age", Comparison::Less, value(12)).to_source(&fields()),
        "input.passenger is defined and input.passenger.age is defined and input.passenger.age < 12"
    );
    assert_eq!(compare("input.minutes", Comparison::Greater, value(30)).to_source(&fields()), "input.minutes > 30");
}

#[test]
fn a_hand_written_guard_keeps_its_meaning() {
    let source = r#"input.cabin is defined and input.cabin == "business""#;
    let rule = Condition::parse_for(source, Purpose::Rule);
    assert!(matches!(&rule, Condition::Group { join: Join::All, items } if items.len() == 2));
    assert_eq!(scope(json!({})).holds(&rule.to_rule_source(&fields())), Ok(false));
}

#[test]
fn a_date_time_is_judged_by_its_own_day() {
    let tomorrow = compare("input.leaves", Comparison::AtMost, Operand::Today { days: 2 });
    assert!(holds(&tomorrow, json!({"leaves": "2030-02-01T23:30:00-08:00"})));
    assert!(!holds(&tomorrow, json!({"leaves": "2030-02-02T00:10:00+08:00"})));
    let on_day = compare("input.leaves", Comparison::Equal, value("2030-03-01"));
    assert!(holds(&on_day, json!({"leaves": "2030-03-01T10:00:00Z"})));
    assert!(holds(
        &compare("input.day", Comparison::Equal, Operand::Today { days: -30 }),
        json!({"day": "2029-12-31"})
    ));
}

#[test]
fn two_date_times_compare_across_time_zones() {
    let later = compare("input.lands", Comparison::Greater, Operand::Field { field: "input.leaves".into() });
    assert!(holds(&later, json!({"leaves": "2030-03-01T17:00:00+09:00", "lands": "2030-03-01T10:00:00-08:00"})));
}

#[test]
fn what_the_pickers_cannot_show_stays_as_written() {
    for source in [
        "input.minutes * 2 > 30",
        "1 < input.minutes < 5",
        "5 < input.minutes",
        "input.seat in 'ABC'",
        "not input.seat == '1A'",
        "input.seat == '1A'  and input.tags[0] == 1",
        "input.seat = 1",
        "input.seat }} x",
        "",
    ] {
        assert_eq!(Condition::parse(source), Condition::Source { source: source.to_owned() });
    }
    for text in [
        "H-{{ input.seat }}",
        "{{ input.seat }}{{ input.day }}",
        "{{ input.seat | upper }}",
        "{{ 1 if input.seat else none }}",
    ] {
        assert_eq!(Template::parse(text), None, "{text}");
    }
}

#[test]
fn other_spellings_of_a_row_are_understood() {
    assert_eq!(Condition::parse("{{ input['seat']=='1A' }}"), compare("input.seat", Comparison::Equal, value("1A")));
    assert_eq!(Condition::parse("input.备注 != ''"), compare("input[\"备注\"]", Comparison::NotEqual, value("")));
    let matches = vec![LookupMatch { key: "seat".into(), equals: value("1A") }];
    let lookup = Condition::Lookup { list: "holds".into(), matches, found: false };
    assert_eq!(Condition::parse("not state.holds | selectattr('seat', 'equalto', '1A') | list"), lookup);
}

#[test]
fn look_ups_give_an_item_a_field_or_a_list() {
    let matches = vec![LookupMatch { key: "seat".into(), equals: Operand::Field { field: "input.seat".into() } }];
    let first = |key: Option<&str>| Template::FirstMatch {
        list: "holds".into(),
        matches: matches.clone(),
        key: key.map(String::from),
    };
    let all = Template::AllMatches { list: "holds".into(), matches: matches.clone() };
    let render = |template: &Template, seat: &str| {
        scope(json!({"seat": seat})).render(&template.to_source(&fields()).into()).unwrap()
    };
    assert_eq!(render(&first(None), "12C"), json!({"seat": "12C", "id": 1}));
    assert_eq!(render(&first(Some("id")), "14A"), 2);
    assert_eq!(render(&first(Some("cabin")), "12C"), Value::Null);
    assert_eq!(render(&first(Some("id")), "1A"), Value::Null);
    assert_eq!(render(&all, "12C"), json!([{"seat": "12C", "id": 1}]));
    assert_eq!(render(&all, "1A"), json!([]));
}
