//! Calls through the chain, by themselves or in scenarios, and their recordings.

mod comparison;
mod log;
mod recordings;
mod saved_mock;
mod simulate;
mod testing;
