//! `toolwright import`.
