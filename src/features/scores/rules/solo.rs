//! Ranking games played alone.

use super::Tally;

/// The games that a mean is taken over.
pub const RECENT_GAMES: i64 = 20;
/// A mean of fewer is provisional, and ranks as if the rest of these had been lost.
pub const LEAST_GAMES: i64 = 10;

impl Tally {
    pub fn with_best(self, score: i64) -> Tally {
        let best = self.score.max(score as f64);
        Tally { score: best, sort_key: best, ..self }
    }

    /// The lowest mean is the best. A game that is left open ranks as lost, or a bad one could be put aside.
    pub fn with_mean(self, recent: &[i64], left_open: usize, lost_score: i64) -> Tally {
        let (sum, games) = (recent.iter().sum::<i64>(), recent.len() as i64);
        let mean_with = |lost: i64| (sum + lost * lost_score) as f64 / (games + lost).max(1) as f64;
        let left_open = left_open as i64;
        Tally { score: mean_with(left_open), sort_key: -mean_with(left_open.max(LEAST_GAMES - games)), ..self }
    }
}
