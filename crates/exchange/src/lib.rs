//! Outside formats. Nothing here touches the disk: it gives text and plans.

pub mod import;
pub mod mcp;
pub mod repo;
