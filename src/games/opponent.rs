//! The computer, as opponent and as coach. It runs off the async threads and polls its budget.

use serde::{Deserialize, Serialize};

use super::coach::Assessment;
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

    /// The best of these legal moves, and what it is worth on the game's [`Scale`](super::coach::Scale). None if there
    /// are none, or if moves here are not graded.
    fn assess(&self, _among: &[Self::Move], _budget: &Budget) -> Option<Assessment<Self::Move>> {
        None
    }

    /// Why a move in this position was a mistake.
    fn explain(&self, _mistake: &Mistake<Self::Move>, _view: &View, _budget: &Budget) -> Option<Explanation> {
        None
    }

    /// Up to a dozen lines on a finished game, besides the grades of its moves.
    fn remarks(_plies: &[Ply<Self>], _view: &View) -> Vec<Text> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mistake<M> {
    pub played: M,
    pub better: M,
    /// The best next move after the one played, unless that ended the game.
    pub reply: Option<M>,
}

/// Each part is a short sentence.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// What was wrong with the move played. It does not name the better one, which the player may want to find.
    pub fault: Text,
    /// What the better move does.
    pub merit: Option<Text>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
