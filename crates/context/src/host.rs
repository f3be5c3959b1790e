//! A project as one host shows it and one tokenizer counts it.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolwright_formats::config::Host;
use toolwright_formats::{Project, named_enum, settings};
use ts_rs::TS;

use crate::profile::Profile;
use crate::{Counter, Tokenizer};

named_enum! {
    /// How much of an item is there at start.
    Listed {
        Full = "full",
        Cut = "cut",
        NameOnly = "name_only",
        Hidden = "hidden",
    }
}

#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub project: &'a Project,
    pub host: Host,
    pub tokenizer: Tokenizer,
    pub counter: &'a Counter,
}

impl<'a> Viewer<'a> {
    pub fn count(&self, text: &str) -> usize {
        self.counter.count(self.tokenizer, text)
    }

    /// False for an estimate. Gemini's tokenizer is not among ours, so any count stands in for it.
    pub fn is_exact(&self) -> bool {
        self.tokenizer.is_exact() && self.host != Host::Gemini
    }

    pub(crate) fn profile(&self) -> &'static Profile {
        Profile::of(self.host)
    }

    /// A value in Claude Code's settings, which no other host reads.
    pub(crate) fn setting(&self, keys: &[&str]) -> Option<&'a Value> {
        settings::value(&self.project.settings, keys).filter(|_| self.host == Host::ClaudeCode)
    }

    /// An environment variable that the settings set.
    pub(crate) fn variable(&self, name: &str) -> Option<String> {
        self.setting(&["env", name]).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }
}
