//! A score that depends on how many pieces are left.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use cozy_chess::{Board, Piece};

use crate::search::Score;

/// The phase of a game with every piece on the board.
const OPENING: i32 = 24;

/// In hundredths of a pawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weight {
    pub middlegame: Score,
    pub endgame: Score,
}

pub const fn weight(middlegame: Score, endgame: Score) -> Weight {
    Weight { middlegame, endgame }
}

impl Weight {
    pub fn blended(self, board: &Board) -> Score {
        let count = |piece| board.pieces(piece).len() as i32;
        let phase = count(Piece::Knight) + count(Piece::Bishop) + 2 * count(Piece::Rook) + 4 * count(Piece::Queen);
        let phase = phase.min(OPENING);
        (self.middlegame * phase + self.endgame * (OPENING - phase)) / OPENING
    }
}

impl Add for Weight {
    type Output = Weight;

    fn add(self, other: Weight) -> Weight {
        weight(self.middlegame + other.middlegame, self.endgame + other.endgame)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Weight) {
        *self = *self + other;
    }
}

impl Sub for Weight {
    type Output = Weight;

    fn sub(self, other: Weight) -> Weight {
        self + other * -1
    }
}

impl<T: Into<i64>> Mul<T> for Weight {
    type Output = Weight;

    /// By a count, or by whether a feature is there.
    fn mul(self, times: T) -> Weight {
        let times = times.into() as Score;
        weight(self.middlegame * times, self.endgame * times)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Weight>>(weights: I) -> Weight {
        weights.fold(Weight::default(), Add::add)
    }
}
