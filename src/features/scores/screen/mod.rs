//! How scores look.

pub mod leaderboard;
pub mod stats;
