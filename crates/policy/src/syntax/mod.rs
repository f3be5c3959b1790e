//! Parses Jinja, and recognises the small shapes that the rest of the crate looks for.

mod mistakes;

use minijinja::machinery::ast::{CallArg, Expr, Stmt, UnaryOpKind};
use minijinja::machinery::{self, Token};
use minijinja::syntax::SyntaxConfig;
use serde_json::Value;
use toolwright_formats::{Message, msg};

/// Each operator can deepen the tree by one, and the tree is walked by recursion.
const MAX_OPERATORS: usize = 400;

/// Whether `text` has anything to work out. Any other text is used as it stands.
pub fn is_template(text: &str) -> bool {
    text.contains("{{") || text.contains("{%")
}

pub fn expression(source: &str) -> Result<Expr<'_>, Message> {
    check_size(source, true)?;
    machinery::parse_expr(source).map_err(|error| mistakes::explain(source, true, &error))
}

pub fn template(text: &str) -> Result<Stmt<'_>, Message> {
    check_size(text, false)?;
    machinery::parse(text, "", SyntaxConfig::default()).map_err(|error| mistakes::explain(text, false, &error))
}

/// What is between the braces, if `text` is a single `{{ }}`.
pub fn lone_expression(text: &str) -> Option<&str> {
    let text = text.trim();
    let inside = text.strip_prefix("{{")?.strip_suffix("}}")?;
    let Stmt::Template(root) = template(text).ok()? else { return None };
    let inside = inside.strip_prefix(['-', '+']).unwrap_or(inside);
    matches!(root.children[..], [Stmt::EmitExpr(_)]).then(|| inside.strip_suffix(['-', '+']).unwrap_or(inside))
}

/// A condition needs no braces, and may have them.
pub fn without_braces(condition: &str) -> &str {
    lone_expression(condition).unwrap_or(condition)
}

fn check_size(source: &str, is_expression: bool) -> Result<(), Message> {
    if source.len() <= MAX_OPERATORS {
        return Ok(());
    }
    let mut operators = 0;
    for (token, _) in machinery::tokenize(source, is_expression, SyntaxConfig::default()).map_while(Result::ok) {
        match token {
            Token::VariableEnd | Token::BlockEnd if is_expression => break,
            Token::VariableEnd | Token::BlockEnd => operators = 0,
            Token::Ident("and" | "or" | "not" | "if" | "is") => operators += 1,
            Token::Ident(_) | Token::Str(_) | Token::String(_) | Token::Int(_) | Token::Float(_) => {}
            Token::Comma | Token::Colon | Token::ParenClose | Token::BracketClose | Token::BraceClose => {}
            _ => operators += 1,
        }
        if operators > MAX_OPERATORS {
            return Err(msg!("jinja-too-long", limit = MAX_OPERATORS));
        }
    }
    Ok(())
}

pub fn text<'a>(expr: &'a Expr) -> Option<&'a str> {
    let Expr::Const(constant) = expr else { return None };
    constant.value.as_str()
}

/// The JSON value that `expr` spells out.
pub fn literal(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Const(constant) => serde_json::to_value(&constant.value).ok(),
        Expr::UnaryOp(unary) if matches!((&unary.op, &unary.expr), (UnaryOpKind::Neg, Expr::Const(_))) => {
            let number = literal(&unary.expr)?;
            match number.as_u64() {
                Some(whole) => 0i64.checked_sub_unsigned(whole).map(Value::from),
                None => Some(Value::from(-number.as_f64()?)),
            }
        }
        Expr::List(list) => list.items.iter().map(literal).collect(),
        Expr::Map(map) => {
            map.keys.iter().zip(&map.values).map(|(key, value)| Some((text(key)?, literal(value)?))).collect()
        }
        _ => None,
    }
}

/// `value` as a Jinja literal. JSON's escapes are Jinja's too.
pub fn write_literal(value: &Value) -> String {
    match value {
        Value::Null => "none".to_owned(),
        Value::Array(items) => format!("[{}]", items.iter().map(write_literal).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => {
            let field =
                |(name, value): (&String, _)| format!("{}: {}", Value::from(name.as_str()), write_literal(value));
            format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

/// `expr` without a leading `not`, and whether it had none.
pub fn polarity<'a, 's>(expr: &'a Expr<'s>) -> (&'a Expr<'s>, bool) {
    match expr {
        Expr::UnaryOp(unary) if matches!(unary.op, UnaryOpKind::Not) => (&unary.expr, false),
        _ => (expr, true),
    }
}

/// The subject and the arguments of `subject | name(arguments)`.
pub fn filtered<'a, 's>(expr: &'a Expr<'s>, name: &str) -> Option<(&'a Expr<'s>, &'a [CallArg<'s>])> {
    match expr {
        Expr::Filter(filter) if filter.name == name => Some((filter.expr.as_ref()?, &filter.args)),
        _ => None,
    }
}

/// The subject of `subject | name`.
pub fn plainly_filtered<'a, 's>(expr: &'a Expr<'s>, name: &str) -> Option<&'a Expr<'s>> {
    filtered(expr, name).filter(|(_, arguments)| arguments.is_empty()).map(|(subject, _)| subject)
}

/// The subject of `is defined` or one of its opposites, and whether `expr` holds when it is defined.
pub fn presence<'a, 's>(expr: &'a Expr<'s>) -> Option<(&'a Expr<'s>, bool)> {
    match polarity(expr) {
        (Expr::Test(test), plain) if matches!(test.name, "defined" | "undefined") && test.args.is_empty() => {
            Some((&test.expr, plain == (test.name == "defined")))
        }
        _ => None,
    }
}
