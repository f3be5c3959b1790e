use std::collections::HashMap;

use clap::Args;
use clap::builder::styling::AnsiColor;
use serde_json::{Value, json};
use toolwright_workbench::Workbench;
use toolwright_workbench::model::{Finding, Message, Severity, msg};

use crate::layout::{coloured, excerpt, paragraphs, printable};
use crate::reply::Reply;
use crate::session::Session;

const SOURCE_COLUMNS: usize = 110;

#[derive(Args)]
pub struct Check {
    #[arg(long)]
    fix: bool,
}

impl Check {
    pub fn run(self, session: &Session) -> Result<Reply, Message> {
        let workbench = session.open()?;
        let fixed = if self.fix { workbench.fix_all()? } else { Vec::new() };
        let findings = workbench.check()?;
        let json = json!({"findings": to_json(session, &findings), "fixed": to_json(session, &fixed)});
        let has_errors = findings.iter().any(Finding::is_error);
        // The text takes a second look at the files, which a program reading JSON need not wait for.
        if session.common.json {
            return Ok(Reply::new(json, "").failed_if(has_errors));
        }
        let fixed = fixed.iter().filter_map(|finding| {
            let place = format!("{}:{}", finding.path, finding.line);
            Some(session.say(msg!("cli-fixed", place = place, fix = fix_title(session, finding)?)))
        });
        let text = paragraphs([
            fixed.collect::<Vec<_>>().join("\n"),
            to_text(session, &workbench, &findings),
            summary(session, &findings, workbench.library()?.items.len()),
        ]);
        Ok(Reply::new(json, text).failed_if(has_errors))
    }
}

fn fix_title(session: &Session, finding: &Finding) -> Option<String> {
    finding.fix.as_ref().map(|fix| fix.title.text(session.language))
}

pub fn to_json(session: &Session, findings: &[Finding]) -> Value {
    let entry = |finding: &Finding| {
        json!({
            "rule": finding.rule,
            "severity": finding.severity,
            "path": finding.path,
            "line": finding.line,
            "field": finding.field.to_string(),
            "message": finding.message.text(session.language),
            "fix": fix_title(session, finding),
        })
    };
    findings.iter().map(entry).collect()
}

pub fn to_text(session: &Session, workbench: &Workbench, findings: &[Finding]) -> String {
    let mut texts = HashMap::new();
    paragraphs(findings.iter().map(|finding| {
        // A finding may be about a folder or a link, which has no line to show.
        let read = || workbench.document(&finding.path).map(|document| document.text).unwrap_or_default();
        let source = texts.entry(&finding.path).or_insert_with(read).lines().nth(finding.line.saturating_sub(1));
        describe(session, finding, source.filter(|line| !line.trim().is_empty()))
    }))
}

fn describe(session: &Session, finding: &Finding, source: Option<&str>) -> String {
    let (severity, colour) = match finding.severity {
        Severity::Error => (msg!("cli-error"), AnsiColor::Red),
        Severity::Warning => (msg!("cli-warning"), AnsiColor::Yellow),
        Severity::Advice => (msg!("cli-advice"), AnsiColor::Blue),
    };
    let severity = coloured(&session.say(severity), colour);
    let lines = [
        Some(format!("{}:{}: {severity} [{}]", printable(&finding.path), finding.line, finding.rule)),
        Some(format!("  {}", printable(&finding.message.text(session.language)))),
        source.map(|source| format!("  {} | {}", finding.line, excerpt(source, SOURCE_COLUMNS))),
        fix_title(session, finding).map(|fix| format!("  {}", session.say(msg!("cli-fix", fix = printable(&fix))))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn summary(session: &Session, findings: &[Finding], items: usize) -> String {
    if findings.is_empty() {
        return session.say(msg!("cli-check-clean", items = items));
    }
    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    session.say(msg!(
        "cli-check-summary",
        errors = count(Severity::Error),
        warnings = count(Severity::Warning),
        advice = count(Severity::Advice),
        fixable = findings.iter().filter(|finding| finding.fix.is_some()).count(),
    ))
}
