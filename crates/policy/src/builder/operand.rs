//! One side of a comparison.

use minijinja::machinery::ast::{CallArg, Expr};

use super::Operand;
use crate::path::{Path, STEPS, TODAY};
use crate::syntax::{filtered, literal, plainly_filtered, write_literal};

/// The source of the field that `expr` names: of the input, or of a scenario's earlier call.
pub fn input_field(expr: &Expr) -> Option<String> {
    Path::of(expr).filter(|path| path.is_input_field() || path.variable == STEPS).map(|path| path.to_string())
}

impl Operand {
    pub(super) fn read(expr: &Expr) -> Option<Self> {
        let is_today = |expr: &Expr| Path::of(expr) == Some(Path::new(TODAY));
        if let Some(subject) = plainly_filtered(expr, "length") {
            return input_field(subject).map(|field| Self::Length { field });
        }
        if let Some((subject, [CallArg::Pos(days)])) = filtered(expr, "add_days") {
            let days = literal(days)?.as_i64()?.try_into().ok()?;
            return is_today(subject).then_some(Self::Today { days });
        }
        if is_today(expr) {
            return Some(Self::Today { days: 0 });
        }
        input_field(expr)
            .map(|field| Self::Field { field })
            .or_else(|| literal(expr).map(|value| Self::Value { value }))
    }

    pub(super) fn source(&self) -> String {
        match self {
            Self::Field { field } => field.clone(),
            Self::Length { field } => format!("{field} | length"),
            Self::Value { value } => write_literal(value),
            Self::Today { days: 0 } => TODAY.to_owned(),
            Self::Today { days } => format!("{TODAY} | add_days({days})"),
        }
    }

    /// The field that it reads.
    pub(super) fn path(&self) -> Option<Path> {
        match self {
            Self::Field { field } | Self::Length { field } => Path::parse(field),
            Self::Value { .. } | Self::Today { .. } => None,
        }
    }
}
