//! Moves as people type them: first what the text says, then which legal move that is, or why none is.

mod diagnosis;
mod pattern;

use cozy_chess::{Board, File, Piece, Rank, Square};

pub use self::pattern::without_move_number;
use self::pattern::{Pattern, Written};
use super::illegal::Illegal;
use super::moves::Move;

pub fn read(position: &Board, text: &str) -> Result<Move, Illegal> {
    let pattern = match Written::read(text).ok_or(Illegal::Unreadable)? {
        Written::Castling(rooks) => return castling(position, rooks),
        Written::Move(pattern) => pattern,
        Written::Either { likelier, other } => choose_reading(position, text, likelier, other),
    };
    if let Some(rook) = pattern.castling_rook(position) {
        return castling(position, &[rook]);
    }
    let fitting: Vec<Move> = Move::all(position).into_iter().filter(|&mv| pattern.fits(position, mv)).collect();
    only(position, fitting).unwrap_or_else(|| Err(diagnosis::of_move(position, &pattern)))
}

/// A leading b is a file or a bishop, and a phone capitalises it unasked. The less likely reading
/// is taken only when it is exact notation or the likelier makes no sense, so that a pinned
/// bishop's capture never turns into a pawn's.
fn choose_reading(position: &Board, text: &str, likelier: Pattern, other: Pattern) -> Pattern {
    let bare = |san: &str| san.trim().trim_end_matches(['+', '#', '!', '?']).to_owned();
    let is_exact = |mv: Move| other.fits(position, mv) && bare(&mv.san(position)) == bare(text);
    let is_possible = |pattern: &Pattern| !diagnosis::reaching(position, pattern).is_empty();
    let is_impossible = likelier.origin().is_none() && !is_possible(&likelier);
    if (is_impossible && is_possible(&other)) || Move::all(position).into_iter().any(is_exact) {
        other
    } else {
        likelier
    }
}

fn castling(position: &Board, rooks: &[File]) -> Result<Move, Illegal> {
    let us = position.side_to_move();
    let toward = |&file: &File| {
        let to = Square::new(file, Rank::First.relative_to(us));
        let mv = cozy_chess::Move { from: position.king(us), to, promotion: None };
        (position.colored_pieces(us, Piece::Rook).has(to) && position.is_legal(mv)).then(|| Move::of(position, mv))
    };
    only(position, rooks.iter().filter_map(toward).collect())
        .unwrap_or_else(|| Err(diagnosis::of_castling(position, rooks)))
}

/// None if there are no candidates.
fn only(position: &Board, mut candidates: Vec<Move>) -> Option<Result<Move, Illegal>> {
    candidates.sort_by_key(|mv| (mv.from, mv.to, std::cmp::Reverse(mv.promotion)));
    let (&last, others) = candidates.split_last()?;
    if others.is_empty() {
        return Some(Ok(last));
    }
    let others: Vec<String> = others.iter().map(|mv| mv.san(position)).collect();
    let listed = format!("{} or {}", others.join(", "), last.san(position));
    Some(Err(Illegal::Ambiguous { candidates, listed }))
}
