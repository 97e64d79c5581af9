//! Moves as people type them: first what the text says, then which legal move that is, or why none is.

mod fault;
mod pattern;

use cozy_chess::{Board, File, Piece, Rank, Square};

pub use self::pattern::without_move_number;
use self::pattern::{Pattern, Written};
use super::illegal::Illegal;
use super::moves::Move;

pub fn read(board: &Board, text: &str) -> Result<Move, Illegal> {
    let pattern = match Written::read(text).ok_or(Illegal::Unreadable)? {
        Written::Castling(rooks) => return castling(board, rooks),
        Written::Move(pattern) => pattern,
        Written::Either { likelier, other } => choose_reading(board, text, likelier, other),
    };
    if let Some(rook) = pattern.castling_rook(board) {
        return castling(board, &[rook]);
    }
    let fitting: Vec<Move> = Move::all(board).into_iter().filter(|&mv| pattern.fits(board, mv)).collect();
    only(board, fitting).unwrap_or_else(|| Err(fault::of_move(board, &pattern)))
}

/// A leading b is a file or a bishop, and a phone capitalises it unasked. The less likely reading
/// is taken only when it is exact notation or the likelier makes no sense, so that a pinned
/// bishop's capture never turns into a pawn's.
fn choose_reading(board: &Board, text: &str, likelier: Pattern, other: Pattern) -> Pattern {
    let bare = |san: &str| san.trim().trim_end_matches(['+', '#', '!', '?']).to_owned();
    let is_exact = |mv: Move| other.fits(board, mv) && bare(&mv.san(board)) == bare(text);
    let makes_sense = |pattern: &Pattern| !fault::reaching(board, pattern).is_empty();
    let is_senseless = likelier.origin().is_none() && !makes_sense(&likelier);
    if (is_senseless && makes_sense(&other)) || Move::all(board).into_iter().any(is_exact) { other } else { likelier }
}

fn castling(board: &Board, rooks: &[File]) -> Result<Move, Illegal> {
    let us = board.side_to_move();
    let toward = |&file: &File| {
        let to = Square::new(file, Rank::First.relative_to(us));
        let mv = cozy_chess::Move { from: board.king(us), to, promotion: None };
        (board.colored_pieces(us, Piece::Rook).has(to) && board.is_legal(mv)).then(|| Move::of(board, mv))
    };
    only(board, rooks.iter().filter_map(toward).collect()).unwrap_or_else(|| Err(fault::of_castling(board, rooks)))
}

/// None if there are no candidates.
fn only(board: &Board, mut candidates: Vec<Move>) -> Option<Result<Move, Illegal>> {
    candidates.sort_by_key(|mv| (mv.from, mv.to, std::cmp::Reverse(mv.promotion)));
    let (&last, others) = candidates.split_last()?;
    if others.is_empty() {
        return Some(Ok(last));
    }
    let others: Vec<String> = others.iter().map(|mv| mv.san(board)).collect();
    let listed = format!("{} or {}", others.join(", "), last.san(board));
    Some(Err(Illegal::Ambiguous { candidates, listed }))
}
