//! The results that an injected fault puts in place of the backend's.

use serde_json::{Value, json};
use toolwright_formats::contract::Fault;

/// Well over the 25,000 tokens that Claude Code takes from a tool.
const HUGE_BYTES: usize = 200_000;
const PROXY_PAGE: &str = "<html><head><title>Service unavailable</title></head><body>Try again later.</body></html>";

/// `None` if `fault` leaves results alone.
pub fn spoilt(result: &Value, fault: Fault) -> Option<Value> {
    match fault {
        Fault::MalformedResult => Some(PROXY_PAGE.into()),
        Fault::HugeResult => Some(inflated(result.clone())),
        Fault::Timeout | Fault::TimeoutBeforeEffect | Fault::BackendError | Fault::UserRefuses => None,
    }
}

/// It keeps its shape: its longest list grows, or else its longest text.
fn inflated(mut result: Value) -> Value {
    let mut parts = Vec::new();
    growable(&mut result, &mut parts);
    let size = |part: &Value| part.to_string().len();
    let Some(part) = parts.into_iter().max_by_key(|part| (part.is_array(), size(part))) else {
        let mut fields = result.as_object().cloned().unwrap_or_default();
        fields.insert("log".to_owned(), inflated(json!(["The request was received, checked and answered."])));
        return fields.into();
    };
    let times = HUGE_BYTES.div_ceil(size(part));
    match part {
        Value::Array(items) => *items = items.iter().cycle().take(items.len() * times).cloned().collect(),
        text => *text = vec![text.as_str().unwrap_or_default(); times].join(" ").into(),
    }
    result
}

fn growable<'a>(value: &'a mut Value, parts: &mut Vec<&'a mut Value>) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|field| growable(field, parts)),
        Value::Array(items) if !items.is_empty() => parts.push(value),
        Value::String(text) if !text.is_empty() => parts.push(value),
        _ => {}
    }
}
