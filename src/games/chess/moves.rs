//! A move as players see it.

use std::fmt;

use cozy_chess::util::display_san_move;
use cozy_chess::{Board, File, Piece, Square};

use super::position::{is_castling, legal_moves};

/// Written in UCI. A castling king moves two squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) promotion: Option<Piece>,
}

impl Move {
    pub(super) fn all(position: &Board) -> Vec<Move> {
        legal_moves(position).into_iter().map(|mv| Move::of(position, mv)).collect()
    }

    /// From the library's form of a legal move.
    pub(super) fn of(position: &Board, mv: cozy_chess::Move) -> Move {
        let castled = || Square::new(if mv.to > mv.from { File::G } else { File::C }, mv.from.rank());
        Move { from: mv.from, to: if is_castling(position, mv) { castled() } else { mv.to }, promotion: mv.promotion }
    }

    /// The library's form, if the move is legal.
    pub(super) fn on(self, position: &Board) -> Option<cozy_chess::Move> {
        let mut found = None;
        position.generate_moves_for(self.from.bitboard(), |moves| {
            found = moves.into_iter().find(|&mv| Move::of(position, mv) == self);
            found.is_some()
        });
        found
    }

    /// Standard algebraic notation, which only a legal move has.
    pub(super) fn san(self, position: &Board) -> String {
        self.on(position).map_or_else(|| self.to_string(), |mv| display_san_move(position, mv).to_string())
    }

    /// `12. Nf3` or `12... Nf6`.
    pub(super) fn numbered(self, position: &Board) -> String {
        format!(
            "{}{} {}",
            position.fullmove_number(),
            [".", "..."][position.side_to_move() as usize],
            self.san(position)
        )
    }

    pub(super) fn castles(self, position: &Board) -> bool {
        self.on(position).is_some_and(|mv| is_castling(position, mv))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |piece| write!(f, "{piece}"))
    }
}
