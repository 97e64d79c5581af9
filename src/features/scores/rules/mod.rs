//! Results, ratings and the scoreboards that they count on.

pub mod ladder;
pub mod pairings;
pub mod solo;
#[cfg(test)]
mod tests;

mod outcome;
mod scoreboard;
mod season;
mod stats;
mod tally;

pub use outcome::{GameResult, Outcome};
pub use scoreboard::Scoreboard;
pub use season::{Period, Season};
pub use stats::{GameStats, PlayerStats, RECENT_RATINGS};
pub use tally::Tally;
