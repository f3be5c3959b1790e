//! What a whole project puts in the context before the first message.

use std::collections::HashSet;

use toolwright_formats::config::Host;
use toolwright_formats::skill::Scope;

use crate::{Listed, ToolDefinition, Viewer};

pub const DEFAULT_WINDOW: usize = 200_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Startup {
    /// Server instructions, tools and the skill listing, with a blank line between them.
    pub text: String,
    /// Each skill's entry as it stands in the listing, in the order of `Project::skills`.
    pub entries: Vec<(String, Listed)>,
}

impl Viewer<'_> {
    /// `window` is the model's context size in tokens.
    pub fn startup(&self, window: usize) -> Startup {
        let mut entries: Vec<_> = self.project.skills.iter().map(|skill| self.listing_entry(skill)).collect();
        self.hide_shadowed(&mut entries);
        if self.host == Host::ClaudeCode {
            // 1% of the window, at four characters a token.
            self.fit_to_budget(&mut entries, window.saturating_mul(4) / 100);
        }
        let listed: Vec<&str> =
            entries.iter().filter(|(_, listed)| *listed != Listed::Hidden).map(|(text, _)| text.as_str()).collect();
        let tools: Vec<String> =
            self.project.tools.iter().map(|tool| self.tool_start_text(&ToolDefinition::new(&tool.contract))).collect();
        let instructions = self.project.config.instructions.as_deref().unwrap_or_default().trim().to_owned();
        let parts = [instructions, tools.join("\n"), self.listing(&listed)];
        Startup { text: parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"), entries }
    }

    /// Of two skills with one name, Claude Code lists the personal one, and other hosts the project's.
    fn hide_shadowed(&self, entries: &mut [(String, Listed)]) {
        let winner = if self.host == Host::ClaudeCode { Scope::Personal } else { Scope::Project };
        let skills = &self.project.skills;
        let taken: HashSet<&str> =
            skills.iter().filter(|skill| skill.scope == winner).map(|skill| skill.name.as_str()).collect();
        for (_, entry) in
            skills.iter().zip(entries).filter(|(skill, _)| skill.scope != winner && taken.contains(skill.name.as_str()))
        {
            *entry = (String::new(), Listed::Hidden);
        }
    }

    /// Every name is listed, and descriptions are granted while they fit. Claude Code grants
    /// them to the most used skills first; with no usage to go by, this takes them in order.
    fn fit_to_budget(&self, entries: &mut [(String, Listed)], budget: usize) {
        let shown = self.project.skills.iter().zip(entries).filter(|(_, (_, listed))| *listed != Listed::Hidden);
        let shown: Vec<_> = shown.map(|(skill, entry)| (format!("- {}", skill.name), entry)).collect();
        let mut room = budget.saturating_sub(shown.iter().map(|(bare, _)| bare.chars().count() + 1).sum());
        for (bare, entry) in shown {
            match room.checked_sub(entry.0.chars().count() - bare.chars().count()) {
                Some(left) => room = left,
                None => *entry = (bare, Listed::NameOnly),
            }
        }
    }
}
