//! The date filters. Each gives text that sorts in the order of time.

use jiff::civil::Date;
use jiff::{Span, Timestamp};
use minijinja::{Error, ErrorKind};

const DATE_LENGTH: usize = "YYYY-MM-DD".len();

pub fn is_date(text: &str) -> bool {
    text.len() == DATE_LENGTH && day_of(text).is_ok()
}

pub fn is_date_time(text: &str) -> bool {
    text.parse::<Timestamp>().is_ok()
}

/// The day of a date or a date-time, where it was written: its offset is not applied.
pub fn date(text: &str) -> Result<String, Error> {
    Ok(day_of(text)?.to_string())
}

pub fn add_days(text: &str, days: i64) -> Result<String, Error> {
    let day = day_of(text)?;
    let moved = Span::new().try_days(days).and_then(|span| day.checked_add(span));
    moved.map(|day| day.to_string()).map_err(invalid)
}

/// A date-time in UTC. A date stands for its first moment.
pub fn instant(text: &str) -> Result<String, Error> {
    let moment = match text.parse::<Timestamp>() {
        Ok(moment) => moment,
        Err(_) => format!("{}T00:00:00Z", day_of(text)?).parse().map_err(invalid)?,
    };
    Ok(format!("{moment:.3}"))
}

fn day_of(text: &str) -> Result<Date, Error> {
    let day = text.get(..DATE_LENGTH).and_then(|day| day.parse().ok());
    day.ok_or_else(|| invalid(format!("{text:?} is not a date such as 2030-01-31")))
}

fn invalid(detail: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, detail.to_string())
}
