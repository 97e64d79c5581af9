//! Where the pieces stand and how they move. The rules and the search both use this.

use super::square::{EVERY_SQUARE, STEPS, Square, Squares, Step, each, numbered, shifted};
use crate::games::Seat;

pub const BLACK: Seat = 0;
pub const WHITE: Seat = 1;

/// Where each side's men are crowned.
pub const FAR_ROWS: [Squares; 2] = [numbered(29..=32), numbered(1..=4)];

/// Only nine squares can be jumped from any one start.
const LONGEST_ROUTE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitboard {
    pub pieces: [Squares; 2],
    /// Of both sides.
    pub kings: Squares,
    pub turn: Seat,
}

/// A step, or a whole jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    route: [Square; LONGEST_ROUTE],
    hops: u8,
    captured: Squares,
}

impl Bitboard {
    pub const START: Bitboard = Bitboard { pieces: [numbered(1..=12), numbered(21..=32)], kings: 0, turn: BLACK };

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.add_moves(&mut moves);
        moves
    }

    pub(super) fn add_moves(&self, moves: &mut Vec<Move>) {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            return each(jumpers).for_each(|from| self.add_jumps(Move::starting_at(from), moves));
        }
        for step in STEPS {
            for from in each(self.movers(self.turn, step) & shifted(self.empty(), -step)) {
                moves.push(Move::starting_at(from).then(shifted(from.bit(), step), 0));
            }
        }
    }

    /// The piece is not crowned until it is put down, so a man's jump ends on the far row.
    fn add_jumps(&self, so_far: Move, moves: &mut Vec<Move>) {
        let (listed, open) = (moves.len(), self.empty() | so_far.from().bit());
        for step in STEPS {
            let victim = shifted(so_far.to().bit(), step) & self.theirs() & !so_far.captured;
            let landing = shifted(victim, step) & open;
            if landing != 0 && so_far.from().is_in(self.movers(self.turn, step)) {
                self.add_jumps(so_far.then(landing, victim), moves);
            }
        }
        if moves.len() == listed {
            moves.push(so_far);
        }
    }

    pub fn after(&self, mv: Move) -> Bitboard {
        let (from, to) = (mv.from().bit(), mv.to().bit());
        let crown = if self.kings & from != 0 { to } else { to & FAR_ROWS[self.turn] };
        let mut pieces = self.pieces;
        pieces[self.turn] ^= from ^ to;
        pieces[1 - self.turn] ^= mv.captured;
        Bitboard { pieces, kings: self.kings & !(from | mv.captured) | crown, turn: 1 - self.turn }
    }

    pub fn must_capture(&self) -> bool {
        self.jumpers() != 0
    }

    pub(super) fn can_move(&self) -> bool {
        let can_step = |step| shifted(self.movers(self.turn, step), step) & self.empty() != 0;
        STEPS.into_iter().any(can_step) || self.must_capture()
    }

    pub(super) fn crowns(&self, mv: Move) -> bool {
        !mv.from().is_in(self.kings) && mv.to().is_in(FAR_ROWS[self.turn])
    }

    /// Whether the position before `mv` could ever come back.
    pub(super) fn is_reversible(&self, mv: Move) -> bool {
        mv.captured == 0 && mv.from().is_in(self.kings)
    }

    /// With the other side to move.
    pub(super) fn passed(&self) -> Bitboard {
        Bitboard { turn: 1 - self.turn, ..*self }
    }

    pub(super) fn ours(&self) -> Squares {
        self.pieces[self.turn]
    }

    pub(super) fn theirs(&self) -> Squares {
        self.pieces[1 - self.turn]
    }

    /// How many more pieces the side to move has.
    pub(super) fn lead(&self) -> i32 {
        self.ours().count_ones() as i32 - self.theirs().count_ones() as i32
    }

    pub(super) fn empty(&self) -> Squares {
        EVERY_SQUARE & !(self.pieces[BLACK] | self.pieces[WHITE])
    }

    /// The pieces of `side` that may go that way.
    pub(super) fn movers(&self, side: Seat, step: Step) -> Squares {
        if (step > 0) == (side == BLACK) { self.pieces[side] } else { self.pieces[side] & self.kings }
    }

    fn jumpers(&self) -> Squares {
        let jumpers = |step: Step| {
            let victims = shifted(self.empty(), -step) & self.theirs();
            shifted(victims, -step) & self.movers(self.turn, step)
        };
        STEPS.into_iter().fold(0, |all, step| all | jumpers(step))
    }
}

impl Move {
    /// Every square that the piece stands on, from first to last.
    pub(super) fn route(&self) -> &[Square] {
        &self.route[..=usize::from(self.hops)]
    }

    pub(super) fn from(&self) -> Square {
        self.route[0]
    }

    pub(super) fn to(&self) -> Square {
        self.route[usize::from(self.hops)]
    }

    pub(super) fn captured(&self) -> Squares {
        self.captured
    }

    fn starting_at(from: Square) -> Move {
        Move { route: [from; LONGEST_ROUTE], hops: 0, captured: 0 }
    }

    fn then(mut self, landing: Squares, victim: Squares) -> Move {
        self.hops += 1;
        self.route[usize::from(self.hops)] = Square::first_of(landing);
        self.captured |= victim;
        self
    }
}
