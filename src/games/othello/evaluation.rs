//! Guessing the final margin of a game in progress, and with that, searching it.
//!
//! The weights were fitted by least squares to the margins of 15,000 games of self-play at three
//! plies. The features overlap, so no weight means much alone.

use super::bitboard::{Bitboard, CORNERS, EDGES, around, count, each};
use super::rules::Place;
use crate::search::{Node, Score, WIN};

/// An estimate is in hundredths of a disc.
pub const DISC: Score = 100;

const EMPTIES_AT_FIRST: i32 = 60;

/// Twelve times the square root: a third move matters more than a thirteenth.
const FREEDOM: [Score; 65] = {
    let mut freedom = [0; 65];
    let mut moves = 0;
    while moves < freedom.len() {
        freedom[moves] = (144 * moves).isqrt() as Score;
        moves += 1;
    }
    freedom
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
        let empties = count(self.empty());
        // With an odd number of squares left, the mover can expect the last one.
        let tempo = if empties % 2 == 0 { blend(empties, -553, -327) } else { blend(empties, -55, 103) };
        (strength(*self, empties) - strength(self.pass(), empties) + tempo) / EMPTIES_AT_FIRST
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

/// Of the mover's side alone.
#[inline]
fn strength(board: Bitboard, empties: i32) -> Score {
    let (legal, empty) = (board.legal(), board.empty());
    let frontier = board.ours & around(empty);
    let future_moves = empty & around(board.theirs);
    let risky = board.ours & beside_open_corners(board);
    let stable = if board.ours & CORNERS == 0 { 0 } else { board.stable() };
    // Each feature, with its early and its late weight.
    let features = [
        (FREEDOM[count(legal) as usize], 30, 45),
        (count(frontier), -122, -94),
        (count(future_moves), 63, -50),
        (count(board.ours & CORNERS), 3142, -317),
        (count(legal & CORNERS), 1074, 374),
        (count(risky & !EDGES), -1703, 300),
        (count(risky & EDGES), -184, 22),
        (count(board.ours & EDGES), 158, -45),
        (count(stable), 45, 114),
        (count(board.ours), -46, 21),
    ];
    features.into_iter().map(|(amount, early, late)| amount * blend(empties, early, late)).sum()
}

/// A weight that slides from `early` to `late` as the board fills, times [`EMPTIES_AT_FIRST`].
fn blend(empties: i32, early: Score, late: Score) -> Score {
    early * empties + late * (EMPTIES_AT_FIRST - empties)
}

/// A disc on one of these may let the other side into the corner.
fn beside_open_corners(board: Bitboard) -> u64 {
    around(board.empty() & CORNERS) & !CORNERS
}
