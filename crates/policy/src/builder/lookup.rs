//! The items of a list in `state` that have given values.

use minijinja::machinery::ast::{CallArg, Expr};
use serde_json::Value;

use super::{LookupMatch, Operand};
use crate::path::{Path, STATE};
use crate::syntax::{filtered, plainly_filtered, text};

pub fn write(list: &str, matches: &[LookupMatch]) -> String {
    let filters = matches.iter().map(|wanted| {
        format!(" | selectattr({}, \"eq\", {})", Value::from(wanted.key.as_str()), wanted.equals.source())
    });
    Path::new(STATE).join(list).to_string() + &filters.collect::<String>()
}

pub fn read(expr: &Expr) -> Option<(String, Vec<LookupMatch>)> {
    if let Some(subject) = plainly_filtered(expr, "list") {
        return read(subject);
    }
    if let Some((subject, [CallArg::Pos(key), CallArg::Pos(test), CallArg::Pos(value)])) = filtered(expr, "selectattr")
    {
        let (list, mut matches) = read(subject).filter(|_| matches!(text(test), Some("eq" | "equalto" | "==")))?;
        matches.push(LookupMatch { key: text(key)?.to_owned(), equals: Operand::read(value)? });
        return Some((list, matches));
    }
    let mut path = Path::of(expr).filter(|path| path.variable == STATE && path.names.len() == 1)?;
    Some((path.names.pop()?, Vec::new()))
}

/// The fields that `matches` read.
pub fn paths(matches: &[LookupMatch]) -> Vec<Path> {
    matches.iter().filter_map(|wanted| wanted.equals.path()).collect()
}
