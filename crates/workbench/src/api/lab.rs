//! The return-value lab: what a tool's results cost, and what its `output` saves.

use serde::{Deserialize, Serialize};
use toolwright_context::Tokenizer;
use toolwright_formats::{Message, named_enum};
use ts_rs::TS;

use super::wire;

named_enum! {
    ResultOrigin {
        Pasted = "pasted",
        Run = "run",
        Mock = "mock",
        File = "file",
    }
}

/// What it takes to put a removed result back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct RemovedResult {
    pub origin: ResultOrigin,
    /// As text, because JavaScript would round a long number.
    pub json: String,
}

wire! { Deserialize;
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum ResultSource {
        /// JSON, JSON Lines, whole MCP results, or plain text.
        Pasted { text: String },
        /// The backend's answer in one run, or with no id in each of the tool's latest runs.
        Runs { id: Option<i64> },
        Mocks,
        Removed { results: Vec<RemovedResult> },
    }
}

wire! { Serialize;
    pub struct Lab {
        pub tokenizer: Tokenizer,
        pub exact: bool,
        pub results: Vec<LabResult>,
        /// Null with no results.
        pub average: Option<LabAverage>,
        /// A tree in reading order, the costliest of each level first. It includes the fields
        /// that only the contract knows.
        pub fields: Vec<LabField>,
        /// The results have more fields than are listed.
        pub has_more_fields: bool,
        pub shown: Option<ShownResult>,
    }

    /// Tokens a call. Results that gate 7 stops are left out, unless it stops them all.
    pub struct LabAverage {
        /// How many results it is the average of.
        pub results: usize,
        pub before: usize,
        /// Null if gate 7 stops every result.
        pub after: Option<usize>,
        /// Below zero where paging adds more than it takes away.
        pub saved_percent: Option<i64>,
        /// What a call should stay under. Only a read-only tool has one.
        pub limit: Option<usize>,
        pub over_limit: bool,
    }

    pub struct LabResult {
        pub id: i64,
        pub origin: ResultOrigin,
        pub excerpt: String,
        pub before: usize,
        /// Of the text that the model gets, which with a `problem` is an error.
        pub after: usize,
        /// Why gate 7 stops it.
        pub problem: Option<Message>,
    }

    pub struct LabField {
        /// As `keep` names it.
        pub path: String,
        pub name: String,
        pub depth: usize,
        pub is_list: bool,
        /// It lies in the items of a list, so paging cannot name it.
        pub in_list: bool,
        /// Tokens a call for its name and all that it holds. Null if no result has it.
        pub tokens: Option<usize>,
        /// Of the whole result, from 0 to 1.
        pub share: f64,
        /// A list's average length.
        pub items: Option<f64>,
    }

    /// Exactly what the model gets for one result.
    pub struct ShownResult {
        pub id: i64,
        pub text: String,
    }
}
