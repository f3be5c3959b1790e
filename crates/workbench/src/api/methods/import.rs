//! Into the project.

methods! {}
