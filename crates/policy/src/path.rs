//! A variable and the names below it, such as `input.passenger.age`.

use std::fmt;

use minijinja::machinery::ast::Expr;
use serde_json::Value;

use crate::syntax;

pub const INPUT: &str = "input";
pub const STATE: &str = "state";
/// A scenario's earlier calls. Only below it may a name be a place in a list.
pub const STEPS: &str = "steps";
pub const TODAY: &str = "today";

/// How a template reads the input `name`.
pub fn input_source(name: &str) -> String {
    Path::new(INPUT).join(name).to_string()
}

/// How a template reads the earlier call `id`.
pub fn step_source(id: &str) -> String {
    Path::new(STEPS).join(id).to_string()
}

/// Displays as Jinja.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Path {
    pub variable: String,
    pub names: Vec<String>,
}

impl Path {
    pub fn new(variable: &str) -> Self {
        Self { variable: variable.to_owned(), names: Vec::new() }
    }

    pub fn of(expr: &Expr) -> Option<Self> {
        match expr {
            Expr::Var(variable) => Some(Self::new(variable.id)),
            Expr::GetAttr(get) => Some(Self::of(&get.expr)?.join(get.name)),
            Expr::GetItem(get) => {
                let above = Self::of(&get.expr)?;
                match syntax::literal(&get.subscript_expr)? {
                    Value::String(name) => Some(above.join(&name)),
                    Value::Number(index) if above.variable == STEPS => Some(above.join(&index.to_string())),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn parse(source: &str) -> Option<Self> {
        Self::of(&syntax::expression(source).ok()?)
    }

    #[must_use]
    pub fn join(&self, name: &str) -> Self {
        let mut path = self.clone();
        path.names.push(name.to_owned());
        path
    }

    /// Without its last name, if it has one.
    #[must_use]
    pub fn parent(&self) -> Self {
        let mut path = self.clone();
        path.names.pop();
        path
    }

    pub fn is_input_field(&self) -> bool {
        self.variable == INPUT && !self.names.is_empty()
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.variable == other.variable && self.names.starts_with(&other.names)
    }

    /// `input.a`, `input.a.b` and so on, down to this path.
    pub fn steps(&self) -> impl Iterator<Item = Self> {
        (1..=self.names.len()).map(|end| Self { variable: self.variable.clone(), names: self.names[..end].to_vec() })
    }

    pub fn into_names(self) -> Vec<String> {
        [vec![self.variable], self.names].concat()
    }

    /// For people: `passenger.age`.
    pub fn label(&self) -> String {
        self.names.join(".")
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.variable)?;
        for (place, name) in self.names.iter().enumerate() {
            let is_identifier = name.starts_with(|c: char| !c.is_ascii_digit())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            if is_identifier {
                write!(out, ".{name}")?;
            } else if self.variable == STEPS && place > 0 && name.parse::<usize>().is_ok() {
                write!(out, "[{name}]")?;
            } else {
                write!(out, "[{}]", Value::from(name.as_str()))?;
            }
        }
        Ok(())
    }
}
