//! Gate 8: where PostToolUse hooks could add to the result or replace it.

use toolwright_formats::msg;

use super::hooks;
use crate::passage::{Pass, Passage, Step};

pub fn run(passage: &mut Passage) -> Step {
    let has_hooks = hooks::note_not_run(passage, "PostToolUse");
    Ok(Pass::skipped(if has_hooks { msg!("chain-post-hooks-not-run") } else { msg!("chain-post-hooks-none") }))
}
