//! The nine gates that every call passes. `docs/simulator.md` is the manual.

mod dotted;
mod errors;
mod gates;
mod mock;
mod passage;
mod schema;
mod shape;
mod trace;

pub use gates::run;
pub use mock::State;
pub use passage::Surroundings;
pub use schema::example::starter_input;
pub use trace::*;
