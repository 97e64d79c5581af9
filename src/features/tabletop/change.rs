//! One change to the pieces, which can be described and undone.

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::chat::{Text, UserText};
use crate::grid::{Grid, Square};
use crate::say;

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

    /// Says that `name` has made it.
    pub fn made_by(self, name: &UserText) -> Text {
        let [from, to] = self.names_of_ends();
        match self {
            Change::Added(piece, _) => say!("tabletop-added", name, piece, square = to),
            Change::Removed(piece, _) => say!("tabletop-removed", name, piece, square = from),
            Change::Moved { piece, captured, became, .. } => match (captured, became) {
                (None, None) => say!("tabletop-moved", name, piece, from, to),
                (Some((victim, _)), None) => say!("tabletop-captured", name, piece, from, to, victim),
                (None, Some(became)) => say!("tabletop-promoted", name, piece, from, to, became),
                (Some((victim, _)), Some(became)) => {
                    say!("tabletop-captured-and-promoted", name, piece, from, to, victim, became)
                }
            },
        }
    }

    /// Says that `name` has taken it back.
    pub fn undone_by(self, name: &UserText) -> Text {
        let [from, to] = self.names_of_ends();
        match self {
            Change::Added(piece, _) => say!("tabletop-undid-addition", name, piece, square = to),
            Change::Removed(piece, _) => say!("tabletop-undid-removal", name, piece, square = from),
            Change::Moved { piece, captured, became, .. } => match (captured, became) {
                (None, None) => say!("tabletop-undid-move", name, piece, from, to),
                (Some((victim, _)), None) => say!("tabletop-undid-capture", name, piece, from, to, victim),
                (None, Some(became)) => say!("tabletop-undid-promotion", name, piece, from, to, became),
                (Some((victim, _)), Some(became)) => {
                    say!("tabletop-undid-capture-and-promotion", name, piece, from, to, victim, became)
                }
            },
        }
    }

    fn names_of_ends(self) -> [String; 2] {
        <[Square; 2]>::from(self.ends()).map(Square::name)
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
