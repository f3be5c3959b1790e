//! A [`Condition`] to and from its source.

use minijinja::machinery::ast::{BinOpKind, Expr};
use serde_json::Value;

use super::operand::input_field;
use super::{CommandTest, Comparison, Condition, FieldChoice, Join, Purpose, comparison, guard, lookup};
use crate::helpers::{DESTRUCTIVE_COMMAND, READ_ONLY_COMMAND};
use crate::path::Path;
use crate::syntax;

impl Condition {
    /// Takes the guards of either purpose for granted. Where the purpose is known,
    /// [`Self::parse_for`] keeps a hand-written guard that means something else as a row of its own.
    pub fn parse(source: &str) -> Self {
        Self::parse_any(source, &[Purpose::When, Purpose::Rule])
    }

    pub fn parse_for(source: &str, purpose: Purpose) -> Self {
        Self::parse_any(source, &[purpose])
    }

    /// The source of a `when` or a behaviour flag. See [`Purpose::When`].
    pub fn to_source(&self, fields: &[FieldChoice]) -> String {
        self.write(fields, Purpose::When, false)
    }

    /// The source of a rule's `check`. See [`Purpose::Rule`].
    pub fn to_rule_source(&self, fields: &[FieldChoice]) -> String {
        self.write(fields, Purpose::Rule, false)
    }

    fn parse_any(source: &str, purposes: &[Purpose]) -> Self {
        let expr = syntax::expression(syntax::without_braces(source)).ok();
        expr.and_then(|expr| Self::read(&expr, purposes)).unwrap_or_else(|| Self::Source { source: source.to_owned() })
    }

    fn read(expr: &Expr, purposes: &[Purpose]) -> Option<Self> {
        let Some(join) = Join::of(expr) else { return Self::read_row(expr) };
        let parts = join.parts(expr);
        let (last, guards) = parts.split_last()?;
        let guarded = Self::read_row(last).filter(|row| {
            purposes.iter().any(|purpose| row.guard_join(*purpose) == join)
                && guard::are_guards(guards, &row.paths(), join)
        });
        guarded.or_else(|| {
            let items = parts.iter().map(|part| Self::read(part, purposes)).collect::<Option<_>>()?;
            Some(Self::Group { join, items })
        })
    }

    fn read_row(expr: &Expr) -> Option<Self> {
        if let Some(Value::Bool(value)) = syntax::literal(expr) {
            return Some(Self::Fixed { value });
        }
        if let Some((subject, present)) = syntax::presence(expr) {
            return Some(Self::Present { field: input_field(subject)?, present });
        }
        Self::read_lookup(expr).or_else(|| Self::read_command(expr)).or_else(|| comparison::read(expr))
    }

    fn read_command(expr: &Expr) -> Option<Self> {
        let (Expr::Test(called), holds) = syntax::polarity(expr) else { return None };
        let test = match called.name {
            READ_ONLY_COMMAND => CommandTest::ReadOnly,
            DESTRUCTIVE_COMMAND => CommandTest::Destructive,
            _ => return None,
        };
        Some(Self::Command { field: input_field(&called.expr).filter(|_| called.args.is_empty())?, test, holds })
    }

    fn read_lookup(expr: &Expr) -> Option<Self> {
        let (expr, plain) = syntax::polarity(expr);
        let (items, found) = match expr {
            Expr::BinOp(binary) if syntax::literal(&binary.right)? == 0 => {
                let items = syntax::plainly_filtered(&binary.left, "length")?;
                match binary.op {
                    BinOpKind::Gt | BinOpKind::Ne => (items, plain),
                    BinOpKind::Eq => (items, !plain),
                    _ => return None,
                }
            }
            // A list holds when it has items.
            _ => (expr, plain),
        };
        lookup::read(items).map(|(list, matches)| Self::Lookup { list, matches, found })
    }

    /// `nested` puts brackets around anything of several parts.
    fn write(&self, fields: &[FieldChoice], purpose: Purpose, nested: bool) -> String {
        let joined = |join: Join, parts: Vec<String>| match nested && parts.len() > 1 {
            true => format!("({})", join.write(&parts)),
            false => join.write(&parts),
        };
        let row = match self {
            Self::Source { source } if nested => return format!("({})", syntax::without_braces(source)),
            Self::Source { source } => return source.clone(),
            Self::Group { join, items } => {
                return match &items[..] {
                    [] => true.to_string(),
                    [only] => only.write(fields, purpose, nested),
                    _ => joined(*join, items.iter().map(|item| item.write(fields, purpose, true)).collect()),
                };
            }
            Self::Fixed { value } => value.to_string(),
            Self::Compare { left, comparison, right } => comparison::write(left, *comparison, right, fields),
            Self::Present { field, present } => guard::write_presence(field, *present),
            Self::Command { field, test, holds } => {
                let name = if *test == CommandTest::ReadOnly { READ_ONLY_COMMAND } else { DESTRUCTIVE_COMMAND };
                format!("{field} is {}{name}", if *holds { "" } else { "not " })
            }
            Self::Lookup { list, matches, found } => {
                format!("{} | list | length {} 0", lookup::write(list, matches), if *found { ">" } else { "==" })
            }
        };
        let join = self.guard_join(purpose);
        let mut parts = guard::write(&self.paths(), join, fields);
        parts.push(row);
        joined(join, parts)
    }

    /// `Any` if this row holds when a field that it reads is absent, and `All` if it does not.
    fn guard_join(&self, purpose: Purpose) -> Join {
        let holds = match self {
            Self::Present { present, .. } => !present,
            _ if purpose == Purpose::Rule => true,
            Self::Compare { comparison, .. } => {
                matches!(
                    comparison,
                    Comparison::NotEqual | Comparison::NotIn | Comparison::NotContains | Comparison::NotInside
                )
            }
            // No command is not a safe one.
            Self::Command { test, holds, .. } => (*test == CommandTest::Destructive) == *holds,
            _ => matches!(self, Self::Lookup { found: false, .. }),
        };
        if holds { Join::Any } else { Join::All }
    }

    /// The fields that must be defined for this row to be worked out.
    fn paths(&self) -> Vec<Path> {
        match self {
            Self::Compare { left, right, .. } => left.path().into_iter().chain(right.path()).collect(),
            Self::Lookup { matches, .. } => lookup::paths(matches),
            Self::Command { field, .. } => Vec::from_iter(Path::parse(field)),
            Self::Present { field, .. } => Path::parse(field).iter().map(Path::parent).collect(),
            Self::Fixed { .. } | Self::Group { .. } | Self::Source { .. } => Vec::new(),
        }
    }
}
