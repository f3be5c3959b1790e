//! The input is one object, as MCP and every provider require.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::{Edit, Finding, FixAction, Severity, field, msg};

use super::schemas::UNIONS;
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let input = &tool.contract.input;
    let error = |rule, at, message| tool.finding(rule, Severity::Error, at, message);
    if let Some(keyword) = UNIONS.into_iter().find(|keyword| input.get(keyword).is_some()) {
        return vec![error("input-root-union", field!["input", keyword], msg!("review-root-union", keyword = keyword))];
    }
    if input["type"] == "object" {
        return Vec::new();
    }
    let finding = error("input-not-object", field!["input", "type"], msg!("review-input-not-object"));
    // Without `properties`, the keys may be parameters that were written one level too high.
    let is_object_already = input["properties"].is_object() || input.as_object().is_some_and(|map| map.is_empty());
    if !is_object_already {
        return vec![finding];
    }
    let edit = Edit::Set { at: field!["input", "type"], value: Value::from("object") };
    vec![finding.fixed_by(msg!("review-fix-type-object"), FixAction::Edit(vec![edit]))]
}
