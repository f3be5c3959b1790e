//! Owns up to the hooks in the settings, which are not run.

use toolwright_formats::msg;
use toolwright_formats::text::line_at;

use crate::GateStatus;
use crate::passage::Passage;

/// Lists the files that have hooks for `event`, and makes the trace provisional. False if none has.
pub fn note_not_run(passage: &mut Passage, event: &str) -> bool {
    let files = passage.surroundings.project.settings.iter();
    let mut found = false;
    for file in files.filter(|file| file.hook_events.iter().any(|hooked| hooked == event)) {
        let line = line_at(&file.text, file.text.find(&format!("\"{event}\"")).unwrap_or(0));
        let message = msg!("chain-hooks-not-run", event = event, path = &file.path);
        passage.settings_detail(GateStatus::Skipped, message, &file.path, line);
        found = true;
    }
    passage.provisional |= found;
    found
}
