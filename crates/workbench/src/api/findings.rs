//! Explaining and silencing findings.

use serde::Serialize;
use toolwright_formats::Message;

use super::wire;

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
