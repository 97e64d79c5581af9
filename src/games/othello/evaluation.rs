//! Guessing the final margin of a game in progress, and with that, searching it.

use super::bitboard::{Bitboard, CORNERS, EDGES, around, count, each};
use super::rules::Place;
use crate::search::{Node, Score, WIN};

/// An estimate is in hundredths of a disc.
pub const DISC: Score = 100;

pub const FEATURES: usize = 10;

/// What each of the `features` is worth with 60 empty squares and with none; in between, the two
/// are blended. Fitted by least squares to the final margins of games of self-play.
const WEIGHTS: [(Score, Score); FEATURES] = [
    (30, 45),
    (-122, -94),
    (63, -50),
    (3142, -317),
    (1074, 374),
    (-1703, 300),
    (-184, 22),
    (158, -45),
    (45, 114),
    (-46, 21),
];
/// Likewise for having the move, with an even and an odd number of empty squares.
const TEMPO: [(Score, Score); 2] = [(-553, -327), (-55, 103)];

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
        let (ours, theirs, empties) = (features(*self), features(self.pass()), count(self.empty()));
        let blend = |(early, late): (Score, Score)| early * empties + late * (60 - empties);
        let terms = (0..FEATURES).map(|feature| blend(WEIGHTS[feature]) * (ours[feature] - theirs[feature]));
        (terms.sum::<Score>() + blend(TEMPO[empties as usize % 2])) / 60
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
pub fn features(board: Bitboard) -> [Score; FEATURES] {
    let (legal, empty, risky) = (board.legal(), board.empty(), beside_open_corners(board));
    [
        FREEDOM[count(legal) as usize],
        count(board.ours & around(empty)),
        count(empty & around(board.theirs)),
        count(board.ours & CORNERS),
        count(legal & CORNERS),
        count(board.ours & risky & !EDGES),
        count(board.ours & risky & EDGES),
        count(board.ours & EDGES),
        if board.ours & CORNERS == 0 { 0 } else { count(board.stable()) },
        count(board.ours),
    ]
}

/// A disc on one of these may let the other side into the corner.
fn beside_open_corners(board: Bitboard) -> u64 {
    around(board.empty() & CORNERS) & !CORNERS
}
