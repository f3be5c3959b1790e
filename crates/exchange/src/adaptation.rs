//! What an export changed or lost of one item.

use serde::{Deserialize, Serialize};
use toolwright_formats::{Message, named_enum};
use ts_rs::TS;

named_enum! {
    /// The gravest first.
    #[derive(PartialOrd, Ord)]
    #[ts(rename = "AdaptationEffect")]
    Effect {
        /// It will not be as safe there, or may not work.
        Warning = "warning",
        Lost = "lost",
        /// It means the same, in another form.
        Changed = "changed",
        Note = "note",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Adaptation {
    pub effect: Effect,
    pub message: Message,
}

impl Adaptation {
    pub fn warning(message: Message) -> Self {
        Self { effect: Effect::Warning, message }
    }

    pub fn lost(message: Message) -> Self {
        Self { effect: Effect::Lost, message }
    }

    pub fn note(message: Message) -> Self {
        Self { effect: Effect::Note, message }
    }

    pub fn changed(message: Message) -> Self {
        Self { effect: Effect::Changed, message }
    }
}
