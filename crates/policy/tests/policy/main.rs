mod builder;
mod documented;
mod evaluate;
mod inspect;
mod matcher;
mod permission;
mod round_trip;
mod shell;

use serde_json::{Value, json};
use toolwright_policy::Scope;
use toolwright_policy::builder::{FieldChoice, field_choices};

fn schema() -> Value {
    json!({
        "type": "object",
        "required": ["seat", "day"],
        "properties": {
            "seat": {"type": "string"},
            "day": {"type": "string", "format": "date"},
            "minutes": {"type": "integer", "default": 15},
            "cabin": {"type": "string", "enum": ["economy", "business"]},
            "leaves": {"type": "string", "format": "date-time"},
            "lands": {"type": "string", "format": "date-time"},
            "tags": {"type": "array"},
            "fare-class": {"type": "string"},
            "备注": {"type": "string"},
            "passenger": {"$ref": "#/$defs/person"},
        },
        "$defs": {"person": {
            "type": "object",
            "required": ["name"],
            "properties": {"name": {"type": "string"}, "age": {"type": "integer"}, "parent": {"$ref": "#/$defs/person"}},
        }},
    })
}

fn fields() -> Vec<FieldChoice> {
    field_choices(&schema())
}

/// On 30 January 2030, with two holds recorded.
fn scope(input: Value) -> Scope {
    let holds = vec![json!({"seat": "12C", "id": 1}), json!({"seat": "14A", "id": 2, "cabin": "business"})];
    Scope::new(&input, [(&"holds".to_owned(), &holds)], "2030-01-30")
}
