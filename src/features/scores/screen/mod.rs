//! How scores look.

pub mod champions;
pub mod leaderboard;
pub mod stats;
