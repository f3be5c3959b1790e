use serde_json::json;
use toolwright_formats::Language;
use toolwright_policy::{Problem, inspect_condition, inspect_template};

use crate::schema;

fn assert_one(problems: &[Problem], rule: &str, words: &str) {
    let [problem] = problems else { panic!("expected {words:?} alone, found {problems:?}") };
    let text = problem.message.text(Language::English);
    assert!(problem.rule == rule && text.contains(words), "expected {rule} {words:?}, found {} {text:?}", problem.rule);
    assert_ne!(problem.message.text(Language::Chinese), problem.message.code);
}

#[test]
fn a_syntax_error_names_the_slip() {
    for (source, words) in [
        (r#"input.seat = "1A""#, "single ="),
        ("input.seat == “1A”", "“ is a curly"),
        ("input.seat == \"1A”", "” is a curly"),
        (r#"input.seat in ["，"，"1C"]"#, "“，” is a full-width character. Type the ASCII “,”"),
        ("input.minutes ＞ 3", "ASCII “>”"),
        ("input.minutes\u{3000}> 3", "full-width or non-breaking space"),
        ("input.minutes > 1 && input.minutes < 3", "Write “and”"),
        ("!input.seat", "Write “not”"),
        (r#"input.seat == "1A"#, "never closed"),
        (r#"state.holds | map(attribute="a") >"#, "ends too early"),
    ] {
        assert_one(&inspect_condition(source, &schema()), "expression-syntax", words);
    }
    assert_one(&inspect_template("座位“{{ input.seat", &schema()), "expression-syntax", "{{ or {% is opened");
    assert_one(&inspect_template("你好，{{ input。seat }}", &schema()), "expression-syntax", "“。”");
}

#[test]
fn unknown_names_get_a_suggestion() {
    for (source, rule, words) in [
        ("input.minuts > 3", "unknown-input", "Did you mean input.minutes?"),
        ("input.price is defined and input.price > 3", "unknown-input", "input.price is not one"),
        ("input.passenger.agee > 3", "unknown-input", "Did you mean input.passenger.age?"),
        ("input.seat.length > 3", "unknown-input", "input.seat.length"),
        ("minutes > 3", "unknown-variable", "Did you mean input.minutes?"),
        ("inputs.seat", "unknown-variable", "Did you mean input?"),
        ("input.seat == window", "unknown-variable", "put it in quotes"),
        ("input.seat | lenght > 2", "unknown-function", "lenght"),
        ("input.seat.startswith('1')", "unknown-function", ".startswith()"),
    ] {
        assert_one(&inspect_condition(source, &schema()), rule, words);
    }
    assert_one(&inspect_condition("input.a", &json!({"type": "object"})), "unknown-input", "input.a");
}

#[test]
fn an_optional_field_needs_a_guard_that_covers_it() {
    for (source, field) in [
        ("input.cabin == 'a' or input.cabin == 'b'", "input.cabin is optional"),
        ("input.cabin is defined or input.cabin == 'a'", "input.cabin is optional"),
        ("input.passenger.age is defined", "input.passenger is optional"),
        ("input.passenger is defined and input.passenger.age > 3", "input.passenger.age is optional"),
    ] {
        assert_one(&inspect_condition(source, &schema()), "unguarded-optional", field);
    }
    assert_one(&inspect_template("In {{ input.cabin }}", &schema()), "unguarded-optional", "input.cabin");
}

#[test]
fn sound_conditions_and_templates_pass() {
    for source in [
        "input.minutes > 30 and input.day >= today | add_days(1)",
        "input.cabin is undefined or input.cabin == '“a”'",
        "'cabin' in input and input.cabin == 'a'",
        "input.cabin | default('economy') == 'a'",
        "input.passenger is defined and input.passenger.name == 'a'",
        "state.anything | length > 0",
    ] {
        assert_eq!(inspect_condition(source, &schema()), [], "{source}");
    }
    for text in [
        "Plain {text}，“quoted” = fine",
        "{% if input.cabin is defined %}{{ input.cabin }}{% endif %}",
        "{% set n = 2 %}{% for hold in state.holds %}{{ hold.id + n }}{{ loop.index }}{% endfor %}{{ range(3) }}",
    ] {
        assert_eq!(inspect_template(text, &schema()), [], "{text}");
    }
    let open = json!({"required": ["extra"], "properties": {"extra": {"type": "object"}}});
    assert_eq!(inspect_condition("input.extra.anything", &open), []);
}
