//! Why a move or a position is refused.

use super::bitboard::{BLACK, Bitboard, Move};
use super::notation::Route;
use super::pdn::BadFen;
use super::square::Square;
use crate::chat::Text;
use crate::games::pasted::BadPaste;
use crate::say;

const MOVES_NAMED: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    OffBoard(String),
    LightSquare(String),
    Vacant(Square),
    NotYours(Square),
    MustCapture(Vec<Move>),
    Unfinished(Vec<Move>),
    Ambiguous(Vec<Move>),
    NoDestination(Vec<Move>),
    Blocked(Square),
    Occupied(Square),
    Backward,
    NothingToJump(Square),
    Crowned(Square),
    OutOfReach,
    Over,
    InPosition(usize, Box<Illegal>),
    Fen(BadFen),
    Paste(BadPaste),
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("checkers-unreadable"),
            Illegal::OffBoard(square) => say!("checkers-off-board", square),
            Illegal::LightSquare(square) => say!("checkers-light-square", square),
            Illegal::Vacant(square) => say!("checkers-no-piece-there", square = square.to_string()),
            Illegal::NotYours(square) => say!("checkers-not-yours", square = square.to_string()),
            Illegal::MustCapture(moves) => say!("checkers-must-capture", moves = either(&moves)),
            Illegal::Unfinished(moves) => say!("checkers-jump-unfinished", moves = either(&moves)),
            Illegal::Ambiguous(moves) => say!("checkers-ambiguous", moves = either(&moves)),
            Illegal::NoDestination(moves) => say!("checkers-no-destination", moves = either(&moves)),
            Illegal::Blocked(square) => say!("checkers-blocked", square = square.to_string()),
            Illegal::Occupied(square) => say!("checkers-occupied", square = square.to_string()),
            Illegal::Backward => say!("checkers-backward"),
            Illegal::NothingToJump(square) => say!("checkers-nothing-to-jump", square = square.to_string()),
            Illegal::Crowned(square) => say!("checkers-crowning-stops", square = square.to_string()),
            Illegal::OutOfReach => say!("checkers-out-of-reach"),
            Illegal::Over => say!("pasted-already-over"),
            Illegal::InPosition(number, why) => say!("pasted-bad-move", number, why = *why),
            Illegal::Paste(why) => why.into(),
            Illegal::Fen(why) => why.into(),
        }
    }
}

impl From<BadFen> for Illegal {
    fn from(error: BadFen) -> Illegal {
        Illegal::Fen(error)
    }
}

impl From<BadPaste> for Illegal {
    fn from(error: BadPaste) -> Illegal {
        Illegal::Paste(error)
    }
}

impl Illegal {
    /// What is wrong with a route that is no legal move.
    pub fn of(route: &Route, position: &Bitboard) -> Illegal {
        let Some(&from) = route.0.first() else { return Illegal::Unreadable };
        let legal = position.moves();
        let continued: Vec<Move> = legal.iter().copied().filter(|mv| route.begins(mv)).collect();
        let overrun = legal.iter().find(|mv| route.0.starts_with(mv.route()));
        let declines_capture =
            position.must_capture() && (!route.is_jump() || legal.iter().all(|mv| mv.from() != from));
        match overrun {
            _ if from.is_in(position.empty()) => Illegal::Vacant(from),
            _ if from.is_in(position.theirs()) => Illegal::NotYours(from),
            _ if declines_capture => Illegal::MustCapture(legal),
            _ if route.0.len() == 1 && continued.is_empty() => Illegal::Blocked(from),
            _ if route.0.len() == 1 => Illegal::NoDestination(continued),
            _ if !continued.is_empty() => Illegal::Unfinished(continued),
            Some(&mv) if position.crowns(mv) => Illegal::Crowned(mv.to()),
            _ => first_bad_hop(&route.0, position).unwrap_or(Illegal::OutOfReach),
        }
    }
}

fn first_bad_hop(route: &[Square], position: &Bitboard) -> Option<Illegal> {
    let start = *route.first()?;
    route.iter().zip(&route[1..]).find_map(|(&from, &to)| {
        let distance = from.rank().abs_diff(to.rank());
        let is_forward = (to.rank() > from.rank()) == (position.turn == BLACK);
        if distance != from.file().abs_diff(to.file()) || !(1..=2).contains(&distance) {
            Some(Illegal::OutOfReach)
        } else if !is_forward && !start.is_in(position.kings) {
            Some(Illegal::Backward)
        } else if !to.is_in(position.empty() | start.bit()) {
            Some(Illegal::Occupied(to))
        } else {
            let over = from.halfway_to(to);
            (distance == 2 && !over.is_in(position.theirs())).then_some(Illegal::NothingToJump(over))
        }
    })
}

fn either(moves: &[Move]) -> Text {
    let named = moves.iter().take(MOVES_NAMED).map(|mv| Text::from(mv.to_string()));
    let named = named.reduce(|moves, next| say!("checkers-or-move", moves, next)).unwrap_or_default();
    if moves.len() > MOVES_NAMED { say!("checkers-or-another", moves = named) } else { named }
}
