//! A condition as the form's pickers show it, and the way to and from its Jinja source.

mod model;

pub use model::*;
