//! Which findings `toolwright.yaml` silences.

use toolwright_formats::silence::Silence;
use toolwright_formats::{Finding, Project, Severity, config, field, msg};

use crate::rules::{Rule, can_be_silenced};

/// A project's silences, each with the files that it covers.
pub struct Silencer<'a> {
    entries: Vec<(&'a Silence, Vec<Covered<'a>>)>,
}

struct Covered<'a> {
    path: &'a str,
    /// A skill's, or empty.
    folder: &'a str,
}

impl<'a> Silencer<'a> {
    pub fn new(project: &'a Project) -> Self {
        let covered = |item: &str| {
            let tools = project.tools.iter().filter(|tool| tool.name() == item || tool.path == item);
            let skills = project.skills.iter().filter(|skill| skill.name == item || skill.path == item);
            let skills = skills.map(|skill| Covered { path: &skill.path, folder: skill.folder() });
            tools.map(|tool| Covered { path: &tool.path, folder: "" }).chain(skills).collect()
        };
        Self { entries: project.config.silenced.iter().map(|silence| (silence, covered(&silence.item))).collect() }
    }

    pub fn silence_of(&self, finding: &Finding) -> Option<&'a Silence> {
        let holds = |Covered { path, folder }: &Covered| {
            finding.path == *path || (!folder.is_empty() && finding.path.starts_with(folder))
        };
        let (silence, _) = self.entries.iter().find(|(silence, covered)| {
            silence.rule == finding.rule && (silence.item == finding.path || covered.iter().any(holds))
        })?;
        can_be_silenced(finding).then_some(*silence)
    }

    pub fn without_silenced(&self, mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.retain(|finding| self.silence_of(finding).is_none());
        findings
    }

    /// Each silence, with the main file of its item if it has one.
    pub fn listed(&self) -> impl Iterator<Item = (&'a Silence, Option<&'a str>)> {
        self.entries.iter().map(|(silence, covered)| (*silence, covered.first().map(|item| item.path)))
    }

    /// The entries that can silence nothing. A path may be of a file that only some people have.
    pub fn unmatched(&self) -> impl Iterator<Item = Finding> {
        self.listed().filter_map(|(silence, item)| {
            let message = if Rule::named(&silence.rule).is_none() {
                msg!("silence-unknown-rule", name = &silence.rule)
            } else if item.is_none() && !silence.item.contains(['/', '.']) {
                msg!("silence-unknown-item", name = &silence.item)
            } else {
                return None;
            };
            let finding = Finding::new("silence-unmatched", Severity::Advice, config::PATH, silence.line, message);
            Some(finding.at(field!["silenced", silence.index]))
        })
    }
}
