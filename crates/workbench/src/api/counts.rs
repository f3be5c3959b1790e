//! Which words cost the tokens, and Anthropic's own count.

use serde::Serialize;

use super::wire;

wire! { Serialize;
    /// About a word. The pieces join to the text and sum to its count.
    pub struct HeatPiece {
        pub text: String,
        pub tokens: f32,
    }

    /// What Anthropic counted, without the message that carried the text.
    pub struct ExactCount {
        pub tokens: usize,
        pub model: String,
    }
}
