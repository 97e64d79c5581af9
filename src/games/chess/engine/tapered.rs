//! A score that slides from its middlegame value to its endgame value as pieces are taken.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use cozy_chess::{Board, Piece};
use serde::{Deserialize, Serialize};

use crate::search::Score;

/// The phase of a game with every piece on the board.
const FULL_PHASE: i32 = 24;

/// A score in the middlegame and in the endgame, in hundredths of a pawn.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tapered(pub Score, pub Score);

impl Tapered {
    pub fn middlegame(self) -> Score {
        self.0
    }

    pub fn blended(self, position: &Board) -> Score {
        let count = |piece| position.pieces(piece).len() as i32;
        let phase = count(Piece::Knight) + count(Piece::Bishop) + 2 * count(Piece::Rook) + 4 * count(Piece::Queen);
        let phase = phase.min(FULL_PHASE);
        (self.0 * phase + self.1 * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl Add for Tapered {
    type Output = Tapered;

    fn add(self, other: Tapered) -> Tapered {
        Tapered(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tapered {
    fn add_assign(&mut self, other: Tapered) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Tapered;

    fn sub(self, other: Tapered) -> Tapered {
        self + other * -1
    }
}

impl<T: Into<i64>> Mul<T> for Tapered {
    type Output = Tapered;

    /// By a count, or by whether a feature is there.
    fn mul(self, times: T) -> Tapered {
        let times = times.into() as Score;
        Tapered(self.0 * times, self.1 * times)
    }
}

impl Sum for Tapered {
    fn sum<I: Iterator<Item = Tapered>>(scores: I) -> Tapered {
        scores.fold(Tapered::default(), Add::add)
    }
}
