//! The host's own budget for the listing holds every description.

use toolwright_context::budget::DEFAULT_WINDOW;
use toolwright_formats::{Finding, Severity, config, msg};

use crate::Review;

pub(super) fn check(review: &Review) -> Vec<Finding> {
    let crowded = review.viewer.crowded_out(DEFAULT_WINDOW);
    Vec::from_iter(crowded.first().map(|first| {
        let message = msg!("review-listing-full", count = crowded.len(), name = &first.name);
        Finding::new("listing-full", Severity::Warning, config::PATH, 1, message)
    }))
}
