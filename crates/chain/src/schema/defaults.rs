//! Fills in a schema's defaults, inside the objects and lists that were given too.

use serde_json::Value;
use toolwright_formats::contract::schema::properties;
use toolwright_policy::schema::{default_of, resolved};

use super::is_among;
use crate::dotted;

/// Gives each path that was filled in, with its value. A default of null stands for none.
pub fn fill(schema: &Value, input: &mut Value) -> Vec<(String, Value)> {
    let mut filler = Filler { root: schema, filled: Vec::new() };
    filler.fill(schema, input, "", &[], false);
    filler.filled
}

struct Filler<'a> {
    root: &'a Value,
    filled: Vec<(String, Value)>,
}

impl<'a> Filler<'a> {
    /// `entered` holds the schemas since the last value that the model sent. Only those can loop.
    fn fill(&mut self, schema: &'a Value, value: &mut Value, at: &str, entered: &[&'a Value], is_default: bool) {
        let schema = resolved(self.root, schema);
        if is_among(schema, entered) {
            return;
        }
        let entered = [entered, &[schema]].concat();
        let inside = if is_default { &entered[..] } else { &[] };
        for part in schema["allOf"].as_array().into_iter().flatten() {
            self.fill(part, value, at, &entered, is_default);
        }
        match value {
            Value::Object(fields) => {
                for (name, property) in properties(schema) {
                    let path = dotted::join(at, name);
                    let default = default_of(self.root, property).filter(|default| !default.is_null());
                    let default = default.filter(|_| !fields.contains_key(name));
                    if let Some(default) = default {
                        fields.insert(name.clone(), default.clone());
                        self.filled.push((path.clone(), default.clone()));
                    }
                    if let Some(field) = fields.get_mut(name).filter(|field| field.is_object() || field.is_array()) {
                        self.fill(property, field, &path, inside, is_default || default.is_some());
                    }
                }
            }
            Value::Array(items) if schema["items"].is_object() => {
                let leading = schema["prefixItems"].as_array().map_or(0, Vec::len);
                for (index, item) in items.iter_mut().enumerate().skip(leading) {
                    self.fill(&schema["items"], item, &format!("{at}[{index}]"), inside, is_default);
                }
            }
            _ => {}
        }
    }
}
