mod skills;
mod tools;

use toolwright_formats::text::splice;
use toolwright_formats::{Edit, Finding, FixAction, Language, Message};

/// Each finding as `line rule field`. Wording it proves that both languages have its message.
fn summary(findings: &[Finding]) -> Vec<String> {
    for finding in findings {
        for message in std::iter::once(&finding.message).chain(finding.fix.as_ref().map(|fix| &fix.title)) {
            assert_ne!(message.text(Language::English), message.code);
            assert_ne!(message.text(Language::Chinese), message.code);
        }
    }
    findings.iter().map(|finding| format!("{} {} {}", finding.line, finding.rule, finding.field)).collect()
}

fn fixed(text: &str, finding: &Finding, edited: impl Fn(&[Edit]) -> Result<String, Message>) -> String {
    match &finding.fix.as_ref().expect("a fix").action {
        FixAction::Splice { range, text: replacement } => splice(text, range.clone(), replacement),
        FixAction::Edit(edits) => edited(edits).unwrap(),
        FixAction::RenameFile(_) => panic!("no check renames a file"),
    }
}

const NONE: [&str; 0] = [];
