//! Paths such as `passenger.age` into groups of values. A key that itself has a dot wins.

use serde_json::{Value, json};

fn first_step<'a>(value: &Value, path: &'a str) -> Option<(&'a str, &'a str)> {
    path.split_once('.').filter(|_| value.get(path).is_none())
}

pub fn get<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    match first_step(value, path) {
        Some((name, rest)) => get(value.get(name)?, rest),
        None => value.get(path),
    }
}

/// Creates the groups above `path`.
pub fn set(value: &mut Value, path: &str, new: Value) {
    if !value.is_object() {
        *value = json!({});
    }
    match first_step(value, path) {
        Some((name, rest)) => set(&mut value[name], rest, new),
        None => value[path] = new,
    }
}

pub fn remove(value: &mut Value, path: &str) -> Option<Value> {
    match first_step(value, path) {
        Some((name, rest)) => remove(value.get_mut(name)?, rest),
        None => value.as_object_mut()?.shift_remove(path),
    }
}

pub fn join(above: &str, name: &str) -> String {
    if above.is_empty() { name.to_owned() } else { format!("{above}.{name}") }
}
