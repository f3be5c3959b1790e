//! A [`Template`] to and from its source.

use minijinja::machinery::ast::{CallArg, Expr};
use serde_json::{Value, json};

use super::{FieldChoice, Join, Operand, Template, guard, lookup};
use crate::path::Path;
use crate::syntax::{self, filtered, literal, plainly_filtered, write_literal};

impl Template {
    /// None unless `text` is a single `{{ }}` that the pickers can show exactly.
    pub fn parse(text: &str) -> Option<Self> {
        let expr = syntax::expression(syntax::lone_expression(text)?).ok()?;
        let Expr::IfExpr(choice) = &expr else { return Self::read(&expr) };
        let template = Self::read(&choice.true_expr)?;
        let is_guard = guard::are_guards(&Join::All.parts(&choice.test_expr), &template.paths(), Join::All);
        (is_guard && literal(choice.false_expr.as_ref()?)? == template.when_absent()).then_some(template)
    }

    /// With the braces. An absent optional field gives null, or a list with no items.
    pub fn to_source(&self, fields: &[FieldChoice]) -> String {
        let value = match self {
            Self::Operand { operand } => operand.source(),
            Self::FirstMatch { list, matches, key } => {
                let field = key.as_deref().map(|key| format!(" | map(attribute={})", Value::from(key)));
                format!("{}{} | first | default(none)", lookup::write(list, matches), field.unwrap_or_default())
            }
            Self::AllMatches { list, matches } => format!("{} | list", lookup::write(list, matches)),
        };
        let guards = guard::write(&self.paths(), Join::All, fields);
        if guards.is_empty() {
            return format!("{{{{ {value} }}}}");
        }
        format!("{{{{ {value} if {} else {} }}}}", Join::All.write(&guards), write_literal(&self.when_absent()))
    }

    fn read(expr: &Expr) -> Option<Self> {
        if let Some((subject, [CallArg::Pos(fallback)])) = filtered(expr, "default") {
            let items = plainly_filtered(subject, "first").filter(|_| literal(fallback) == Some(Value::Null))?;
            let (items, key) = match filtered(items, "map") {
                Some((items, [CallArg::Kwarg("attribute", key)])) => (items, Some(syntax::text(key)?.to_owned())),
                _ => (items, None),
            };
            return lookup::read(items).map(|(list, matches)| Self::FirstMatch { list, matches, key });
        }
        let all = lookup::read(expr).map(|(list, matches)| Self::AllMatches { list, matches });
        all.or_else(|| Operand::read(expr).map(|operand| Self::Operand { operand }))
    }

    fn paths(&self) -> Vec<Path> {
        match self {
            Self::Operand { operand } => operand.path().into_iter().collect(),
            Self::FirstMatch { matches, .. } | Self::AllMatches { matches, .. } => lookup::paths(matches),
        }
    }

    fn when_absent(&self) -> Value {
        if matches!(self, Self::AllMatches { .. }) { json!([]) } else { Value::Null }
    }
}
