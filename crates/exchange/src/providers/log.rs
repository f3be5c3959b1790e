//! What was done to one tool: for people, and in sentences for the model.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value};
use toolwright_context::sentence;
use toolwright_formats::{Language, Message, msg};

use crate::adaptation::{Adaptation, Effect};

const PLACES_NAMED: usize = 8;

#[derive(Clone)]
pub struct Log {
    /// That of the tool's description.
    language: Language,
    adaptations: Vec<Adaptation>,
    /// By message and keyword: the parameters that it happened to.
    places: IndexMap<(Effect, &'static str, String), IndexSet<String>>,
    /// What the schema's root can no longer say.
    for_tool: Vec<Message>,
}

impl Log {
    pub fn new(language: Language) -> Self {
        Self { language, adaptations: Vec::new(), places: IndexMap::new(), for_tool: Vec::new() }
    }

    pub fn add(&mut self, adaptation: Adaptation) {
        self.adaptations.push(adaptation);
    }

    /// `at` is a parameter's dotted name, and empty for the whole input.
    pub fn note(&mut self, effect: Effect, code: &'static str, keyword: &str, at: &str) {
        let place = if at.is_empty() { "input" } else { at };
        self.places.entry((effect, code, keyword.to_owned())).or_default().insert(place.to_owned());
    }

    /// Adds a sentence to the description of the schema `at`, or for the root to the tool's.
    pub fn tell(&mut self, schema: &mut Map<String, Value>, at: &str, message: Message) {
        if at.is_empty() {
            return self.for_tool.push(message);
        }
        let told = self.joined(schema.get("description").and_then(Value::as_str).unwrap_or_default(), &message);
        schema.insert("description".into(), told.into());
    }

    /// Says in words what `keyword` can no longer say.
    pub fn carry(&mut self, schema: &mut Map<String, Value>, at: &str, keyword: &str, value: &Value) {
        let options = || Vec::from_iter(value.as_array().into_iter().flatten().map(Value::to_string)).join(", ");
        let told = match keyword {
            "default" => msg!("carry-default", value = value.to_string()),
            "format" => msg!("carry-format", value = value.as_str().unwrap_or_default()),
            "enum" => msg!("carry-options", value = options()),
            "examples" => msg!("carry-examples", value = options()),
            "uniqueItems" => msg!("carry-unique"),
            "exclusiveMinimum" => msg!("carry-above", value = value.to_string()),
            "exclusiveMaximum" => msg!("carry-below", value = value.to_string()),
            "multipleOf" => msg!("carry-multiple", value = value.to_string()),
            _ => msg!("carry-keyword", keyword = keyword, value = value.to_string()),
        };
        self.tell(schema, at, told);
        match keyword {
            "default" | "examples" => self.note(Effect::Changed, "adapt-in-words", keyword, at),
            _ => self.note(Effect::Lost, "adapt-not-enforced", keyword, at),
        }
    }

    pub fn tool_description(&self, description: &str) -> String {
        self.for_tool.iter().fold(description.to_owned(), |text, message| self.joined(&text, message))
    }

    fn joined(&self, text: &str, message: &Message) -> String {
        let gap = if text.trim().is_empty() { "" } else { self.language.sentence_separator() };
        format!("{}{gap}{}", sentence(text, self.language), message.text(self.language))
    }

    pub fn finish(mut self) -> Vec<Adaptation> {
        for ((effect, code, keyword), places) in self.places {
            let more = (places.len() > PLACES_NAMED).then(|| format!("… (+{})", places.len() - PLACES_NAMED));
            let names = Vec::from_iter(places.into_iter().take(PLACES_NAMED).chain(more)).join(", ");
            let message = Message::new(code).with("names", names);
            let message = if keyword.is_empty() { message } else { message.with("keyword", keyword) };
            self.adaptations.push(Adaptation { effect, message });
        }
        self.adaptations
    }
}
