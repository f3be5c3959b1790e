//! Findings as a SARIF 2.1.0 log.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use toolwright_workbench::model::{Finding, Message, RULES, Rule, Severity, reference};
use toolwright_workbench::{Excerpt, Report, Workbench};

use crate::session::Session;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn log(session: &Session, workbench: &Workbench, report: &Report) -> Result<Value, Message> {
    let silenced = report.silenced.iter().map(|(finding, reason)| (finding, Some(reason)));
    let all: Vec<_> = report.findings.iter().map(|finding| (finding, None)).chain(silenced).collect();
    let excerpts = workbench.excerpts(all.iter().map(|(finding, _)| *finding))?;
    let results = all.into_iter().zip(excerpts).map(|((finding, reason), excerpt)| {
        let suppressions =
            reason.map(|reason| json!({"kind": "external", "status": "accepted", "justification": reason}));
        json!({
            "ruleId": finding.rule,
            "ruleIndex": RULES.iter().position(|rule| rule.name == finding.rule).map_or(-1, |index| index as i64),
            "level": level(finding.severity),
            "message": {"text": finding.message.text(session.language)},
            "locations": [{"physicalLocation": location(finding, excerpt.as_ref())}],
            "suppressions": Vec::from_iter(suppressions),
        })
    });
    Ok(json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "Toolwright",
                "version": env!("CARGO_PKG_VERSION"),
                "language": session.language.tag(),
                "rules": RULES.iter().map(|rule| descriptor(session, rule)).collect::<Value>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": results.collect::<Value>(),
        }],
    }))
}

fn descriptor(session: &Session, rule: &Rule) -> Value {
    let [title, why, ..] = rule.explanation().map(|part| session.say(part));
    json!({
        "id": rule.name,
        "shortDescription": {"text": title},
        "fullDescription": {"text": why},
        "help": {"text": why, "markdown": reference::help(rule, session.language)},
        "defaultConfiguration": {"level": level(rule.severity)},
        "properties": {"tags": [rule.subject]},
    })
}

fn location(finding: &Finding, excerpt: Option<&Excerpt>) -> Value {
    let (base, path) = finding.path.strip_prefix("~/").map_or(("%SRCROOT%", &*finding.path), |path| ("HOME", path));
    let mut region = json!({"startLine": finding.line.max(1)});
    if let Some(columns) = excerpt.map(Excerpt::columns) {
        region["startColumn"] = columns.start.into();
        region["endColumn"] = columns.end.into();
    }
    let uri = utf8_percent_encode(path, ESCAPED).to_string();
    json!({"artifactLocation": {"uri": uri, "uriBaseId": base}, "region": region})
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Advice => "note",
    }
}
