use clap::builder::styling::AnsiColor;
use serde_json::{Value, json};
use toolwright_workbench::model::granularity::{Evidence, Grain, Miscut};
use toolwright_workbench::model::{Message, msg};

use crate::layout::{coloured, paragraphs, printable};
use crate::reply::Reply;
use crate::session::Session;

pub fn run(session: &Session) -> Result<Reply, Message> {
    let review = session.open()?.granularity()?;
    let count = |grain| review.miscuts.iter().filter(|miscut| miscut.grain == grain).count();
    let summary = match review.miscuts.is_empty() {
        true => msg!("granularity-clean", count = review.tools),
        false => msg!("granularity-summary", fine = count(Grain::TooFine), coarse = count(Grain::TooCoarse)),
    };
    let miscuts: Value = review.miscuts.iter().map(|miscut| to_json(session, miscut)).collect();
    let text = paragraphs(review.miscuts.iter().map(|miscut| to_text(session, miscut)).chain([session.say(summary)]));
    Ok(Reply::new(json!({"tools": review.tools, "miscuts": miscuts}), text))
}

fn names(miscut: &Miscut) -> Vec<&str> {
    miscut.tools.iter().map(|tool| tool.name.as_str()).collect()
}

fn to_json(session: &Session, miscut: &Miscut) -> Value {
    let evidence = |Evidence { message, path, line, .. }: &Evidence| json!({"message": message.text(session.language), "path": path, "line": line});
    json!({
        "kind": miscut.kind,
        "grain": miscut.grain,
        "title": miscut.title.text(session.language),
        "tools": names(miscut),
        "evidence": miscut.evidence.iter().map(evidence).collect::<Value>(),
        "suggestion": miscut.suggestion.text(session.language),
    })
}

fn to_text(session: &Session, miscut: &Miscut) -> String {
    let say = |message: &Message| printable(&message.text(session.language));
    let mut lines = vec![
        format!("{}: {}", coloured(&say(&miscut.grain.title()), AnsiColor::Yellow), say(&miscut.title)),
        format!("  {}", printable(&names(miscut).join(if miscut.in_order { " → " } else { ", " }))),
    ];
    let evidence =
        |found: &Evidence| format!("  - {} ({}:{})", say(&found.message), printable(&found.path), found.line);
    lines.extend(miscut.evidence.iter().map(evidence));
    lines.push(format!("  = {}: {}", say(&msg!("cli-label-suggestion")), say(&miscut.suggestion)));
    lines.join("\n")
}
