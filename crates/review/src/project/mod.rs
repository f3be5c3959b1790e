//! The checks on the project as a whole.

mod budget;
mod hook_matcher;
mod listing_room;
pub(crate) mod permission_rule;
mod settings_shape;
mod skill_count;
pub(crate) mod tool_names;

use toolwright_formats::Finding;

use crate::Review;

pub(crate) const CHECKS: &[fn(&Review) -> Vec<Finding>] = &[
    skill_count::check,
    listing_room::check,
    settings_shape::check,
    permission_rule::check,
    hook_matcher::check,
    budget::check,
];
