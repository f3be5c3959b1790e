//! Works out conditions and templates for one call.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Enumerator, Object, Serde, ValueKind};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value as Jinja};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;
use toolwright_formats::{Message, msg};

use crate::inspect::Reads;
use crate::path::{INPUT, Path, STATE, TODAY};
use crate::{dates, helpers, path_style, syntax};

const FUEL: u64 = 2_000_000;

pub(crate) static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(FUEL));
    environment.set_debug(false);
    environment.set_syntax(SyntaxConfig::builder().keep_trailing_newline(true).build().expect("the usual delimiters"));
    // The model reads JSON, so `true` and `null` where Jinja would print `True` and `None`.
    environment.set_formatter(|out, _, value| Ok(out.write_str(&printed(value)?)?));
    environment.add_filter("urlencode", |value: Jinja| url_encoded(&value).map(Jinja::from_safe_string));
    environment.add_filter("in_path", path_style::in_path);
    environment.add_filter("date", dates::date);
    environment.add_filter("add_days", dates::add_days);
    environment.add_filter("instant", dates::instant);
    helpers::add_to(&mut environment);
    environment
});

/// Prints each value percent-encoded, unless it is marked `safe`.
static FOR_URLS: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = ENVIRONMENT.clone();
    environment.set_formatter(|out, _, value| Ok(out.write_str(&url_encoded(value)?)?));
    environment
});

fn printed(value: &Jinja) -> Result<String, Error> {
    match value.as_str() {
        _ if value.is_undefined() => Ok(String::new()),
        Some(text) => Ok(text.to_owned()),
        None => Ok(to_json(value)?.to_string()),
    }
}

fn url_encoded(value: &Jinja) -> Result<String, Error> {
    let text = printed(value)?;
    Ok(if value.is_safe() { text } else { percent_encoded(&text) })
}

/// Fit for any part of an address.
pub fn percent_encoded(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(text, RESERVED).to_string()
}

/// What conditions and templates can read: `input`, `state` and `today`.
///
/// Only the contract's own text is ever parsed. The input is data, whatever braces it holds.
#[derive(Debug, Clone)]
pub struct Scope {
    variables: Jinja,
}

impl Scope {
    /// `today` is written YYYY-MM-DD.
    pub fn new<'a>(input: &Value, lists: impl IntoIterator<Item = (&'a String, &'a Vec<Value>)>, today: &str) -> Self {
        let lists = lists.into_iter().map(|(name, items)| (name.clone(), Jinja::from(Serde(items)))).collect();
        let variables = [
            (INPUT, Jinja::from(Serde(input))),
            (STATE, Jinja::from_object(Lists(lists))),
            (TODAY, Jinja::from(today)),
        ];
        Self { variables: Jinja::from_pairs(variables) }
    }

    /// With one more variable.
    #[must_use]
    pub fn with(&self, name: &str, value: &Value) -> Self {
        let own = self.variables.as_object().and_then(|variables| variables.try_iter_pairs()).into_iter().flatten();
        Self { variables: Jinja::from_pairs(own.chain([(Jinja::from(name), Jinja::from(Serde(value)))])) }
    }

    /// `text` with whatever looks like a template made plain, so that rendering gives it back.
    pub fn quoted(text: &str) -> String {
        match syntax::is_template(text) {
            true => format!("{{{{ {} }}}}", syntax::write_literal(&text.into())),
            false => text.to_owned(),
        }
    }

    pub fn holds(&self, condition: &str) -> Result<bool, Message> {
        Ok(self.evaluate(syntax::without_braces(condition))?.is_true())
    }

    pub fn render_text(&self, text: &str) -> Result<String, Message> {
        self.render_in(&ENVIRONMENT, text)
    }

    /// Every value that is put in is percent-encoded, so it stays in its own part of the address.
    pub fn render_url(&self, text: &str) -> Result<String, Message> {
        self.render_in(&FOR_URLS, text)
    }

    /// Whether `text` is a single `{{ input.field }}`, and the call has left that field out.
    pub fn leaves_out(&self, text: &str) -> bool {
        let path = syntax::lone_expression(text).and_then(Path::parse);
        path.is_some_and(|path| path.is_input_field() && !self.has(&path))
    }

    fn render_in(&self, environment: &Environment, text: &str) -> Result<String, Message> {
        if !syntax::is_template(text) {
            return Ok(text.to_owned());
        }
        let template = syntax::template(text)?;
        let rendered = environment.render_str(text, self.variables.clone());
        rendered.map_err(|error| self.explain(&error, &Reads::of_template(&template)))
    }

    /// Renders every text inside `value`. One that is a single `{{ }}` keeps its JSON type.
    pub fn render(&self, value: &Value) -> Result<Value, Message> {
        match value {
            Value::String(text) => match syntax::lone_expression(text) {
                Some(source) => to_json(&self.evaluate(source)?).map_err(|error| failed(&error)),
                None => self.render_text(text).map(Value::String),
            },
            Value::Array(items) => items.iter().map(|item| self.render(item)).collect(),
            Value::Object(fields) => fields.iter().map(|(name, value)| Ok((name, self.render(value)?))).collect(),
            _ => Ok(value.clone()),
        }
    }

    fn evaluate(&self, source: &str) -> Result<Jinja, Message> {
        let expr = syntax::expression(source)?;
        let value = ENVIRONMENT.compile_expression(source).and_then(|compiled| compiled.eval(self.variables.clone()));
        let value = value.and_then(|value| match holds_undefined(&value) {
            true => Err(ErrorKind::UndefinedError.into()),
            false => Ok(value),
        });
        value.map_err(|error| self.explain(&error, &Reads::of_expression(&expr)))
    }

    fn explain(&self, error: &Error, reads: &Reads) -> Message {
        let absent = || {
            let mut unguarded = reads.paths.iter().flat_map(|read| read.path.steps().filter(|step| !read.guards(step)));
            unguarded.find(|step| self.has(&Path::new(&step.variable)) && !self.has(step))
        };
        let cause = match error.kind() {
            ErrorKind::OutOfFuel => Some(msg!("jinja-out-of-fuel")),
            ErrorKind::UnknownFilter
            | ErrorKind::UnknownTest
            | ErrorKind::UnknownFunction
            | ErrorKind::UnknownMethod => {
                reads.unknown_functions().next().map(|name| msg!("jinja-unknown-function", name = name))
            }
            _ => (reads
                .unknown_variables()
                .find(|name| !self.has(&Path::new(name)))
                .map(|name| msg!("jinja-unknown-variable", name = name)))
            .or_else(|| absent().map(|path| msg!("jinja-absent-field", field = path.to_string()))),
        };
        cause.unwrap_or_else(|| failed(error))
    }

    fn has(&self, path: &Path) -> bool {
        let below = |value: Jinja, name: &String| match (value.kind(), name.parse()) {
            (ValueKind::Seq, Ok(index)) => value.get_item_by_index(index),
            _ => value.get_attr(name),
        };
        let mut names = std::iter::once(&path.variable).chain(&path.names);
        names.try_fold(self.variables.clone(), below).is_ok_and(|end| !end.is_undefined())
    }
}

fn failed(error: &Error) -> Message {
    match error.kind() {
        ErrorKind::UndefinedError => msg!("jinja-no-value"),
        kind => msg!("jinja-failed", detail = error.detail().map_or_else(|| kind.to_string(), str::to_owned)),
    }
}

/// Strict mode lets an undefined value be an expression's result, where JSON would make it null.
fn holds_undefined(value: &Jinja) -> bool {
    let object = value.as_object();
    match object.and_then(|object| object.try_iter_pairs()) {
        Some(mut pairs) => pairs.any(|(_, inner)| holds_undefined(&inner)),
        None => value.is_undefined(),
    }
}

pub(crate) fn to_json(value: &Jinja) -> Result<Value, Error> {
    serde_json::to_value(value).map_err(|error| Error::new(ErrorKind::BadSerialization, error.to_string()))
}

/// `state`, in which a list that nothing has recorded to is empty.
#[derive(Debug)]
struct Lists(BTreeMap<String, Jinja>);

impl Object for Lists {
    fn get_value(self: &Arc<Self>, name: &Jinja) -> Option<Jinja> {
        Some(self.0.get(name.as_str()?).cloned().unwrap_or_else(|| Vec::<Jinja>::new().into()))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.keys().map(Jinja::from).collect())
    }
}
