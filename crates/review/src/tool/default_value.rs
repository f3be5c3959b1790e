//! A default is a value that its own parameter would accept.

use serde_json::Value;
use toolwright_formats::contract::Tool;
use toolwright_formats::{FieldPath, Finding, Severity, msg};

use super::schemas::{in_input, label, validator};
use crate::Review;

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let finding = |(at, schema): (FieldPath, &Value)| {
        let default = schema.get("default")?;
        let validator = validator(schema)?;
        let error = validator.validate(default).err()?;
        let message =
            msg!("review-default", name = label(&at), value = default.to_string(), keyword = error.kind().keyword());
        Some(tool.finding("default-invalid", Severity::Warning, at.join("default"), message))
    };
    in_input(tool).into_iter().filter_map(finding).collect()
}
