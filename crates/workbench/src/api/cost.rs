//! What the model sees, and its tokens. `Budget` and `Preview` are also the command line's JSON.

use serde::{Deserialize, Serialize};
use toolwright_context::{Listed, Note, Passage, Seen, Tokenizer};

use super::wire;

wire! { Deserialize;
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Level {
        /// A tool's definition; a skill's entry in the listing, and then its body.
        Whole,
        /// Level 1: always loaded.
        Start,
        /// Level 2: loaded on use.
        Use,
        /// Level 3: a skill's files, loaded on demand.
        Demand,
    }
}

wire! { Serialize;
    pub struct Preview {
        pub text: String,
        pub tokens: usize,
        pub tokenizer: Tokenizer,
        pub exact: bool,
        /// As in `Cost`.
        pub passages: Vec<Passage>,
        pub notes: Vec<Note>,
    }

    /// One text that the model sees, against its budget and its saved version.
    pub struct Cost {
        pub text: String,
        pub tokens: usize,
        /// Null if it has never been saved.
        pub saved_tokens: Option<usize>,
        /// Null for a skill's file, which has none.
        pub budget: Option<usize>,
        /// `text` with what the host cut from it, and what it fills in. Empty if there is neither.
        pub passages: Vec<Passage>,
        pub notes: Vec<Note>,
    }

    pub struct Budget {
        pub host: toolwright_formats::config::Host,
        pub tokenizer: Tokenizer,
        pub exact: bool,
        pub window: usize,
        /// All that is loaded before the first message.
        pub startup: usize,
        pub skills: Vec<SkillBudget>,
        pub tools: Vec<ToolBudget>,
    }

    pub struct SkillBudget {
        pub name: String,
        pub path: String,
        pub level1: usize,
        pub level2: usize,
        pub level3: usize,
        pub listed: Listed,
    }

    pub struct ToolBudget {
        pub name: String,
        pub path: String,
        /// Once it is loaded.
        pub tokens: usize,
        pub start_tokens: usize,
        pub deferred: bool,
    }
}

impl Cost {
    pub(crate) fn new(seen: Seen, tokens: usize, saved_tokens: Option<usize>, budget: Option<usize>) -> Self {
        let (text, is_whole) = (seen.text(), seen.is_whole());
        Self {
            text,
            tokens,
            saved_tokens,
            budget,
            passages: if is_whole { Vec::new() } else { seen.passages },
            notes: seen.notes,
        }
    }
}
