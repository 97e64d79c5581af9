//! How a game went for one person.

use super::Scoreboard;
use crate::games::{Ending, Level, Seat};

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
    /// How many did better.
    pub place: usize,
    pub score: Option<i64>,
    /// The scoreboard that it counts on.
    pub counts_on: Option<Scoreboard>,
    pub rating: Option<f64>,
    /// The strongest computer that was beaten without help.
    pub computer_beaten: Option<Level>,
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
