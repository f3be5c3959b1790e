use serde_json::{Value, json};
use toolwright_chain::Gate;
use toolwright_context::ToolDefinition;
use toolwright_formats::contract::{Outcome, Tool};

use crate::{Desk, approved, call, details, gate, stopped, tool};

fn reading(result: Value, output: Value) -> Tool {
    tool(json!({"behavior": {"read_only": true}, "output": output, "run": {"mock": [{"result": result}]}}))
}

fn flights(count: usize) -> Vec<Value> {
    (0..count).map(|index| json!({"number": index, "fare": {"price": 100 + index, "cost": 60}})).collect()
}

#[test]
fn keep_reaches_through_lists_and_spares_the_backends_paging() {
    let result = json!({"flights": flights(1), "meta": {"count": 9, "next": "c2", "host": "db1"}, "debug": 1});
    let output = json!({"keep": ["flights.fare.price"], "page": {"list": "flights", "total": "meta.count", "cursor": "meta.next"}});
    let trace = call(&reading(result, output), json!({}));
    assert_eq!(trace.result, json!({"flights": [{"fare": {"price": 100}}], "meta": {"count": 9, "next": "c2"}}));
    assert!(details(gate(&trace, Gate::Transform)).contains("flights.number, flights.fare.cost, meta.host, debug."));
}

#[test]
fn paging_slices_the_list_and_hides_the_offset_from_the_backend() {
    let schema = json!({"type": "object", "required": ["flights", "got"], "properties": {"flights": {}, "got": {}}});
    let output = json!({"schema": schema, "page": {"list": "flights", "size": 2}});
    let tool = reading(json!({"flights": flights(5), "got": "{{ input }}"}), output);
    let promised = ToolDefinition::new(&tool.contract).output_schema.unwrap();
    for (input, offset, shown, next) in [
        (json!({}), 0, 2, json!(2)),
        (json!({"offset": 2.0}), 2, 2, json!(4)),
        (json!({"offset": 4}), 4, 1, json!(null)),
        (json!({"offset": 9}), 9, 0, json!(null)),
        (json!({"offset": u64::MAX}), u64::MAX, 0, json!(null)),
    ] {
        let trace = call(&tool, input);
        assert_eq!(trace.result["page"], json!({"total": 5, "offset": offset, "shown": shown, "next_offset": next}));
        assert_eq!((&trace.result["got"], &trace.input.executed), (&json!({}), &json!({})));
        assert!(trace.input.observed["offset"].is_number() && jsonschema::is_valid(&promised, &trace.result));
    }
    assert_eq!(call(&tool, json!({"offset": -1})).outcome, Outcome::SchemaInvalid);
}

#[test]
fn following_next_offset_under_a_cap_gives_every_item_once() {
    let tool =
        reading(json!({"flights": flights(23)}), json!({"page": {"list": "flights", "size": 10}, "max_tokens": 120}));
    let (mut seen, mut offset) = (Vec::new(), json!(0));
    while !offset.is_null() {
        let trace = call(&tool, json!({"offset": offset}));
        let items = trace.result["flights"].as_array().unwrap();
        offset = trace.result["page"]["next_offset"].clone();
        assert!(trace.tokens <= 120 && (1..10).contains(&items.len()));
        assert_eq!(trace.model_sees.contains("cut to fit"), !offset.is_null());
        seen.extend(items.clone());
    }
    assert_eq!(seen, flights(23));
}

#[test]
fn an_item_too_large_by_itself_is_shortened_or_stepped_over() {
    let items = json!([{"text": "很长的文字".repeat(300)}, {"numbers": vec![7; 500]}, {"text": "short"}]);
    let tool = reading(json!({"items": items}), json!({"page": {"list": "items", "size": 5}, "max_tokens": 150}));
    for (offset, shown, words) in [(0, 1, "long texts were cut"), (1, 0, "was skipped")] {
        let trace = call(&tool, json!({"offset": offset}));
        assert_eq!(
            (&trace.result["page"]["shown"], &trace.result["page"]["next_offset"]),
            (&json!(shown), &json!(offset + 1))
        );
        assert!(trace.tokens <= 150 && trace.model_sees.contains(words), "{}", trace.model_sees);
    }
}

#[test]
fn without_paging_the_cap_cuts_the_largest_list_or_the_text_and_says_so() {
    let cursor = "c".repeat(100);
    let backend_pages = json!({"max_tokens": 100, "page": {"list": "flights", "cursor": "next"}});
    for (result, output, words) in [
        (json!(flights(40)), json!({"max_tokens": 100}), "of 40 items."),
        (json!({"tags": [1], "data": {"flights": flights(40)}}), json!({"max_tokens": 100}), "of 40 items."),
        (json!("word ".repeat(900)), json!({"max_tokens": 100}), "…\nNote: long texts were cut"),
        (json!({"flights": flights(40), "next": cursor}), backend_pages.clone(), "next skips the rest"),
        (json!({"flights": [], "log": "word ".repeat(900), "next": cursor}), backend_pages, &cursor),
    ] {
        let trace = call(&reading(result, output), json!({}));
        assert!(
            (60..=100).contains(&trace.tokens) && trace.model_sees.contains(words),
            "{words}: {}",
            trace.model_sees
        );
    }
}

#[test]
fn a_result_that_cannot_be_shaped_fails() {
    let wide: Value = (0..200).map(|index| (format!("field{index}"), index)).collect();
    let paged = json!({"page": {"list": "items", "size": 2}});
    for (result, output) in
        [(wide, json!({"max_tokens": 50})), (json!("text"), paged.clone()), (json!({"items": [], "page": 1}), paged)]
    {
        let trace = call(&reading(result, output), json!({}));
        assert_eq!((trace.outcome, &trace.result), (Outcome::TransformFailed, &Value::Null));
        assert!(trace.model_sees.ends_with("Nothing was changed."));
    }
}

#[test]
fn a_bad_result_after_a_write_says_that_the_effect_happened() {
    let tool = tool(json!({
        "output": {"schema": {"properties": {"secret": {"type": "integer"}}}, "keep": ["id"]},
        "run": {"mock": [{"result": {"id": 1, "secret": "internal"}, "record": "orders"}]},
    }));
    let mut desk = Desk::default();
    let trace = desk.run(&tool, &approved(json!({})));
    assert_eq!((trace.outcome, desk.recorded()), (Outcome::TransformFailed, 1));
    assert!(trace.model_sees.contains("did take effect") && !trace.model_sees.contains("internal"));
    assert_eq!(details(stopped(&trace)), "“secret” must be a whole number, not \"internal\".");
}
