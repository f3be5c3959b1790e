//! Traces and reports as JSON for other programs, which cannot word a message's code.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::{Language, Message};

/// What stands under these is the user's, whatever it looks like.
const DATA: [&str; 5] = ["input", "result", "received", "produced", "state"];

pub fn worded(reply: &impl Serialize, language: Language) -> Value {
    let mut json = serde_json::to_value(reply).expect("replies are plain data");
    word(&mut json, language);
    json
}

fn word(value: &mut Value, language: Language) {
    if let Some(message) = value.get("code").and_then(|_| Message::deserialize(&*value).ok()) {
        *value = message.text(language).into();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| word(item, language)),
        Value::Object(fields) => {
            fields
                .iter_mut()
                .filter(|(name, _)| !DATA.contains(&name.as_str()))
                .for_each(|(_, field)| word(field, language));
        }
        _ => {}
    }
}
