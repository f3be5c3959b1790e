//! What an edit means for the data, which the edit of the text is then checked against.

use serde_json::{Map, Value};

use crate::{Edit, FieldPath, Key, Message, msg};

pub(crate) fn apply(data: &mut Value, edit: &Edit) -> Result<(), Message> {
    match edit {
        Edit::Set { at, value } => *place(data, at)? = value.clone(),
        Edit::Remove { at } | Edit::Clear { at } => {
            let Some((parent, key)) = at.split_last() else { return Err(missing(at)) };
            match (place(data, &parent)?, key) {
                (Value::Array(items), Key::Index(index)) if *index < items.len() => drop(items.remove(*index)),
                (Value::Object(map), Key::Name(name)) => drop(map.shift_remove(name)),
                _ => return Err(missing(at)),
            }
        }
        Edit::Insert { at, index, value } => match place(data, at)? {
            Value::Array(items) => items.insert(index.unwrap_or(items.len()).min(items.len()), value.clone()),
            list @ Value::Null => *list = Value::Array(vec![value.clone()]),
            _ => return Err(missing(at)),
        },
        Edit::Move { at, from, to } => match place(data, at)? {
            Value::Array(items) if *from.max(to) < items.len() => shift(items, *from, *to),
            Value::Object(map) if *from.max(to) < map.len() => {
                let mut entries: Vec<_> = std::mem::take(map).into_iter().collect();
                shift(&mut entries, *from, *to);
                map.extend(entries);
            }
            _ => return Err(missing(at)),
        },
        Edit::Rename { at, to } => {
            let Some((parent, Key::Name(from))) = at.split_last() else { return Err(missing(at)) };
            let map = place(data, &parent)?
                .as_object_mut()
                .filter(|map| map.contains_key(from))
                .ok_or_else(|| missing(at))?;
            if to.trim().is_empty() {
                return Err(msg!("edit-name-empty"));
            }
            if to != from && map.contains_key(to) {
                return Err(msg!("edit-name-taken", name = to));
            }
            let renamed = |(name, value): (String, Value)| (if name == *from { to.clone() } else { name }, value);
            *map = std::mem::take(map).into_iter().map(renamed).collect();
        }
    }
    Ok(())
}

pub(super) fn shift<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}

/// The value `at`, with groups made on the way. Text in the way is never overwritten.
fn place<'a>(data: &'a mut Value, at: &FieldPath) -> Result<&'a mut Value, Message> {
    at.0.iter().try_fold(data, |value, key| {
        if value.is_null() && matches!(key, Key::Name(_)) {
            *value = Value::Object(Map::new());
        }
        match (value, key) {
            (Value::Object(map), Key::Name(name)) => Ok(map.entry(name).or_insert(Value::Null)),
            (Value::Array(items), Key::Index(index)) => items.get_mut(*index).ok_or_else(|| missing(at)),
            _ => Err(missing(at)),
        }
    })
}

fn missing(at: &FieldPath) -> Message {
    msg!("edit-no-such-field", field = at.to_string())
}
