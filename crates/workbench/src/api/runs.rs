//! Simulated calls.

use serde::Serialize;
use serde_json::Value;
use toolwright_chain::{Call, Trace};
use toolwright_formats::contract::Outcome;

use super::wire;

wire! { Serialize;
    pub struct Run {
        pub id: i64,
        pub at: i64,
        pub call: Call,
        pub trace: Trace,
    }

    pub struct RunSummary {
        pub id: i64,
        pub at: i64,
        pub tool: String,
        pub outcome: Outcome,
        pub tokens: usize,
        pub input: Value,
    }
}
