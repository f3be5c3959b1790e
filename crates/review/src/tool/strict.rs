//! The strict modes of OpenAI and Anthropic take only a part of JSON Schema. Checked where one is a target.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::{properties, required_names};
use toolwright_formats::targets::Target;
use toolwright_formats::{FieldPath, Finding, Key, Message, Severity, field, mention, msg};

use super::schemas::{in_input, label};
use crate::Review;
use crate::prose::is_listed;

const OPENAI_REFUSES: &str = "allOf not if then else dependentRequired dependentSchemas patternProperties propertyNames \
    prefixItems contains uniqueItems minProperties maxProperties";
const ANTHROPIC_REFUSES: &str =
    "oneOf not minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems";
const LOOKAROUND_AND_BACKREFERENCES: [&str; 6] = ["(?=", "(?!", "(?<=", "(?<!", "\\1", "\\k<"];

type Problem = (FieldPath, Message);
type Schemas<'a> = [(FieldPath, &'a Value)];

pub(super) fn check(review: &Review, tool: &Tool) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (target, provider) in [(Target::OpenAiStrict, "OpenAI"), (Target::AnthropicStrict, "Anthropic")] {
        if !review.targets(target) {
            continue;
        }
        let schemas = in_input(tool);
        let mut problems =
            if target == Target::OpenAiStrict { for_openai(&schemas) } else { for_anthropic(tool, &schemas) };
        problems.extend(
            schemas
                .iter()
                .filter(|(_, schema)| is_open_object(schema))
                .map(|(at, _)| (at.join("additionalProperties"), msg!("review-strict-open"))),
        );
        findings.extend(problems.into_iter().map(|(at, message)| {
            let message = message.with("provider", provider).with("name", label(&at));
            tool.finding("strict-refused", Severity::Error, at, message)
        }));
    }
    findings
}

fn is_open_object(schema: &Value) -> bool {
    let is_object = schema["type"] == "object"
        || schema["properties"].is_object()
        || schema.as_object().is_some_and(|keywords| keywords.is_empty());
    is_object && schema["additionalProperties"] != false
}

fn refused_keywords(schemas: &Schemas, is_refused: impl Fn(&str, &Value) -> bool) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (at, schema) in schemas {
        let refused = schema.as_object().into_iter().flatten().filter(|(keyword, value)| is_refused(keyword, value));
        problems
            .extend(refused.map(|(keyword, _)| (at.join(keyword), msg!("review-strict-keyword", keyword = keyword))));
    }
    problems
}

fn optional_names(schema: &Value) -> impl Iterator<Item = &String> {
    properties(schema).map(|(name, _)| name).filter(|name| required_names(schema).all(|required| required != *name))
}

fn over_limits<const N: usize>(counts: [(&str, usize, usize); N]) -> impl Iterator<Item = Problem> {
    counts.into_iter().filter(|(_, count, limit)| count > limit).map(|(what, count, limit)| {
        (field!["input"], msg!("review-strict-limit", what = what, count = count, limit = limit))
    })
}

fn for_openai(schemas: &Schemas) -> Vec<Problem> {
    let mut problems = refused_keywords(schemas, |keyword, _| is_listed(OPENAI_REFUSES, keyword));
    for (at, schema) in schemas {
        problems.extend(
            optional_names(schema).map(|name| (at.join("properties").join(name), msg!("review-strict-optional"))),
        );
    }
    let total = |count: fn(&Value) -> usize| schemas.iter().map(|(_, schema)| count(schema)).sum();
    let depth = |at: &FieldPath| at.0.iter().filter(|key| **key == Key::from("properties")).count();
    problems.extend(over_limits([
        ("parameters", total(|schema| properties(schema).count()), 5000),
        ("options", total(|schema| schema["enum"].as_array().map_or(0, Vec::len)), 1000),
        ("levels", schemas.iter().map(|(at, _)| depth(at)).max().unwrap_or(0), 10),
    ]));
    problems
}

fn for_anthropic(tool: &Tool, schemas: &Schemas) -> Vec<Problem> {
    let mut problems = refused_keywords(schemas, |keyword, value| match (keyword, value.as_str()) {
        ("minItems", _) => value.as_u64().is_some_and(|least| least > 1),
        ("pattern", Some(pattern)) => LOOKAROUND_AND_BACKREFERENCES.iter().any(|part| pattern.contains(part)),
        _ => is_listed(ANTHROPIC_REFUSES, keyword),
    });
    let is_recursive =
        |schema: &Value| schema["$ref"].as_str().is_some_and(|start| leads_back(&tool.contract.input, start));
    let recursion = schemas.iter().find(|(_, schema)| is_recursive(schema));
    problems.extend(recursion.map(|(at, _)| (at.join("$ref"), msg!("review-strict-recursion"))));
    let unions = schemas.iter().filter(|(_, schema)| schema["anyOf"].is_array() || schema["type"].is_array());
    problems.extend(over_limits([
        ("optional", schemas.iter().map(|(_, schema)| optional_names(schema).count()).sum(), 24),
        ("unions", unions.count(), 16),
    ]));
    problems
}

/// Whether the schema that the reference `start` points to refers to itself, however indirectly.
fn leads_back(root: &Value, start: &str) -> bool {
    let mut met = vec![start];
    let mut done = 0;
    while let Some(reference) = met.get(done).copied() {
        done += 1;
        let Some(schema) = root.pointer(reference.trim_start_matches('#')) else { continue };
        for (at, next) in mention::strings(schema) {
            if at.0.last() != Some(&Key::from("$ref")) {
                continue;
            } else if next == start {
                return true;
            } else if !met.contains(&next) {
                met.push(next);
            }
        }
    }
    false
}
