//! The rules as Markdown, for `docs/checks.md` and for SARIF's help.

use toolwright_formats::{Language, Severity, msg};

use crate::rules::{RULES, Rule};

const MARKER: &str = "<!-- The rest is written by `cargo run -p toolwright-review --example reference`. -->\n";

/// Why the rule matters, and its two examples.
pub fn help(rule: &Rule, language: Language) -> String {
    let [_, why, bad, good] = rule.explanation().map(|part| part.text(language));
    let [bad_label, good_label] = [msg!("explain-bad"), msg!("explain-good")].map(|label| label.text(language));
    format!("{why}\n\n{bad_label}\n\n~~~text\n{bad}\n~~~\n\n{good_label}\n\n~~~text\n{good}\n~~~\n")
}

/// `page` with the reference of every rule after its marker.
pub fn refreshed(page: &str) -> String {
    let mut text = format!("{}{MARKER}", page.split(MARKER).next().unwrap_or_default());
    let mut rules: Vec<&Rule> = RULES.iter().collect();
    rules.sort_by_key(|rule| rule.subject);
    let title = |rule: &Rule| rule.explanation()[0].text(Language::English);
    for group in rules.chunk_by(|a, b| a.subject == b.subject) {
        let subject = group[0].subject.title().text(Language::English);
        text += &format!("\n## {subject}\n\n| Rule | Severity | Finds | Fix |\n|---|---|---|---|\n");
        for rule in group {
            let severity = match rule.severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Advice => "advice",
            };
            let fix = if rule.has_fix { "✓" } else { "" };
            text += &format!("| [`{0}`](#{0}) | {severity} | {1} | {fix} |\n", rule.name, title(rule));
        }
        for rule in group {
            text += &format!("\n### {}\n\n**{}.** {}", rule.name, title(rule), help(rule, Language::English));
        }
    }
    text
}
