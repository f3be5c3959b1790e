//! Claude Code skips a permission rule that it cannot use, and a skipped `deny` protects nothing.

use toolwright_formats::settings::Settings;
use toolwright_formats::{Finding, Message, Severity, msg};
use toolwright_policy::permission::{Decision, Rule, glob_matches, lists};

use super::tool_names;
use crate::Review;

pub(super) fn check(review: &Review) -> Vec<Finding> {
    review.project.settings.iter().flat_map(|file| of_file(review, file)).collect()
}

pub(crate) fn of_file(review: &Review, file: &Settings) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (decision, rules) in lists(file) {
        findings.extend(rules.iter().filter_map(|rule| {
            let message = review.rule_problem(&rule.text, decision)?;
            let finding = Finding::new("permission-never-matches", Severity::Warning, &file.path, rule.line, message);
            Some(finding.at(rule.field.clone()))
        }));
    }
    findings.sort_by_key(|finding| finding.line);
    findings
}

impl Review<'_> {
    /// Why the rule `text`, in the list of `decision`, is skipped or can match nothing.
    pub fn rule_problem(&self, text: &str, decision: Decision) -> Option<Message> {
        let rule = Rule::read(text);
        if let Some(ignored) = rule.ignored(decision) {
            return Some(ignored.message(text));
        }
        match (rule.tool, rule.specifier) {
            ("Bash", Some(command)) if command.contains(":* ") => Some(msg!("review-permission-colon", rule = text)),
            ("WebFetch", Some(site)) if !rule.is_whole() && (!site.starts_with("domain:") || site.contains('/')) => {
                Some(msg!("review-permission-domain", rule = text))
            }
            (_, Some(specifier)) if specifier.contains('\u{a0}') => Some(msg!("review-permission-blank", rule = text)),
            // A wildcard in `deny` or `ask` may be there for tools that are yet to come.
            (name, _) if name.contains('*') => wildcard_problem(self, name).filter(|_| decision == Decision::Allow),
            (name, _) => tool_names::problem(self, name),
        }
    }
}

fn wildcard_problem(review: &Review, pattern: &str) -> Option<Message> {
    let is_ours = pattern.starts_with(&review.project.qualified_name("")) && !review.project.tools.is_empty();
    (is_ours && !tool_names::qualified(review).iter().any(|name| glob_matches(pattern, name)))
        .then(|| msg!("review-settings-no-tool", name = pattern))
}
