//! Finds the mistakes in a condition or a template without running it.

mod reads;

use serde_json::Value;
use toolwright_formats::contract::schema::{ValueKind, properties};
use toolwright_formats::text::closest;
use toolwright_formats::{Message, Severity, msg};

pub(crate) use reads::Reads;
use reads::{Read, VARIABLES};

use crate::path::{INPUT, Path};
use crate::schema::{may_be_absent, resolved};
use crate::syntax;

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// `expression-syntax`, `unknown-variable`, `unknown-function`, `unknown-input` or `unguarded-optional`.
    pub rule: &'static str,
    pub severity: Severity,
    pub message: Message,
}

impl Problem {
    fn error(rule: &'static str, message: Message) -> Self {
        Self { rule, severity: Severity::Error, message }
    }
}

pub fn inspect_condition(source: &str, input_schema: &Value) -> Vec<Problem> {
    problems(syntax::expression(syntax::without_braces(source)).map(|expr| Reads::of_expression(&expr)), input_schema)
}

pub fn inspect_template(text: &str, input_schema: &Value) -> Vec<Problem> {
    if !syntax::is_template(text) {
        return Vec::new();
    }
    problems(syntax::template(text).map(|template| Reads::of_template(&template)), input_schema)
}

/// The variable and the names below it, if `text` is a single `{{ a.b.c }}`.
pub fn lone_path(text: &str) -> Option<Vec<String>> {
    syntax::lone_expression(text).and_then(Path::parse).map(Path::into_names)
}

/// Each variable that the template `text` reads, with the names below it.
pub fn paths_read(text: &str) -> Result<Vec<Vec<String>>, Message> {
    let reads = Reads::of_template(&syntax::template(text)?);
    Ok(reads.paths.into_iter().map(|read| read.path.into_names()).collect())
}

fn problems(reads: Result<Reads, Message>, schema: &Value) -> Vec<Problem> {
    let reads = match reads {
        Ok(reads) => reads,
        Err(message) => return vec![Problem::error("expression-syntax", message)],
    };
    let variables =
        reads.unknown_variables().map(|name| Problem::error("unknown-variable", unknown_variable(name, schema)));
    let functions = reads
        .unknown_functions()
        .map(|name| Problem::error("unknown-function", msg!("jinja-unknown-function", name = name)));
    let fields = reads.paths.iter().filter(|read| read.path.variable == INPUT).filter_map(|read| field(read, schema));
    let mut problems = Vec::new();
    for problem in variables.chain(functions).chain(fields) {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
    problems
}

fn field_names(schema: &Value) -> impl Iterator<Item = &str> {
    properties(schema).map(|(name, _)| name.as_str())
}

fn unknown_variable(name: &str, schema: &Value) -> Message {
    let meant = match closest(name, field_names(resolved(schema, schema)).chain(VARIABLES)) {
        _ if matches!(name, "null" | "nil") => Some("none".to_owned()),
        Some(field) if !VARIABLES.contains(&field) => Some(Path::new(INPUT).join(field).to_string()),
        variable => variable.map(str::to_owned),
    };
    match meant {
        Some(meant) => msg!("jinja-misspelt-variable", name = name, meant = meant),
        None => msg!("jinja-unknown-variable", name = name),
    }
}

fn field(read: &Read, root: &Value) -> Option<Problem> {
    let mut object = resolved(root, root);
    let mut above = Path::new(INPUT);
    let mut unguarded = None;
    for name in &read.path.names {
        let step = above.join(name);
        let Some(property) = object["properties"].get(name) else {
            if takes_other_fields(object) && !(above.names.is_empty() && is_bare(object)) {
                break;
            }
            let message = match closest(name, field_names(object)) {
                Some(meant) => msg!("jinja-misspelt-field", meant = above.join(meant).to_string()),
                None => msg!("jinja-unknown-field"),
            };
            return Some(Problem::error("unknown-input", message.with("field", step.to_string())));
        };
        if unguarded.is_none() && may_be_absent(root, object, name) && !read.guards(&step) {
            unguarded = Some(msg!("jinja-unguarded", field = step.to_string()));
        }
        (object, above) = (resolved(root, property), step);
    }
    unguarded.map(|message| Problem { rule: "unguarded-optional", severity: Severity::Warning, message })
}

/// Whether `schema` leaves room for fields that its `properties` do not name.
fn takes_other_fields(schema: &Value) -> bool {
    match ValueKind::of(schema) {
        ValueKind::Any | ValueKind::Custom => true,
        ValueKind::Object => schema.get("properties").is_none() || !is_bare(schema),
        _ => false,
    }
}

/// Whether `schema` declares fields in no other way than by `properties`.
fn is_bare(schema: &Value) -> bool {
    const OTHER_WAYS: [&str; 7] =
        ["additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "if", "$ref"];
    OTHER_WAYS.into_iter().all(|keyword| matches!(schema[keyword], Value::Null | Value::Bool(false)))
}
