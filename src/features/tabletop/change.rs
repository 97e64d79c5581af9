//! One change to the pieces, which can be described and undone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::grid::{Grid, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Added(Piece, Square),
    Removed(Piece, Square),
    Moved {
        piece: Piece,
        from: Square,
        to: Square,
        #[serde(skip_serializing_if = "Option::is_none")]
        captured: Option<(Piece, Square)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        became: Option<Piece>,
    },
}

impl Change {
    pub fn apply(self, grid: &mut Grid<Piece>) {
        for (square, _) in self.before() {
            grid.set(square, None);
        }
        match self {
            Change::Added(piece, square) => grid.set(square, Some(piece)),
            Change::Removed(..) => None,
            Change::Moved { piece, to, became, .. } => grid.set(to, became.or(Some(piece))),
        };
    }

    pub fn revert(self, grid: &mut Grid<Piece>) {
        for (square, piece) in self.before() {
            grid.set(square, piece);
        }
    }

    pub fn touches(self, square: Square) -> bool {
        self.before().iter().any(|&(touched, _)| touched == square)
    }

    /// Where it began and where it ended.
    pub fn ends(self) -> (Square, Square) {
        match self {
            Change::Added(_, square) | Change::Removed(_, square) => (square, square),
            Change::Moved { from, to, .. } => (from, to),
        }
    }

    /// What stood on each square that it touched. A later entry overrides an earlier.
    fn before(self) -> Vec<(Square, Option<Piece>)> {
        match self {
            Change::Added(_, square) => vec![(square, None)],
            Change::Removed(piece, square) => vec![(square, Some(piece))],
            Change::Moved { piece, from, to, captured, .. } => {
                let victim = captured.map(|(victim, square)| (square, Some(victim)));
                [(from, Some(piece)), (to, None)].into_iter().chain(victim).collect()
            }
        }
    }
}

/// Finishes a sentence that begins with a person's name.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Change::Added(piece, square) => write!(f, "added {} at {}", piece.with_article(), square.name()),
            Change::Removed(piece, square) => write!(f, "removed the {piece} at {}", square.name()),
            Change::Moved { piece, from, to, captured, became } => {
                let capture = captured.map(|(victim, _)| format!(", capturing a {victim}")).unwrap_or_default();
                let promotion = became.map(|became| format!(", and made it a {became}")).unwrap_or_default();
                write!(f, "moved the {piece} from {} to {}{capture}{promotion}", from.name(), to.name())
            }
        }
    }
}
