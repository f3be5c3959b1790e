//! Findings for people and for programs.

pub mod sarif;
mod text;

use serde_json::{Value, json};
pub use text::{severity_name, to_text};
use toolwright_workbench::model::Finding;

use crate::session::Session;

pub fn entry(session: &Session, finding: &Finding) -> Value {
    json!({
        "rule": finding.rule,
        "severity": finding.severity,
        "path": finding.path,
        "line": finding.line,
        "field": finding.field.to_string(),
        "message": finding.message.text(session.language),
        "fix": finding.fix.as_ref().map(|fix| fix.title.text(session.language)),
    })
}

pub fn to_json(session: &Session, findings: &[Finding]) -> Value {
    findings.iter().map(|finding| entry(session, finding)).collect()
}
