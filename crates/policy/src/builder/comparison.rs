//! A field against a value, a date or another field.

use minijinja::machinery::ast::{BinOpKind, CallArg, Expr};
use serde_json::{Value, json};

use super::{Comparison, Condition, FieldChoice, Operand};
use crate::dates::{is_date, is_date_time};
use crate::helpers::INSIDE;
use crate::syntax::{plainly_filtered, polarity};

pub fn write(left: &Operand, comparison: Comparison, right: &Operand, fields: &[FieldChoice]) -> String {
    let right = match (comparison, right) {
        (Comparison::In | Comparison::NotIn, Operand::Value { value }) if !value.is_array() => {
            &Operand::Value { value: json!([value]) }
        }
        _ => right,
    };
    let (mut a, mut b) = (left.source(), right.source());
    let is_date_field = |operand: &Operand| matches!(operand, Operand::Field { field } if fields.iter().any(|choice| choice.is_date && choice.field == *field));
    if is_date_field(left) && compares_days(comparison, right) {
        a += " | date";
    } else if is_date_field(left) && is_ordering(comparison) && (is_date_field(right) || is_moment(right)) {
        a += " | instant";
        b += " | instant";
    }
    match comparison {
        Comparison::Equal => format!("{a} == {b}"),
        Comparison::NotEqual => format!("{a} != {b}"),
        Comparison::Less => format!("{a} < {b}"),
        Comparison::AtMost => format!("{a} <= {b}"),
        Comparison::Greater => format!("{a} > {b}"),
        Comparison::AtLeast => format!("{a} >= {b}"),
        Comparison::In => format!("{a} in {b}"),
        Comparison::NotIn => format!("{a} not in {b}"),
        // Between two fields a plain `in` would be read back as `In`, with the sides swapped.
        Comparison::Contains if right.path().is_some() => format!("{b} is in({a})"),
        Comparison::NotContains if right.path().is_some() => format!("{b} is not in({a})"),
        Comparison::Contains => format!("{b} in {a}"),
        Comparison::NotContains => format!("{b} not in {a}"),
        Comparison::StartsWith => format!("{a} is startingwith({b})"),
        Comparison::EndsWith => format!("{a} is endingwith({b})"),
        Comparison::Inside => format!("{a} is {INSIDE}({b})"),
        Comparison::NotInside => format!("{a} is not {INSIDE}({b})"),
    }
}

pub fn read(expr: &Expr) -> Option<Condition> {
    let (expr, plain) = polarity(expr);
    let (is_in, contains) = match plain {
        true => (Comparison::In, Comparison::Contains),
        false => (Comparison::NotIn, Comparison::NotContains),
    };
    match expr {
        Expr::BinOp(binary) => {
            let comparison = match binary.op {
                BinOpKind::In => {
                    let flipped = || sides(&binary.right, contains, &binary.left);
                    return sides(&binary.left, is_in, &binary.right).or_else(flipped);
                }
                _ if !plain => return None,
                BinOpKind::Eq => Comparison::Equal,
                BinOpKind::Ne => Comparison::NotEqual,
                BinOpKind::Lt => Comparison::Less,
                BinOpKind::Lte => Comparison::AtMost,
                BinOpKind::Gt => Comparison::Greater,
                BinOpKind::Gte => Comparison::AtLeast,
                _ => return None,
            };
            sides(&binary.left, comparison, &binary.right)
        }
        Expr::Test(test) => match (test.name, &test.args[..]) {
            ("in", [CallArg::Pos(whole)]) => sides(whole, contains, &test.expr),
            (INSIDE, [CallArg::Pos(folder)]) => {
                sides(&test.expr, if plain { Comparison::Inside } else { Comparison::NotInside }, folder)
            }
            ("startingwith", [CallArg::Pos(part)]) if plain => sides(&test.expr, Comparison::StartsWith, part),
            ("endingwith", [CallArg::Pos(part)]) if plain => sides(&test.expr, Comparison::EndsWith, part),
            _ => None,
        },
        _ => None,
    }
}

fn sides(left: &Expr, comparison: Comparison, right: &Expr) -> Option<Condition> {
    let instants = plainly_filtered(left, "instant").zip(plainly_filtered(right, "instant"));
    let (left, right) = instants.filter(|_| is_ordering(comparison)).unwrap_or((left, right));
    let right = Operand::read(right)?;
    let day = plainly_filtered(left, "date").filter(|_| compares_days(comparison, &right));
    let left = Operand::read(day.unwrap_or(left))?;
    let has_list = match &right {
        Operand::Value { value } => value.is_array(),
        other => matches!(other, Operand::Field { .. }),
    };
    let fits = left.path().is_some() && (has_list || !matches!(comparison, Comparison::In | Comparison::NotIn));
    fits.then_some(Condition::Compare { left, comparison, right })
}

fn is_ordering(comparison: Comparison) -> bool {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, NotEqual};
    matches!(comparison, Equal | NotEqual | Less | AtMost | Greater | AtLeast)
}

/// Whether `right` is a whole day, or a list of them. A date-time is then judged by its day.
fn compares_days(comparison: Comparison, right: &Operand) -> bool {
    let is_day = |value: &Value| value.as_str().is_some_and(is_date);
    match right {
        Operand::Value { value: Value::Array(days) } => {
            matches!(comparison, Comparison::In | Comparison::NotIn) && days.iter().all(is_day)
        }
        Operand::Value { value } => is_ordering(comparison) && is_day(value),
        Operand::Today { .. } => is_ordering(comparison),
        Operand::Field { .. } | Operand::Length { .. } => false,
    }
}

fn is_moment(operand: &Operand) -> bool {
    matches!(operand, Operand::Value { value: Value::String(text) } if is_date_time(text))
}
