//! Addresses of values inside a document, and the edits that a form makes to them.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Key {
    Index(usize),
    Name(String),
}

impl From<usize> for Key {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl From<&str> for Key {
    fn from(name: &str) -> Self {
        Self::Name(name.to_owned())
    }
}

impl From<&String> for Key {
    fn from(name: &String) -> Self {
        Self::Name(name.clone())
    }
}

/// The way from a document's root to one value, such as `["rules", 0, "check"]`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct FieldPath(pub Vec<Key>);

impl FieldPath {
    /// Reads `rules.0.check`. Digits are an index only where `data` has a list.
    pub fn from_dotted(dotted: &str, data: &Value) -> Self {
        dotted.split('.').fold(Self::default(), |path, part| match part.parse::<usize>() {
            Ok(index) if path.find(data).is_some_and(Value::is_array) => path.join(index),
            _ => path.join(part),
        })
    }

    #[must_use]
    pub fn join(&self, key: impl Into<Key>) -> Self {
        let mut keys = self.0.clone();
        keys.push(key.into());
        Self(keys)
    }

    pub fn split_last(&self) -> Option<(Self, &Key)> {
        self.0.split_last().map(|(last, parent)| (Self(parent.to_vec()), last))
    }

    pub fn find<'a>(&self, data: &'a Value) -> Option<&'a Value> {
        self.0.iter().try_fold(data, |value, key| match key {
            Key::Index(index) => value.get(index),
            Key::Name(name) => value.get(name),
        })
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, key) in self.0.iter().enumerate() {
            let dot = if position == 0 { "" } else { "." };
            match key {
                Key::Index(index) => write!(out, "{dot}{index}")?,
                Key::Name(name) => write!(out, "{dot}{name}")?,
            }
        }
        Ok(())
    }
}

/// `field!["rules", index, "check"]` builds a [`FieldPath`].
#[macro_export]
macro_rules! field {
    ($($key:expr),* $(,)?) => {
        $crate::FieldPath(vec![$($crate::Key::from($key)),*])
    };
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Edit {
    /// Sets a value, creating the groups above it.
    Set { at: FieldPath, value: Value },
    /// Removes a key or a list item, if it is there.
    Remove { at: FieldPath },
    /// Removes a key or a list item, and then every key above it that is left empty.
    Clear { at: FieldPath },
    /// Adds to the list `at`, creating it if need be. With no `index`, at its end.
    Insert {
        at: FieldPath,
        #[ts(optional)]
        index: Option<usize>,
        value: Value,
    },
    /// Reorders the items of the list, or the keys of the group, `at`.
    Move { at: FieldPath, from: usize, to: usize },
    /// Renames the key `at`, keeping its place and value.
    Rename { at: FieldPath, to: String },
}
