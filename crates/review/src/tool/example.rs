//! Examples and sample calls fit the schema. The model copies an example, and a sample that does not fit tests nothing.

use jsonschema::error::ValidationErrorKind;
use toolwright_context::input_schema;
use toolwright_formats::contract::{Outcome, Sample, Tool};
use toolwright_formats::{FieldPath, Finding, Severity, field, msg};

use super::schemas::{in_input, label, validator};
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let mut findings = samples(tool);
    for (at, schema) in in_input(tool) {
        let Some(examples) = schema["examples"].as_array() else { continue };
        let Some(validator) = validator(schema) else { continue };
        for (index, example) in examples.iter().enumerate().filter(|(_, example)| !validator.is_valid(example)) {
            let message = msg!("review-example", name = label(&at), value = example.to_string());
            findings.push(tool.finding("example-invalid", Severity::Warning, at.join("examples").join(index), message));
        }
    }
    findings
}

fn samples(tool: &Tool) -> Vec<Finding> {
    let contract = &tool.contract;
    // A sample that expects nothing may be there to show a refusal.
    let should_fit = |sample: &Sample| {
        let expected = sample.expect.as_ref();
        sample.input.is_object() && expected.is_some_and(|expect| expect.outcome != Some(Outcome::SchemaInvalid))
    };
    if !contract.samples.iter().any(should_fit) {
        return Vec::new();
    }
    let schema = input_schema(contract);
    let Some(validator) = validator(&schema) else { return Vec::new() };
    let finding = |(index, sample): (usize, &Sample)| {
        let (name, problem) = validator.iter_errors(&sample.input).find_map(|error| {
            let place = error.instance_path().as_str().trim_start_matches('/').replace('/', ".");
            let ValidationErrorKind::Required { property } = error.kind() else {
                let problem = if place.is_empty() { "whole" } else { "value" };
                return Some((place, problem));
            };
            let name = property.as_str()?;
            let is_filled_in = place.is_empty() && schema["properties"][name].get("default").is_some();
            (!is_filled_in).then(|| (name.to_owned(), "missing"))
        })?;
        let at: FieldPath = field!["samples", index, "input"];
        let message = msg!("review-sample", sample = &sample.name, name = name, problem = problem);
        Some(tool.finding("example-invalid", Severity::Warning, at, message))
    };
    contract.samples.iter().enumerate().filter(|(_, sample)| should_fit(sample)).filter_map(finding).collect()
}
