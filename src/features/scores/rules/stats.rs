//! What a stats card shows.

use super::{Scoreboard, Season, Tally};
use crate::chat::UserText;
use crate::games::{About, Level};

/// The ratings that a player's stats show as a small graph.
pub const RECENT_RATINGS: usize = 12;

/// All that one server knows of a player.
#[derive(Clone, Debug)]
pub struct PlayerStats {
    pub name: UserText,
    pub games: Vec<GameStats>,
    /// The seasons that they have won, newest first.
    pub trophies: Vec<(Scoreboard, Season)>,
    /// The caller's wins, losses and draws against them.
    pub against_caller: Option<Tally>,
}

#[derive(Clone, Debug)]
pub struct GameStats {
    pub about: &'static About,
    /// Rated or not.
    pub all_games: Tally,
    pub scoreboards: Vec<(Scoreboard, Tally)>,
    /// Oldest first.
    pub recent_ratings: Vec<f64>,
    pub peak_rating: Option<f64>,
    /// The lowest winning score, and the highest score.
    pub score_range: (Option<i64>, Option<i64>),
    pub best_computer_beaten: Option<Level>,
}
