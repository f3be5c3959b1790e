//! Each required name is a parameter.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::contract::schema::{properties, required_names};
use toolwright_formats::text::closest;
use toolwright_formats::{Edit, FieldPath, Finding, FixAction, Key, Severity, msg};

use super::schemas::{in_input, is_open};
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    // A branch of a union may require what the schema around it defines.
    let is_branch = |at: &FieldPath| matches!(at.0.last(), Some(Key::Index(_)));
    let schemas = in_input(tool).into_iter().filter(|(at, schema)| !is_open(schema) && !is_branch(at));
    schemas.flat_map(|(at, schema)| unknown_names(tool, &at, schema)).collect()
}

fn unknown_names(tool: &Tool, at: &FieldPath, schema: &Value) -> Vec<Finding> {
    let finding = |(index, name): (usize, &Value)| {
        let name = name.as_str().filter(|name| schema["properties"].get(name).is_none())?;
        let at = at.join("required").join(index);
        let finding = tool.finding(
            "required-unknown",
            Severity::Warning,
            at.clone(),
            msg!("review-required-unknown", name = name),
        );
        let optional = properties(schema).map(|(name, _)| name.as_str());
        let optional = optional.filter(|name| required_names(schema).all(|required| required != *name));
        let (title, edit) = match closest(name, optional) {
            Some(meant) => (msg!("review-fix-require", name = meant), Edit::Set { at, value: meant.into() }),
            None => (msg!("review-fix-unrequire", name = name), Edit::Clear { at }),
        };
        Some(finding.fixed_by(title, FixAction::Edit(vec![edit])))
    };
    schema["required"].as_array().into_iter().flatten().enumerate().filter_map(finding).collect()
}
