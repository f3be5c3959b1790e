use serde_json::{Value, json};
use toolwright_workbench::api::Item;
use toolwright_workbench::model::{ItemKind, Message, Scope, msg};

use crate::layout::{excerpt, paragraphs};
use crate::reply::Reply;
use crate::session::Session;

const DESCRIPTION_COLUMNS: usize = 64;

pub fn run(session: &Session) -> Result<Reply, Message> {
    let library = session.open()?.library()?;
    let (tools, skills): (Vec<&Item>, Vec<&Item>) = library.items.iter().partition(|item| item.kind == ItemKind::Tool);
    let json = json!({"skills": to_json(&skills), "tools": to_json(&tools)});
    if library.items.is_empty() {
        return Ok(Reply::new(json, session.say(msg!("cli-list-empty", path = library.folder))));
    }
    let tables = [to_table(session, "tool", &tools), to_table(session, "skill", &skills)];
    Ok(Reply::new(json, paragraphs(tables)))
}

fn to_json(items: &[&Item]) -> Value {
    let entry = |item: &&Item| {
        json!({
            "name": item.name,
            "description": item.description,
            "path": item.path,
            "scope": item.scope,
            "group": item.group,
            "tokens": item.tokens,
            "errors": item.errors,
            "warnings": item.warnings,
        })
    };
    items.iter().map(entry).collect()
}

fn to_table(session: &Session, kind: &str, items: &[&Item]) -> String {
    let row = |item: &&Item| {
        let marks = [
            (item.scope == Scope::Personal).then(|| msg!("cli-mark-personal")),
            (item.errors > 0).then(|| msg!("cli-mark-errors", count = item.errors)),
        ];
        let marks: String = marks.into_iter().flatten().map(|mark| format!(" {}", session.say(mark))).collect();
        vec![format!("{}{marks}", item.name), item.tokens.to_string(), excerpt(&item.description, DESCRIPTION_COLUMNS)]
    };
    session.table(&[kind, "tokens", "description"], items.iter().map(row))
}
