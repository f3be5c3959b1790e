//! An error tells the model what to do about it.

use toolwright_formats::contract::{ErrorSpec, Retry, Tool};
use toolwright_formats::{Finding, Severity, field, msg};

use crate::Review;
use crate::prose::find_phrase;

const INSTRUCTIONS: &str =
    "try|retry|ask|tell|choose|pick|instead|please|请先|请用|请改|请重|请稍|请选|请告|重试|改用|询问|告知";

pub(super) fn check(_: &Review, tool: &Tool) -> Vec<Finding> {
    let is_dead_end = |error: &ErrorSpec| {
        error.next.as_ref().is_none_or(|next| next.trim().is_empty())
            && error.retry != Some(Retry::Same)
            && find_phrase(&error.message.to_lowercase(), INSTRUCTIONS).is_none()
    };
    let finding = |code: &String| {
        let message = msg!("review-error-no-next-step", code = code);
        tool.finding("error-no-next-step", Severity::Advice, field!["errors", code, "next"], message)
    };
    tool.contract.errors.iter().filter(|(_, error)| is_dead_end(error)).map(|(code, _)| finding(code)).collect()
}
