//! YAML that remembers where each value stands, so that an edit changes only its own bytes.

mod data_edit;
mod edit;
mod emit;
mod recover;
mod repair;
mod scalar;
mod tree;

pub use edit::Editor;
pub use emit::{double_quoted, to_yaml};
pub use recover::Document;
pub use tree::{MAX_DEPTH, MAX_NODES, Node, Style};

/// Reads text that must be valid as it stands.
pub fn parse(text: &str) -> Result<serde_json::Value, crate::Message> {
    tree::parse(text).map(|root| root.to_value()).map_err(|error| error.message)
}
