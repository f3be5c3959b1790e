//! Conditions, templates and permission rules. Nothing here touches the disk or the clock.

pub mod builder;
