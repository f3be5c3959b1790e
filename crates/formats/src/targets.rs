//! `targets` and `conventions` in `toolwright.yaml`: the limits that a project chooses to be held to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::config::exports::LANGUAGES;
use crate::reader::Cursor;
use crate::{Language, named_enum};

named_enum! {
    /// A place besides the host where the project's skills or tools must work.
    Target {
        /// Skills that are uploaded to claude.ai or Anthropic's API.
        Upload = "upload",
        AnthropicStrict = "anthropic-strict",
        OpenAiStrict = "openai-strict",
        Gemini = "gemini",
        Codex = "codex",
    }
}

/// A team's own rules. None holds unless it is stated.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Conventions {
    /// Of names and descriptions.
    pub language: Option<Language>,
    /// What each skill's name starts with.
    pub skill_prefix: Option<String>,
    /// The keys that each skill's `metadata` has.
    pub metadata: Vec<String>,
    pub max_skills: Option<usize>,
}

pub(crate) fn read_targets(list: &Cursor) -> Vec<Target> {
    list.items().iter().filter_map(|item| item.choice(Target::NAMES)).collect()
}

pub(crate) fn read_conventions(group: Cursor) -> Conventions {
    let group = group.group(&["language", "skill_prefix", "metadata", "max_skills"]);
    Conventions {
        language: group.get("language").choice(LANGUAGES),
        skill_prefix: group.get("skill_prefix").filled_text(),
        metadata: group.get("metadata").texts(),
        max_skills: group.get("max_skills").count(),
    }
}
