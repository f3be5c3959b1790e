//! Fills in `${NAME}`, and takes the values out again of whatever comes back.

use serde_json::Value;
use toolwright_formats::message::MessageArg;
use toolwright_formats::servers::Transport;
use toolwright_formats::variables::{self, Environment, names_a_secret};
use toolwright_formats::{Message, msg};
use toolwright_policy::percent_encoded;

/// A shorter value, such as `1` or `eu-west`, would be found where it was never put.
const SHORTEST: usize = 8;
const SHORTEST_NAMED_SECRET: usize = 4;

pub struct Secrets<'a> {
    environment: &'a Environment,
    /// Each spelling of a value, the longest first, and what stands in for it.
    hidden: Vec<(String, String)>,
}

impl<'a> Secrets<'a> {
    /// Hooks and servers see the whole environment, so whatever is named as a secret is hidden from the start.
    pub fn new(environment: &'a Environment) -> Self {
        let mut secrets = Self { environment, hidden: Vec::new() };
        for (name, value) in environment.iter().filter(|(name, value)| names_a_secret(name) && value.len() >= SHORTEST)
        {
            secrets.hide(name, value);
        }
        secrets
    }

    pub fn hide(&mut self, name: &str, value: &str) {
        if value.len() < if names_a_secret(name) { SHORTEST_NAMED_SECRET } else { SHORTEST } {
            return;
        }
        let in_json = Value::from(value).to_string();
        let spellings = [value.to_owned(), in_json[1..in_json.len() - 1].to_owned(), percent_encoded(value)];
        self.hidden.extend(spellings.map(|spelling| (spelling, format!("${{{name}}}"))));
        self.hidden.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
    }

    /// A header or a variable that is written out in a file may be a secret too.
    pub fn hide_if_secret(&mut self, name: &str, value: &str) {
        let credential = value.rsplit(' ').next().unwrap_or(value);
        if names_a_secret(name) && self.text(credential) == credential {
            self.hide(name, credential);
        }
    }

    pub fn value(&mut self, name: &str, default: Option<&str>) -> Result<String, Message> {
        let value =
            variables::value_of(name, default, self.environment).map_err(|name| msg!("variable-unset", name = name))?;
        if Some(value.as_str()) != default {
            self.hide(name, &value);
        }
        Ok(value)
    }

    pub fn expand(&mut self, text: &str) -> Result<String, Message> {
        variables::replace(text, |name, default| self.value(name, default))
    }

    pub fn expand_server(&mut self, transport: &Transport) -> Result<Transport, Message> {
        transport.with_texts(|name, text| {
            let value = self.expand(text)?;
            name.inspect(|name| self.hide_if_secret(name, &value));
            Ok(value)
        })
    }

    pub fn text(&self, text: &str) -> String {
        self.hidden.iter().fold(text.to_owned(), |text, (spelling, name)| text.replace(spelling, name))
    }

    pub fn json(&self, value: Value) -> Value {
        match value {
            Value::String(text) => self.text(&text).into(),
            Value::Array(items) => items.into_iter().map(|item| self.json(item)).collect(),
            Value::Object(fields) => {
                fields.into_iter().map(|(name, value)| (self.text(&name), self.json(value))).collect()
            }
            Value::Number(number) if self.hidden.iter().any(|(spelling, _)| *spelling == number.to_string()) => {
                self.text(&number.to_string()).into()
            }
            other => other,
        }
    }

    pub fn message(&self, mut message: Message) -> Message {
        for argument in message.args.values_mut() {
            match argument {
                MessageArg::Text(text) => *text = self.text(text),
                MessageArg::Message(cause) => *cause = self.message(cause.clone()),
                MessageArg::Number(_) => {}
            }
        }
        message
    }
}
