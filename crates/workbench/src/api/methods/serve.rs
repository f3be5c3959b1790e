//! The project as an MCP server, and the servers beside it.

methods! {}
