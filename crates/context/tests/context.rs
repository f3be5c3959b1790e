mod counts;
mod hosts;

use serde_json::json;
use toolwright_context::{Tokenizer, ToolDefinition};
use toolwright_formats::contract::Tool;

fn define(text: &str) -> ToolDefinition {
    ToolDefinition::new(&Tool::read("tools/a.tool.yaml", text.to_owned()).contract)
}

/// The figures are those of OpenAI's own `tiktoken` example.
#[test]
fn counts_are_those_of_the_published_encodings() {
    assert_eq!([Tokenizer::O200k, Tokenizer::Cl100k].map(|tokenizer| tokenizer.count("お誕生日おめでとう")), [8, 9]);
}

#[test]
fn special_tokens_are_text_and_a_huge_run_is_counted() {
    assert!(Tokenizer::O200k.count("<|endoftext|>") > 1);
    assert!(Tokenizer::O200k.count(&" ".repeat(1_200_000)) > 1000);
}

#[test]
fn a_description_is_assembled_in_its_own_language() {
    let rest = "behavior: {needs: [a, b], idempotency_key: id, timeout: {check_with: {tool: c}}}";
    assert_eq!(
        define(&format!("description: {{does: Holds a seat, use_when: A seat is chosen., not_for: [{{when: Only asking, instead: quote}}]}}\n{rest}")).description,
        "Holds a seat. Use when: A seat is chosen. Do not use when: Only asking. Use quote instead. Call a, b first. \
         To retry safely, send the same id. After a timeout, call c to learn whether it took effect."
    );
    assert_eq!(
        define("description: 占一个 seat 座位\nbehavior: {needs: [a, b]}").description,
        "占一个 seat 座位。先调用 a、b。"
    );
    assert_eq!(define("description: As it was written").description, "As it was written");
}

#[test]
fn schemas_describe_the_call_and_the_result_after_keep_and_page() {
    let tool = define(
        "input: {type: object}\noutput:\n  keep: [flights.code]\n  page: {list: flights, size: 2}\n  schema:\n    type: object\n    required: [flights, debug]\n    \
         properties: {debug: {}, flights: {type: array, items: {properties: {code: {}, crew: {}}}}}\n",
    );
    assert_eq!(tool.input_schema["properties"]["offset"]["type"], "integer");
    let result = tool.output_schema.unwrap();
    assert_eq!(result["required"], json!(["flights"]));
    assert_eq!(result["properties"].as_object().unwrap().keys().collect::<Vec<_>>(), ["flights", "page"]);
    assert_eq!(result["properties"]["flights"]["items"]["properties"], json!({"code": {}}));
}

#[test]
fn a_condition_is_exported_as_its_unsafe_value() {
    let tool = define("behavior: {read_only: input.dry_run, destructive: input.force}");
    assert_eq!((tool.read_only, tool.destructive), (false, true));
}
