//! The checks on a contract.

mod cut_by_comment;
mod default_value;
mod description;
mod duplicate_name;
mod empty_choice;
mod expression;
mod idempotency_key;
mod input_root;
mod missing_tool;
mod name;
mod paging;
mod policy;
mod property_key;
mod required_name;
mod schema_validity;
mod schemas;
mod undeclared_error;
mod unreachable_mock;

use toolwright_formats::contract::Tool;

use crate::Check;

pub(crate) const CHECKS: &[Check<Tool>] = &[
    name::check,
    duplicate_name::check,
    description::check,
    cut_by_comment::check,
    input_root::check,
    schema_validity::check,
    property_key::check,
    required_name::check,
    default_value::check,
    empty_choice::check,
    missing_tool::check,
    undeclared_error::check,
    unreachable_mock::check,
    policy::check,
    idempotency_key::check,
    paging::check,
    expression::check,
];
