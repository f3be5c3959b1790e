//! Policies as a Claude Code hook: exporting it, and being it.

use std::io::Read;
use std::sync::Arc;

use serde_json::Value;
use toolwright_exchange::hook::{PolicyHook, SETTINGS_FILE};
use toolwright_exchange::manifest::Source;
use toolwright_formats::contract::Tool;
use toolwright_formats::hooks::HookEvent;
use toolwright_formats::project::ItemKind;
use toolwright_formats::settings::Settings;
use toolwright_formats::{Finding, Message, msg};
use toolwright_store::read_text;

use super::{Destination, Job};
use crate::Workbench;

const MAX_EVENT_MEGABYTES: usize = 16;

impl Job<'_> {
    pub(super) fn hook(&mut self, to: &mut Destination) -> Result<(), Message> {
        let (hook, tools) = (PolicyHook::of(&self.session.saved), self.tools.clone());
        // What could not be read may be a policy.
        let may_have_policies =
            |tool: &&Arc<Tool>| !tool.contract.policies.is_empty() || tool.findings.iter().any(Finding::is_error);
        let guarded = Vec::from_iter(tools.iter().filter(may_have_policies).map(|tool| &**tool));
        for tool in &guarded {
            // Leaving the tool out, as other formats do, would leave it unguarded.
            self.objections(tool).map_err(|_| msg!("export-hook-has-errors", path = &tool.path))?;
            let (path, text, adaptations) = hook.contract(tool);
            to.put_text(&Source::Tool { name: tool.name().to_owned() }, &path, text)?;
            self.report(ItemKind::Tool, tool.name(), None, adaptations);
        }
        let before = read_text(&to.root.join(SETTINGS_FILE), SETTINGS_FILE).map_err(|problem| problem.message)?;
        let settings = Settings::read(SETTINGS_FILE, before.unwrap_or_default());
        let (mut current, mut replaces_their_edit) = (settings.clone(), false);
        // Its copies go, and without them it would block every call.
        for former in to.earlier_paths().filter_map(|path| hook.former(path)) {
            let without = former.merged(&current, &[])?;
            replaces_their_edit |= without.replaces_their_edit;
            current = Settings::read(SETTINGS_FILE, without.text);
        }
        let merged = hook.merged(&current, &guarded)?;
        if !guarded.is_empty() || merged.text != settings.text {
            to.edit_theirs(SETTINGS_FILE, merged.text, !(replaces_their_edit || merged.replaces_their_edit))?;
        }
        if guarded.is_empty() {
            self.preview.next_steps.push(msg!("export-no-policies"));
            return Ok(());
        }
        self.preview.next_steps.push(msg!("export-next-hook", server = self.session.saved.server()));
        if to.root == self.session.folder.root {
            self.preview.next_steps.push(msg!("export-next-hook-twice"));
        }
        if settings.data["disableAllHooks"] == true {
            self.preview.notices.push(msg!("export-hooks-disabled", path = SETTINGS_FILE));
        }
        let (path, text) = hook.config();
        to.put_text(&Source::Whole, &path, text)
    }
}

impl Workbench {
    /// What the exported hook prints for the PreToolUse `event`. An error must block the call.
    pub fn answer_hook(&self, event: impl Read) -> Result<Value, Message> {
        let event: Value = serde_json::from_reader(event.take((MAX_EVENT_MEGABYTES as u64) << 20))
            .map_err(|error| msg!("hook-bad-event", limit = MAX_EVENT_MEGABYTES, detail = error.to_string()))?;
        let is_expected = event["hook_event_name"] == HookEvent::PreToolUse.name();
        let name = event["tool_name"].as_str().filter(|_| is_expected).ok_or_else(|| msg!("hook-wrong-event"))?;
        self.in_session(|session| {
            let tool = session.saved.tool_called(name).ok_or_else(|| msg!("hook-unknown-tool", name = name))?;
            Ok(session.stage().lend(|surroundings| surroundings.hook_output(tool, &event["tool_input"])))
        })
    }
}
