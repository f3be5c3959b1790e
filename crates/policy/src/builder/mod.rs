//! A condition as the form's pickers show it, and the way to and from its Jinja source.

mod choices;
mod comparison;
mod condition;
mod guard;
mod lookup;
mod model;
mod operand;
mod template;

pub use choices::{field_choices, state_lists, step_choices};
pub use guard::Purpose;
pub use model::*;
