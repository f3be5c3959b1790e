//! The `is defined` checks that keep an absent optional field from being read.

use minijinja::machinery::ast::{BinOpKind, Expr};

use super::{FieldChoice, Join};
use crate::path::Path;
use crate::syntax::presence;

/// What a condition is for, which decides what an absent optional field means in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A `when` or a behaviour flag. An absent field equals nothing, is in no list and contains
    /// nothing, so leaving it out is no way around "is not", "is not one of" or "does not contain".
    When,
    /// A rule's `check`. There is nothing wrong with an optional field that was left out.
    Rule,
}

impl Join {
    pub(super) fn of(expr: &Expr) -> Option<Self> {
        let Expr::BinOp(binary) = expr else { return None };
        match binary.op {
            BinOpKind::ScAnd => Some(Self::All),
            BinOpKind::ScOr => Some(Self::Any),
            _ => None,
        }
    }

    pub(super) fn write(self, parts: &[String]) -> String {
        parts.join(if self == Self::All { " and " } else { " or " })
    }

    /// The parts of `a and b and c`. One in brackets stays whole.
    pub(super) fn parts<'a, 's>(self, expr: &'a Expr<'s>) -> Vec<&'a Expr<'s>> {
        let mut parts = Vec::new();
        let mut rest = expr;
        // The tree has no brackets, but an opening one makes the whole start before its first part.
        while let Expr::BinOp(binary) = rest
            && Self::of(rest) == Some(self)
            && rest.span().start_offset == expr.span().start_offset
        {
            parts.push(&binary.right);
            rest = &binary.left;
        }
        parts.push(rest);
        parts.reverse();
        parts
    }
}

pub fn write_presence(field: &str, present: bool) -> String {
    format!("{field} is {}defined", if present { "" } else { "not " })
}

/// The checks to put before something that reads `paths`, joined to it by `join`.
pub fn write(paths: &[Path], join: Join, fields: &[FieldChoice]) -> Vec<String> {
    let mut guards = Vec::new();
    for field in paths.iter().flat_map(Path::steps).map(|step| step.to_string()) {
        let guard = write_presence(&field, join == Join::All);
        if fields.iter().any(|choice| choice.optional && choice.field == field) && !guards.contains(&guard) {
            guards.push(guard);
        }
    }
    guards
}

/// Whether `parts` are all checks such as [`write`] gives for `paths`.
pub fn are_guards(parts: &[&Expr], paths: &[Path], join: Join) -> bool {
    parts.iter().all(|part| {
        let checked = presence(part).filter(|(_, present)| *present == (join == Join::All));
        let checked = checked.and_then(|(subject, _)| Path::of(subject)).filter(Path::is_input_field);
        checked.is_some_and(|checked| paths.iter().any(|path| path.starts_with(&checked)))
    })
}
