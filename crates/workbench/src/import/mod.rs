//! Brings tools and skills into the project.
