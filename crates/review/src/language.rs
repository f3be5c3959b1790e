//! The house convention on language, which holds for skills and tools alike.

use toolwright_formats::words::is_han;
use toolwright_formats::{Language, Message, msg};

use crate::Review;

/// What is wrong with the language of `text`. A name is never asked to be Chinese.
pub(crate) fn problem(review: &Review, text: &str, is_name: bool) -> Option<Message> {
    match review.project.config.conventions.language? {
        Language::English => text.contains(is_han).then(|| msg!("review-convention-english")),
        Language::Chinese => {
            (!is_name && !text.is_empty() && !text.contains(is_han)).then(|| msg!("review-convention-chinese"))
        }
    }
}
