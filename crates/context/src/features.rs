//! What MCP allows, beside what each host makes of it. `docs/serve.md` gives the sources.

use serde::{Deserialize, Serialize};
use toolwright_formats::config::Host;
use toolwright_formats::{Message, named_enum};
use ts_rs::TS;

named_enum! {
    Support {
        Yes = "yes",
        Partly = "partly",
        No = "no",
        Unconfirmed = "unconfirmed",
        /// An API does not speak to a local server: the team's own code does.
        YourCode = "your_code",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Feature {
    pub name: Message,
    pub protocol: Message,
    pub support: Support,
    pub host: Message,
}

/// The middle of its message ids, then Claude Code's support and Codex's.
const FEATURES: [(&str, Support, Support); 7] = [
    ("revision", Support::Yes, Support::Unconfirmed),
    ("instructions", Support::Partly, Support::Unconfirmed),
    ("list-changes", Support::Partly, Support::Unconfirmed),
    ("elicitation", Support::Yes, Support::Unconfirmed),
    ("structured", Support::Partly, Support::Partly),
    ("output-schema", Support::No, Support::No),
    ("hints", Support::Partly, Support::Yes),
];

pub fn features(host: Host) -> Vec<Feature> {
    let feature = |(id, claude_code, codex)| {
        let message = |end: &str| Message::new(&format!("feature-{id}{end}"));
        let (support, host) = match host {
            Host::ClaudeCode => (claude_code, message("-claude-code")),
            Host::Codex if codex == Support::Unconfirmed => (codex, Message::new("feature-unconfirmed")),
            Host::Codex => (codex, message("-codex")),
            _ => (Support::YourCode, message("-api")),
        };
        Feature { name: message(""), protocol: message("-protocol"), support, host }
    };
    FEATURES.map(feature).into()
}
