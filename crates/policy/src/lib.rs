//! Conditions, templates and permission rules. Nothing here touches the disk or the clock.

pub mod builder;
mod dates;
mod evaluate;
mod inspect;
mod path;
pub mod permission;
pub mod schema;
mod syntax;

pub use evaluate::Scope;
pub use inspect::{Problem, inspect_condition, inspect_template};
pub use syntax::is_template;
