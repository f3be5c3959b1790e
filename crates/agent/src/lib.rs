//! What drives the chain for a real agent.
