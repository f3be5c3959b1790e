//! The input and output schemas are valid JSON Schema 2020-12, and refer to nothing outside the file.

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, draft202012};
use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::{FieldPath, Finding, Key, Message, Severity, field, msg};

use super::schemas::label;
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let output = tool.contract.output.schema.as_ref().map(|schema| (field!["output", "schema"], schema));
    let schemas = std::iter::once((field!["input"], &tool.contract.input)).chain(output);
    let mut findings: Vec<Finding> = schemas.flat_map(|(root, schema)| problems(tool, &root, schema)).collect();
    // The root's type has a check of its own.
    findings.retain(|finding| finding.field != field!["input", "type"]);
    findings.dedup_by(|a, b| a.field == b.field);
    findings
}

fn problems(tool: &Tool, root: &FieldPath, schema: &Value) -> Vec<Finding> {
    let finding = |error: ValidationError| {
        let at = place(root, schema, error.instance_path().as_str());
        let message = explain(&error, &at).with("name", label(&at));
        tool.finding("schema-invalid", Severity::Error, at, message)
    };
    let findings: Vec<Finding> = draft202012::meta::validator().iter_errors(schema).map(finding).collect();
    if !findings.is_empty() {
        return findings;
    }
    // Only compiling finds a bad pattern or a reference that leads nowhere.
    Vec::from_iter(draft202012::new(schema).err().map(finding))
}

/// The contract's field for a JSON pointer into `schema`.
fn place(root: &FieldPath, schema: &Value, pointer: &str) -> FieldPath {
    let inner = pointer.split('/').skip(1).fold(FieldPath::default(), |path, part| match part.parse::<usize>() {
        Ok(index) if path.find(schema).is_some_and(Value::is_array) => path.join(index),
        _ => path.join(&part.replace("~1", "/").replace("~0", "~")),
    });
    FieldPath([root.0.as_slice(), &inner.0].concat())
}

fn explain(error: &ValidationError, at: &FieldPath) -> Message {
    if let ValidationErrorKind::Referencing(cause) = error.kind() {
        return msg!("review-schema-reference", detail = cause.to_string());
    }
    let value = error.instance();
    let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let mut names =
        at.0.iter().rev().filter_map(|key| if let Key::Name(name) = key { Some(name.as_str()) } else { None });
    let keyword = names.next().unwrap_or_default();
    let is_parameter = names.take_while(|name| *name == "properties").count() % 2 == 1;
    let message = match keyword {
        _ if is_parameter => msg!("review-schema-parameter"),
        "type" => msg!("review-schema-type"),
        "required" => msg!("review-schema-required"),
        "pattern" => msg!("review-schema-pattern"),
        "enum" | "examples" | "anyOf" | "oneOf" | "allOf" | "prefixItems" => msg!("review-schema-list"),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => msg!("review-schema-number"),
        "minLength" | "maxLength" | "minItems" | "maxItems" => msg!("review-schema-count"),
        "description" | "title" | "format" => msg!("review-schema-text"),
        "properties" | "items" => msg!("review-schema-group"),
        _ => msg!("review-schema-other"),
    };
    message.with("keyword", keyword).with("value", value)
}
