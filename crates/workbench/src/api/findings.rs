//! Explaining and silencing findings, and choosing what is checked.

use serde::{Deserialize, Serialize};
use toolwright_formats::targets::Target;
use toolwright_formats::{Language, Message};
use ts_rs::TS;

use super::wire;

/// `targets`, `conventions` and the budgets of single items in `toolwright.yaml`. Null is not stated.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ReviewSettings {
    pub targets: Vec<Target>,
    pub language: Option<Language>,
    pub skill_prefix: Option<String>,
    pub metadata: Vec<String>,
    pub max_skills: Option<usize>,
    pub tool_budget: Option<usize>,
    pub listing_budget: Option<usize>,
    pub body_budget: Option<usize>,
}

wire! { Serialize;
    pub struct Explanation {
        pub title: Message,
        pub why: Message,
        pub bad: Message,
        pub good: Message,
        /// Why such a finding cannot be silenced, or null if it can.
        pub silence_refusal: Option<Message>,
    }

    /// An entry of `silenced` in `toolwright.yaml`.
    pub struct Silenced {
        pub rule: String,
        /// Null if there is no such rule.
        pub title: Option<Message>,
        /// A name, or a path.
        pub item: String,
        /// The item's main file, if it is a tool or a skill.
        pub path: Option<String>,
        pub reason: String,
    }
}
