//! Conditions, templates, permission rules, hook matchers and shell commands. Nothing here touches the disk or the clock.

pub mod builder;
mod dates;
mod evaluate;
mod helpers;
mod inspect;
pub mod matcher;
mod path;
mod path_style;
pub mod permission;
pub mod places;
pub mod schema;
pub mod shell;
mod syntax;

pub use evaluate::{Scope, percent_encoded};
pub use inspect::{Problem, inspect_condition, inspect_template, lone_path, paths_read};
pub use path::{STEPS, input_source, step_source};
pub use syntax::is_template;
