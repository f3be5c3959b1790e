//! What a whole project puts in the context before the first message.

use toolwright_formats::config::Host;

use crate::{Entry, HostTool, Listed, Seen, Viewer, layout};

pub const DEFAULT_WINDOW: usize = 200_000;

/// One part of what is loaded at start. Its text ends with a line feed, unless it is empty.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub seen: Seen,
    pub tokens: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Startup {
    pub instructions: Part,
    pub definitions: Part,
    pub listing: Part,
    /// In the order of `Project::tools`.
    pub tools: Vec<HostTool>,
    /// In the order of `Project::skills`.
    pub entries: Vec<Entry>,
}

impl Startup {
    pub fn parts(&self) -> [&Part; 3] {
        [&self.instructions, &self.definitions, &self.listing]
    }

    pub fn tokens(&self) -> usize {
        self.parts().iter().map(|part| part.tokens).sum()
    }

    pub fn text(&self) -> String {
        self.parts().map(|part| part.seen.text()).concat()
    }
}

impl Viewer<'_> {
    /// `window` is the model's context size in tokens.
    pub fn startup(&self, window: usize) -> Startup {
        // Each part costs what it adds to those before it, so that estimates are rounded only once.
        let mut so_far = String::new();
        let mut part = |lines: &mut dyn Iterator<Item = &Seen>| {
            let mut seen = Seen::default();
            lines.for_each(|line| seen.add_line(line));
            let before = self.count(&so_far);
            so_far += &seen.text();
            Part { tokens: self.count(&so_far).saturating_sub(before), seen }
        };
        let instructions = self.instructions(self.project.config.instructions.as_deref().unwrap_or_default());
        let instructions = part(&mut std::iter::once(&instructions));

        let defers = self.defers_by_default(window);
        let tools: Vec<HostTool> = self.project.tools.iter().map(|tool| self.tool_among_others(tool, defers)).collect();
        let mut definitions = part(&mut tools.iter().map(|tool| &tool.start));
        if self.host == Host::OpenAi && definitions.tokens > 0 {
            definitions.tokens = tools.iter().map(|tool| tool.start_tokens).sum::<usize>() + layout::OPENAI_TOOLS_ONCE;
        }

        let entries = self.entries(window);
        let is_wrapped =
            self.profile().skill_folders.is_none() && entries.iter().any(|entry| entry.listed != Listed::Hidden);
        let [open, close] =
            ["<available_skills>", "</available_skills>"].map(|tag| Seen::from(if is_wrapped { tag } else { "" }));
        let listing = part(&mut std::iter::once(&open).chain(entries.iter().map(|entry| &entry.seen)).chain([&close]));
        Startup { instructions, definitions, listing, tools, entries }
    }
}
