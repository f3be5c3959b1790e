//! In YAML, ` #` ends unquoted text and starts a comment. Skills and contracts both suffer from it.

use toolwright_formats::text::{line_at, line_end};
use toolwright_formats::yaml::{Document, Style, double_quoted};
use toolwright_formats::{FieldPath, Finding, FixAction, Severity, msg};

/// A finding if the prose at `field` seems to go on past a `#`.
pub(crate) fn finding(path: &str, file: &str, document: &Document, field: FieldPath) -> Option<Finding> {
    document.node(&field).filter(|node| node.style == Style::Plain)?;
    let span = document.span_of(&field)?;
    let rest = file[span.end..line_end(file, span.end)].trim_end();
    let comment = rest.trim_start().strip_prefix('#')?;
    let kept = field.find(&document.data)?.as_str().unwrap_or(&file[span.clone()]);

    // `#12` is text. `# note` is a comment, unless it breaks into a sentence.
    let is_surely_text = comment.starts_with(|c: char| !c.is_whitespace());
    let is_mid_sentence = rest.starts_with(" #") && kept.ends_with(char::is_alphanumeric);
    if !is_surely_text && !is_mid_sentence {
        return None;
    }
    let message = msg!("review-cut-text", lost = rest.trim_start());
    let finding = Finding::new("cut-by-comment", Severity::Warning, path, line_at(file, span.end), message).at(field);
    if !is_surely_text {
        return Some(finding);
    }
    let gap = if span.is_empty() { " " } else { "" };
    let text = format!("{gap}{}", double_quoted(format!("{kept}{rest}").trim_start()));
    Some(finding.fixed_by(msg!("fix-quote-text"), FixAction::Splice { range: span.start..span.end + rest.len(), text }))
}
