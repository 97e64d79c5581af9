//! The terminal front end.

pub mod render;
