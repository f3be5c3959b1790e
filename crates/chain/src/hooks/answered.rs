//! A call that stops to ask is made again with the answer. In a host it would only wait, so its hooks must not run twice.

use serde_json::Value;
use toolwright_formats::hooks::Hook;

use super::launch::Ran;

/// What hooks did in one call, each with the tool's name and the input that it was given.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct HookRuns(pub(super) Vec<(Given, Hook, Ran)>);

pub(super) type Given = (String, Value);

impl HookRuns {
    /// In the order that they finished. `None` unless exactly `hooks` were given this.
    pub(super) fn of<'h>(&self, given: &Given, hooks: &'h [Hook]) -> Option<Vec<(&'h Hook, Ran)>> {
        let same = self.0.iter().filter(|(earlier, hook, _)| earlier == given && hook.event == hooks[0].event);
        let runs = same.map(|(_, earlier, ran)| Some((hooks.iter().find(|hook| *hook == earlier)?, ran.clone())));
        runs.collect::<Option<Vec<_>>>().filter(|runs| runs.len() == hooks.len())
    }
}
