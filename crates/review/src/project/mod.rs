//! The checks on the project as a whole.

mod budget;
mod hook_matcher;
mod listing_room;
mod permission_rule;
mod skill_count;
pub(crate) mod tool_names;

use toolwright_formats::Finding;

use crate::Review;

pub(crate) const CHECKS: &[fn(&Review) -> Vec<Finding>] =
    &[skill_count::check, listing_room::check, permission_rule::check, hook_matcher::check, budget::check];
