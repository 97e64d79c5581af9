//! How the daily challenges look.

pub mod board;
pub mod menu;
pub mod shared;
pub mod words;
