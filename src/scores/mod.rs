//! Results, ratings and the screens that show them.

mod leaderboard;
mod stats;

use std::cmp::Ordering;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

pub use leaderboard::{PAGE_SIZE, Page, Ranked, Scoreboard};
pub use stats::{Career, GameCareer};

use crate::games::{Ending, Level, Seat};

/// Rated games between the same two people that count, in each game and UTC day.
pub const DAILY_GAMES_PER_PAIR: i64 = 5;
/// The games that a solo mean is taken over.
pub const RECENT_GAMES: i64 = 20;
/// A rating less certain than this is provisional, as on lichess.
const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

/// One person's result in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub seat: Seat,
    pub outcome: Outcome,
    pub score: Option<i64>,
    /// The scoreboard that it counts on.
    pub counts_on: Option<Scoreboard>,
    pub rating: Option<f64>,
    /// The strongest computer that was beaten without help.
    pub beat: Option<Level>,
}

/// One person's line on a scoreboard.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// What the board is sorted by, highest first.
    pub merit: f64,
    pub rating: Glicko2Rating,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
    /// Wins in a row; losses in a row if negative.
    pub streak: i64,
    pub best_streak: i64,
}

impl Outcome {
    /// A shared first place is a draw.
    pub fn of(ending: &Ending, seat: Seat) -> Outcome {
        match ending.leaders()[..] {
            [winner] if winner == seat => Outcome::Win,
            ref leaders if leaders.contains(&seat) => Outcome::Draw,
            _ => Outcome::Loss,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        }
    }

    pub fn named(name: &str) -> Option<Outcome> {
        [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(|outcome| outcome.name() == name)
    }
}

impl Tally {
    pub fn after(mut self, outcome: Outcome) -> Tally {
        match outcome {
            Outcome::Win => (self.wins, self.streak) = (self.wins + 1, self.streak.max(0) + 1),
            Outcome::Draw => (self.draws, self.streak) = (self.draws + 1, 0),
            Outcome::Loss => (self.losses, self.streak) = (self.losses + 1, self.streak.min(0) - 1),
        }
        Tally { best_streak: self.best_streak.max(self.streak), ..self }
    }

    /// Rates a game as a result against each rival: their rating, and how our place compares.
    pub fn rated(self, rivals: impl IntoIterator<Item = (Tally, Ordering)>) -> Tally {
        let result = |(rival, places): (Tally, Ordering)| match places {
            Ordering::Less => (rival.rating, Outcomes::WIN),
            Ordering::Equal => (rival.rating, Outcomes::DRAW),
            Ordering::Greater => (rival.rating, Outcomes::LOSS),
        };
        let results: Vec<_> = rivals.into_iter().map(result).collect();
        let rating = glicko2_rating_period(&self.rating, &results, &Glicko2Config::new());
        Tally { rating, merit: rating.rating, ..self }
    }

    pub fn rounded_rating(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn played(&self) -> i64 {
        self.wins + self.losses + self.draws
    }

    /// "1662?" while it is provisional.
    fn shown_rating(&self) -> String {
        let mark = if self.rating.deviation > PROVISIONAL_DEVIATION { "?" } else { "" };
        format!("{}{mark}", self.rounded_rating())
    }

    fn record(&self) -> String {
        format!("{}W {}L {}D", self.wins, self.losses, self.draws)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_follow_glickmans_worked_example() {
        let player = |rating, deviation| Tally {
            rating: Glicko2Rating { rating, deviation, volatility: 0.06 },
            ..Tally::default()
        };
        let rivals = [
            (player(1400.0, 30.0), Ordering::Less),
            (player(1550.0, 100.0), Ordering::Greater),
            (player(1700.0, 300.0), Ordering::Greater),
        ];
        let after = player(1500.0, 200.0).rated(rivals);
        assert_eq!((after.shown_rating().as_str(), after.rating.deviation.round()), ("1464?", 152.0));
    }

    #[test]
    fn streaks_run_and_break() {
        use Outcome::{Draw, Loss, Win};
        let tally = [Win, Win, Win, Draw, Win, Loss, Loss].into_iter().fold(Tally::default(), Tally::after);
        assert_eq!((tally.record().as_str(), tally.streak, tally.best_streak), ("4W 2L 1D", -2, 3));
    }
}
