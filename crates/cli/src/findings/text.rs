//! Findings as a compiler prints them.

use std::collections::HashSet;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use toolwright_workbench::model::{Finding, Message, Rule, Severity, msg};
use toolwright_workbench::{Excerpt, Workbench};
use unicode_width::UnicodeWidthChar;

use crate::layout::{paragraphs, printable, wants_colour};
use crate::session::Session;

const COLUMNS: usize = 120;
const UNDERLINE_COLUMNS: usize = 96;

pub fn severity_name(session: &Session, severity: Severity) -> String {
    session.say(match severity {
        Severity::Error => msg!("cli-error"),
        Severity::Warning => msg!("cli-warning"),
        Severity::Advice => msg!("cli-advice"),
    })
}

/// A rule's reason is given with its first finding only.
pub fn to_text(session: &Session, workbench: &Workbench, findings: &[Finding]) -> Result<String, Message> {
    let renderer = if wants_colour() { Renderer::styled() } else { Renderer::plain() }.term_width(COLUMNS);
    let mut explained = HashSet::new();
    Ok(paragraphs(findings.iter().zip(workbench.excerpts(findings)?).map(|(finding, excerpt)| {
        let rule = Rule::named(finding.rule).filter(|rule| explained.insert(rule.name));
        let help = rule.map(|rule| (msg!("cli-label-help"), rule.explanation()[1].clone()));
        let fix = finding.fix.as_ref().map(|fix| (msg!("cli-label-fix"), fix.title.clone()));
        let notes = help
            .into_iter()
            .chain(fix)
            .map(|(label, note)| Level::HELP.with_name(session.say(label)).message(printable(&session.say(note))));
        renderer.render(&[located(session, finding, excerpt).elements(notes)])
    })))
}

fn located<'a>(session: &Session, finding: &Finding, excerpt: Option<Excerpt>) -> Group<'a> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Advice => Level::INFO,
    };
    let message = printable(&finding.message.text(session.language));
    let title = level.with_name(severity_name(session, finding.severity)).primary_title(message).id(finding.rule);
    let path = printable(&finding.path);
    match excerpt {
        Some(Excerpt { line, span }) => {
            let underline = AnnotationKind::Primary.span(shortened(&line, span));
            title.element(Snippet::source(line).path(path).line_start(finding.line).annotation(underline))
        }
        None => title.element(Origin::path(path).line(finding.line).char_column(1)),
    }
}

/// The renderer trims a long line around a short span, but misplaces the cut inside a long span of wide characters.
fn shortened(line: &str, span: Range<usize>) -> Range<usize> {
    let mut columns = 0;
    let beyond = line[span.clone()].char_indices().find(|(_, c)| {
        columns += c.width().unwrap_or(1);
        columns > UNDERLINE_COLUMNS
    });
    span.start..beyond.map_or(span.end, |(offset, _)| span.start + offset)
}
