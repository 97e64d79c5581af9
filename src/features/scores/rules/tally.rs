//! One person's line on a scoreboard.

use skillratings::glicko2::Glicko2Rating;

use super::Outcome;
use crate::chat::Time;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// What the scoreboard is sorted by, highest first.
    pub sort_key: f64,
    /// What the line shows if that is not a rating: the wins that count, a best, a mean or points.
    pub score: f64,
    /// As it stood at `played_at`.
    pub rating: Glicko2Rating,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// Wins in a row; losses in a row if negative. For points it is days in a row.
    pub streak: i64,
    pub best_streak: i64,
    /// Those of its wins that count on the overall scoreboard.
    pub overall_wins: i64,
    pub played_at: Time,
    pub has_few_opponents: bool,
}

impl Tally {
    pub fn after(mut self, outcome: Outcome, now: Time) -> Tally {
        match outcome {
            Outcome::Win => (self.wins, self.streak) = (self.wins + 1, self.streak.max(0) + 1),
            Outcome::Draw => (self.draws, self.streak) = (self.draws + 1, 0),
            Outcome::Loss => (self.losses, self.streak) = (self.losses + 1, self.streak.min(0) - 1),
        }
        Tally { best_streak: self.best_streak.max(self.streak), played_at: now, ..self }
    }

    /// Adds to a score of wins or points. Of equal scores, the one with the better share of its games ranks higher.
    pub fn scoring(self, more: i64) -> Tally {
        let share = (self.wins as f64 + self.draws as f64 / 2.0 + 1.0) / (self.played() + 2) as f64;
        Tally { score: self.score + more as f64, sort_key: self.score + more as f64 + share, ..self }
    }

    pub fn played(&self) -> i64 {
        self.wins + self.losses + self.draws
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streaks_run_and_break() {
        use Outcome::{Draw, Loss, Win};
        let outcomes = [Win, Win, Win, Draw, Win, Loss, Loss];
        let tally = outcomes.into_iter().fold(Tally::default(), |tally, outcome| tally.after(outcome, Time(0)));
        assert_eq!((tally.wins, tally.losses, tally.draws, tally.streak, tally.best_streak), (4, 2, 1, -2, 3));
    }
}
