//! Outside formats. Nothing here touches the disk: it gives text and plans.

pub mod adaptation;
pub mod hook;
pub mod import;
pub mod manifest;
pub mod mcp;
pub mod plugin;
pub mod providers;
pub mod repo;
pub mod skills;
pub mod spec;
