use serde_json::json;
use toolwright_formats::Language;

use crate::scope;

#[test]
fn a_single_placeholder_keeps_its_type_and_its_key_order() {
    let scope = scope(json!({"n": 2, "ok": true, "who": {"z": 1, "a": [null]}}));
    let rendered = scope
        .render(&json!(["{{ input.n }}", "{{ input.who }}", "{{ input.n }}{{ input.n }}", {"a": "{{ input.ok }}"}]));
    assert_eq!(rendered.unwrap().to_string(), r#"[2,{"z":1,"a":[null]},"22",{"a":true}]"#);
    assert_eq!(scope.render_text("{{ input.ok }} {{ input.who.a }} <b>\n").unwrap(), "true [null] <b>\n");
}

#[test]
fn the_input_is_never_a_template() {
    let scope = scope(json!({"seat": "{{ 7 * 7 }} {% oops"}));
    assert_eq!(scope.render(&json!("{{ input.seat }}")).unwrap(), "{{ 7 * 7 }} {% oops");
    assert_eq!(scope.render(&json!("Seat {{ input.seat }}")).unwrap(), "Seat {{ 7 * 7 }} {% oops");
}

#[test]
fn an_unrecorded_list_is_empty() {
    assert_eq!(scope(json!({})).render(&json!("{{ state.refunds }}")).unwrap(), json!([]));
}

#[test]
fn a_failure_names_its_cause() {
    let scope = scope(json!({"seat": "1A"}));
    let cause = |text: &str| scope.render(&json!(text)).unwrap_err().text(Language::English);
    for text in [
        "{{ input.cabin }}",
        "In {{ input.cabin }}",
        "{{ [input.cabin] }}",
        "{{ input.cabin.x > 1 }}",
        "{{ input.cabin | date }}",
    ] {
        assert!(cause(text).starts_with("It reads input.cabin, which"), "{text}: {}", cause(text));
    }
    assert!(cause("{{ seat }}").contains("“seat” means nothing"));
    assert!(cause("{{ input.seat | shout }}").contains("“shout”"));
    assert!(cause("{{ input.seat | date }}").contains("is not a date"));
    assert!(cause("{{ state.none | first }}").contains("not there"));
    assert!(
        cause("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}")
            .contains("too many steps")
    );
    assert_eq!(scope.holds("input.cabin").unwrap_err().code, "jinja-absent-field");
}

#[test]
fn deep_expressions_are_refused_or_worked_out() {
    let scope = scope(json!({"n": 1}));
    assert_eq!(scope.holds(&format!("{}true", "not ".repeat(100_000))).unwrap_err().code, "jinja-too-long");
    assert_eq!(scope.holds(&format!("input.n{}", " + 1".repeat(395))), Ok(true));
    assert!(scope.holds(&format!("{}1{}", "(".repeat(390), ")".repeat(390))).is_err());
    assert_eq!(scope.holds(&format!("input.n in [{}1]", "2, ".repeat(5000))), Ok(true));
}
