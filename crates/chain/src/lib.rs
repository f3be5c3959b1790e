//! The nine gates that every call passes.

mod trace;

pub use trace::*;
