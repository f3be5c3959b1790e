//! JSON Schema 2020-12: validating, filling in defaults, and making values up.

pub mod defaults;
pub mod example;
pub mod misfits;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::paths::{Location, LocationSegment};
use jsonschema::{Draft, Validator};
use serde_json::Value;
use toolwright_formats::{FieldPath, Message, msg};

/// Compiling a schema costs more than the rest of a call. The key is its text.
static COMPILED: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);
const CAPACITY: usize = 1000;

/// It checks formats and fetches nothing. `at` is where `schema` stands in the contract.
pub fn validator(schema: &Value, at: &FieldPath) -> Result<Arc<Validator>, (Message, FieldPath)> {
    let compiled = || COMPILED.lock().expect("nothing panics under this lock");
    let text = schema.to_string();
    if let Some(validator) = compiled().get(&text) {
        return Ok(Arc::clone(validator));
    }
    let options = jsonschema::options().with_draft(Draft::Draft202012).should_validate_formats(true).offline();
    let validator = options.build(schema).map(Arc::new).map_err(|error| {
        let field = below(at, error.instance_path());
        (msg!("chain-schema-broken", field = field.to_string(), detail = error.to_string()), field)
    })?;
    let mut compiled = compiled();
    if compiled.len() >= CAPACITY {
        compiled.clear();
    }
    compiled.insert(text, Arc::clone(&validator));
    Ok(validator)
}

fn below(at: &FieldPath, pointer: &Location) -> FieldPath {
    pointer.segments().fold(at.clone(), |path, segment| match segment {
        LocationSegment::Property(name) => path.join(&*name),
        LocationSegment::Index(index) => path.join(index),
    })
}

/// Whether `schema` is one of `schemas` itself, and not just like one: how a loop of references shows.
fn is_among(schema: &Value, schemas: &[&Value]) -> bool {
    schemas.iter().any(|other| std::ptr::eq(*other, schema))
}
