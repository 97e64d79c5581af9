//! The computer, as opponent and as coach. It runs off the async threads and polls its budget.

use serde::{Deserialize, Serialize};

use super::{Game, Ply, Seat, View};
use crate::chance::Chance;
use crate::chat::Text;
use crate::search::Budget;

/// It may use only what a player can see.
pub trait Opponent: Game {
    /// A legal move however small the budget; none only when the game is over.
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Self::Move>>;

    /// None when the game is over, or has no hints.
    fn hint(&self, budget: &Budget) -> Option<Hint<Self::Move>>;

    /// Whether `seat` has the better of a game for two that is still on, and so should decline a draw.
    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool;

    /// Up to a dozen lines on where a finished game turned.
    fn review(plies: &[Ply<Self>], view: &View, budget: &Budget) -> Vec<Text>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision<M> {
    pub mv: M,
    /// The result for the mover, if the position was solved.
    pub proven: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint<M> {
    pub mv: M,
    /// A short sentence.
    pub reason: Text,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    pub const NAMES: &[&str] = &["easy", "medium", "hard", "expert"];

    pub fn named(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    pub fn name(self) -> &'static str {
        Level::NAMES[self as usize]
    }
}
