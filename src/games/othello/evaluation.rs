//! Estimating the final margin of a game in progress, and searching with that estimate.

use super::bitboard::{Bitboard, CORNERS, EDGES, around, count, each};
use super::rules::{Othello, Place};
use super::weights::{WEIGHTS, Weights};
use crate::games::Seat;
use crate::games::fit::Fit;
use crate::search::{Node, Score, WIN};

/// An estimate is in hundredths of a disc.
pub const DISC: Score = 100;

const EMPTIES_AT_FIRST: i32 = 60;

/// Twelve times the square root: a third move matters more than a thirteenth.
const MOBILITY: [Score; 65] = {
    let mut mobility = [0; 65];
    let mut moves = 0;
    while moves < mobility.len() {
        mobility[moves] = (144 * moves).isqrt() as Score;
        moves += 1;
    }
    mobility
};

impl Node for Bitboard {
    /// None is a pass.
    type Move = Option<Place>;

    const REDUCES_LATE_MOVES: bool = true;

    fn moves(&self, moves: &mut Vec<Option<Place>>) {
        match self.legal() {
            0 => moves.push(None),
            legal => moves.extend(each(legal).map(|square| Some(Place(square)))),
        }
    }

    fn play(&self, mv: Option<Place>) -> Bitboard {
        mv.map_or(self.pass(), |Place(square)| self.place(square))
    }

    fn evaluate(&self) -> Score {
        evaluate_with(*self, &WEIGHTS)
    }

    fn key(&self) -> u64 {
        self.hash()
    }

    fn code(mv: Option<Place>) -> u16 {
        mv.map_or(64, |Place(square)| square.into())
    }

    fn result(&self) -> Option<Score> {
        self.is_over().then(|| self.margin().signum() * WIN)
    }

    fn priority(&self, mv: Option<Place>) -> i32 {
        let square = mv.map_or(0, |Place(square)| 1 << square);
        4000 * (i32::from(square & CORNERS != 0) - i32::from(square & beside_open_corners(*self) != 0))
    }
}

impl Fit for Othello {
    type Weights = Weights;

    const SHIPPED: Weights = WEIGHTS;
    const DECIMALS: i32 = 0;
    const SPREAD: f64 = 300.0;

    /// In discs.
    fn estimate(&self, weights: &Weights) -> f64 {
        f64::from(evaluate_with(self.bitboard(), weights)) / f64::from(DISC)
    }

    fn outcome(&self, seat: Seat) -> f64 {
        let margin = self.bitboard().margin();
        f64::from(if self.turn.seat() == seat { margin } else { -margin })
    }
}

#[inline]
fn evaluate_with(position: Bitboard, weights: &Weights) -> Score {
    let empties = count(position.empty());
    let tempo = blend(empties, if empties % 2 == 0 { weights.even_empties } else { weights.odd_empties });
    (strength(position, empties, weights) - strength(position.pass(), empties, weights) + tempo) / EMPTIES_AT_FIRST
}

/// The sum of the mover's features alone.
#[inline]
fn strength(position: Bitboard, empties: i32, weights: &Weights) -> Score {
    let (legal, empty) = (position.legal(), position.empty());
    let frontier = position.ours & around(empty);
    let future_moves = empty & around(position.theirs);
    let risky = position.ours & beside_open_corners(position);
    let stable = if position.ours & CORNERS == 0 { 0 } else { position.stable() };
    let features = [
        (MOBILITY[count(legal) as usize], weights.mobility),
        (count(frontier), weights.frontier),
        (count(future_moves), weights.future_moves),
        (count(position.ours & CORNERS), weights.corners),
        (count(legal & CORNERS), weights.corner_moves),
        (count(risky & !EDGES), weights.x_squares),
        (count(risky & EDGES), weights.c_squares),
        (count(position.ours & EDGES), weights.edges),
        (count(stable), weights.stable),
        (count(position.ours), weights.discs),
    ];
    features.into_iter().map(|(amount, weight)| amount * blend(empties, weight)).sum()
}

/// A weight that slides from `early` to `late` as the board fills, times [`EMPTIES_AT_FIRST`].
fn blend(empties: i32, (early, late): (Score, Score)) -> Score {
    early * empties + late * (EMPTIES_AT_FIRST - empties)
}

/// A disc on one of these may let the other side into the corner.
fn beside_open_corners(position: Bitboard) -> u64 {
    around(position.empty() & CORNERS) & !CORNERS
}
