//! Whatever the pickers build comes back unchanged, passes review, and can be worked out.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use toolwright_policy::builder::*;
use toolwright_policy::{inspect_condition, inspect_template};

use crate::{fields, schema, scope};

fn text() -> impl Strategy<Value = String> {
    let pieces =
        ["\"", "'", "\\", "\\n", "\n", "\0", "{{", "}}", "{%", "{#", "座位", "“", "😀", " and ", "a", "2030-01-31"];
    vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat())
}

fn value() -> impl Strategy<Value = Value> {
    let fixed =
        vec![json!(null), json!(true), json!(-2.5), json!(1e300), json!(u64::MAX), json!("2030-01-31T08:00:00Z")];
    let scalar = prop_oneof![text().prop_map(Value::from), any::<i64>().prop_map(Value::from), select(fixed)];
    scalar.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            vec((text(), inner), 0..2).prop_map(Value::from_iter)
        ]
    })
}

fn field(wanted: fn(&FieldChoice) -> bool) -> impl Strategy<Value = String> {
    select(fields().into_iter().filter(wanted).map(|choice| choice.field).collect::<Vec<_>>())
}

fn field_operand() -> impl Strategy<Value = Operand> {
    prop_oneof![
        3 => field(|_| true).prop_map(|field| Operand::Field { field }),
        1 => field(|choice| choice.label == "tags" || choice.label == "seat").prop_map(|field| Operand::Length { field }),
    ]
}

fn operand() -> impl Strategy<Value = Operand> {
    prop_oneof![
        field_operand(),
        value().prop_map(|value| Operand::Value { value }),
        (-3..3).prop_map(|days| Operand::Today { days })
    ]
}

fn matches() -> impl Strategy<Value = Vec<LookupMatch>> {
    let key = select(vec!["seat", "座位", "a\"b"]);
    vec((key, operand()).prop_map(|(key, equals)| LookupMatch { key: key.to_owned(), equals }), 0..3)
}

fn list() -> impl Strategy<Value = String> {
    select(vec!["holds", "open-refunds", "订单"]).prop_map(String::from)
}

fn comparison() -> impl Strategy<Value = Condition> {
    let comparison = select(Comparison::NAMES).prop_map(|(_, comparison)| comparison);
    (field_operand(), comparison, operand(), vec(value(), 0..3)).prop_map(|(left, comparison, right, items)| {
        let named = |name: &str| Operand::Field { field: format!("input.{name}") };
        let (left, right) = match (comparison, right) {
            (Comparison::In | Comparison::NotIn, Operand::Field { .. }) => (left, named("tags")),
            (Comparison::In | Comparison::NotIn, _) => (left, Operand::Value { value: items.into() }),
            (Comparison::Contains | Comparison::NotContains, right) => (named("tags"), right),
            (Comparison::StartsWith | Comparison::EndsWith, right) => (named("cabin"), right),
            (_, right) => (left, right),
        };
        Condition::Compare { left, comparison, right }
    })
}

fn condition() -> impl Strategy<Value = Condition> {
    let row = prop_oneof![
        1 => any::<bool>().prop_map(|value| Condition::Fixed { value }),
        6 => comparison(),
        3 => (field(|choice| choice.optional), any::<bool>()).prop_map(|(field, present)| Condition::Present { field, present }),
        1 => (field(|_| true), select(CommandTest::NAMES), any::<bool>()).prop_map(|(field, (_, test), holds)| Condition::Command { field, test, holds }),
        2 => (list(), matches(), any::<bool>()).prop_map(|(list, matches, found)| Condition::Lookup { list, matches, found }),
    ];
    row.prop_recursive(3, 12, 3, |inner| {
        (select(vec![Join::All, Join::Any]), vec(inner, 2..4))
            .prop_map(|(join, items)| Condition::Group { join, items })
    })
}

fn template() -> impl Strategy<Value = Template> {
    let key = proptest::option::of(Just("id".to_owned()));
    prop_oneof![
        operand().prop_map(|operand| Template::Operand { operand }),
        (list(), matches(), key).prop_map(|(list, matches, key)| Template::FirstMatch { list, matches, key }),
        (list(), matches()).prop_map(|(list, matches)| Template::AllMatches { list, matches }),
    ]
}

fn inputs() -> [Value; 2] {
    let least = json!({"seat": "12C", "day": "2030-01-31", "minutes": 15});
    let most = json!({
        "seat": "12C", "day": "2030-01-31", "minutes": 15, "cabin": "economy", "tags": ["a"], "备注": "好",
        "leaves": "2030-01-31T08:00:00+08:00", "passenger": {"name": "A"},
    });
    [least, most]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn conditions(condition in condition()) {
        let fields = fields();
        for (purpose, source) in [(Purpose::When, condition.to_source(&fields)), (Purpose::Rule, condition.to_rule_source(&fields))] {
            prop_assert_eq!(&Condition::parse(&source), &condition, "{}", source);
            prop_assert_eq!(&Condition::parse_for(&source, purpose), &condition, "{}", source);
            prop_assert_eq!(inspect_condition(&source, &schema()), [], "{}", source);
            for input in inputs() {
                prop_assert_eq!(scope(input).holds(&source).err(), None, "{}", source);
            }
        }
    }

    #[test]
    fn templates(template in template()) {
        let text = template.to_source(&fields());
        prop_assert_eq!(Template::parse(&text), Some(template), "{}", text);
        prop_assert_eq!(inspect_template(&text, &schema()), [], "{}", text);
        for input in inputs() {
            prop_assert_eq!(scope(input).render(&text.as_str().into()).err(), None, "{}", text);
        }
    }

    #[test]
    fn values_stay_themselves(value in value()) {
        let text = Template::Operand { operand: Operand::Value { value: value.clone() } }.to_source(&[]);
        prop_assert_eq!(scope(json!({})).render(&text.into()), Ok(value));
    }

    #[test]
    fn any_text_is_a_condition_or_has_a_problem(parts in vec(text(), 0..4)) {
        let source = parts.concat();
        let fails = scope(json!({})).holds(&source).is_err();
        prop_assert!(!fails || !inspect_condition(&source, &schema()).is_empty(), "{}", source);
    }
}
