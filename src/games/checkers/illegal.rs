//! Why a move or a position is refused.

use super::bitboard::{BLACK, Bitboard, Move};
use super::notation::Route;
use super::pdn::BadFen;
use super::square::Square;
use crate::chat::Text;
use crate::games::pasted::BadPaste;

const MOVES_NAMED: usize = 4;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("write a move like c3-d4 or c3xe5xg7, or in PDN numbers like 11-15")]
    Unreadable,
    #[error("there is no square {0}: they run from a1 to h8, or from 1 to 32")]
    OffBoard(String),
    #[error("{0} is a light square, and only the dark ones are played on")]
    LightSquare(String),
    #[error("there is no piece on {0}")]
    Vacant(Square),
    #[error("the piece on {0} is your opponent's")]
    NotYours(Square),
    #[error("a capture is available, so you must take it: {}", either(.0))]
    MustCapture(Vec<Move>),
    #[error("that piece can jump again, so it must go on: {}", either(.0))]
    Unfinished(Vec<Move>),
    #[error("that could be more than one jump, so give the whole route: {}", either(.0))]
    Ambiguous(Vec<Move>),
    #[error("say where that piece goes: {}", either(.0))]
    NoDestination(Vec<Move>),
    #[error("the piece on {0} has no move")]
    Blocked(Square),
    #[error("{0} is occupied")]
    Occupied(Square),
    #[error("only a king may go backward")]
    Backward,
    #[error("there is no enemy piece on {0} to jump")]
    NothingToJump(Square),
    #[error("crowning ends the move, so it stops on {0}")]
    Crowned(Square),
    #[error("a piece goes one square diagonally, or jumps enemy pieces two squares at a time")]
    OutOfReach,
    #[error("the game is already over")]
    Over,
    #[error("move {0} of that position cannot be played: {1}")]
    InPosition(usize, Box<Illegal>),
    #[error(transparent)]
    Fen(#[from] BadFen),
    #[error(transparent)]
    Paste(#[from] BadPaste),
}

// TRANSITION: replace with a match whose arms are messages.
impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        error.to_string().into()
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

fn either(moves: &[Move]) -> String {
    let named = moves.iter().take(MOVES_NAMED).map(Move::to_string);
    let rest = (moves.len() > MOVES_NAMED).then(|| "another".to_owned());
    named.chain(rest).collect::<Vec<_>>().join(" or ")
}
