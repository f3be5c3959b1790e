//! The three ways in which a result is made smaller: keep, page and cap.

pub mod cap;
pub mod keep;
pub mod page;
