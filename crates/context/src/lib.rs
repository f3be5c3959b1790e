//! What the model sees of a tool or a skill, and what that costs in tokens.

pub mod budget;
mod definition;
mod host;
mod result_schema;
mod tokens;

pub use definition::{OFFSET_INPUT, PAGE_FIELD, ToolDefinition, description, input_schema, sentence};
pub use host::{Listed, Viewer};
pub use tokens::{Counter, Tokenizer};
