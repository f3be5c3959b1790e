//! The nine gates that every call passes. `docs/simulator.md` is the manual.

mod dotted;
mod errors;
mod gates;
mod mock;
mod passage;
pub mod process;
mod schema;
mod shape;
mod trace;

pub use gates::rehearsal::{Delivery, deliver, mock_results};
pub use gates::run;
pub use mock::State;
pub use passage::{Surroundings, result_text, shortened};
pub use schema::example::starter_input;
pub use trace::*;
