//! Moves as people type them: first what the text says, then which legal move that is, or why none is.

mod diagnosis;
pub mod languages;
mod pattern;
mod written;

use cozy_chess::{Board, File, Piece, Rank, Square, get_between_rays, get_rook_rays};

use self::diagnosis::is_possible;
use self::languages::{ENGLISH, FRENCH, Initials, OTHERS};
use self::pattern::Pattern;
use self::written::Written;
use super::illegal::Illegal;
use super::moves::Move;
use super::names::WORDS;
use crate::chat::Language;

/// How a pasted game names its pieces.
#[derive(Clone, Copy)]
pub enum Spelling {
    In(Initials),
    /// English, with files in capitals too.
    Capitalised,
    /// Each move in whichever language makes it legal.
    Mixed,
}

/// One move, with nothing to show which language it is in.
pub fn read(position: &Board, text: &str) -> Result<Move, Illegal> {
    read_as(position, text, Spelling::Mixed).or_else(|why| as_king(position, &Written::read(text)?, why))
}

/// One move by a speaker of the language. None if it is neither in their letters nor in their words.
pub fn read_in(position: &Board, text: &str, language: Language) -> Option<Result<Move, Illegal>> {
    let readable = |reading: Result<Move, Illegal>| (reading != Err(Illegal::Unreadable)).then_some(reading);
    let in_letters = |text: &str| readable(read_as(position, text, Spelling::In(Initials::of(language)?)));
    // Letters come first, since the A of `A c4` is a Spanish bishop, and also the Spanish for "to".
    in_letters(text).or_else(|| {
        let text = WORDS.to_english(text, language)?;
        in_letters(&text).or_else(|| readable(read(position, &text)))
    })
}

pub fn read_as(position: &Board, text: &str, spelling: Spelling) -> Result<Move, Illegal> {
    let written = Written::read(text)?;
    if let Some(rooks) = written.castling() {
        return castling(position, rooks);
    }
    let pattern = match spelling {
        Spelling::In(initials) => written.in_language(position, initials),
        Spelling::Capitalised => written.in_language(position, ENGLISH).or(written.as_file(ENGLISH)),
        Spelling::Mixed => match written.in_language(position, ENGLISH) {
            None => return in_any_language(position, &written),
            english => english,
        },
    };
    let pattern = pattern.ok_or(Illegal::Unreadable)?;
    match pattern.castling_rook(position) {
        Some(rook) => castling(position, &[rook]),
        None => only(position, pattern.moves(position)).unwrap_or_else(|| Err(diagnosis::of_move(position, &pattern))),
    }
}

/// For a move that is not plain English. Where two readings are legal, both are offered.
fn in_any_language(position: &Board, written: &Written) -> Result<Move, Illegal> {
    let pieces = written.as_other_pieces(position);
    // A pinned queen's capture must not turn into a pawn's.
    if pieces.iter().all(|piece| piece.moves(position).is_empty())
        && let Some(held) = pieces.iter().find(|piece| piece.promotion.is_none() && is_possible(position, piece))
    {
        return Err(diagnosis::of_move(position, held));
    }
    let files = [ENGLISH].iter().chain(&OTHERS).filter_map(|&initials| written.as_file(initials));
    let patterns: Vec<Pattern> = written.as_pawn().into_iter().chain(pieces).chain(files).collect();
    let mut meant = Move::all(position);
    meant.retain(|&mv| patterns.iter().any(|pattern| pattern.fits(position, mv)));
    only(position, meant).unwrap_or_else(|| {
        let likeliest = patterns.iter().find(|pattern| is_possible(position, pattern)).or(patterns.first());
        Err(likeliest.map_or(Illegal::Unreadable, |pattern| diagnosis::of_move(position, pattern)))
    })
}

/// R is the king in the Romance languages. It is not taken so where a player may have missed a pin or one piece in a
/// rook's way, since a king's move is a high price for that.
fn as_king(position: &Board, written: &Written, why: Illegal) -> Result<Move, Illegal> {
    let readings = written.as_piece(ENGLISH).zip(written.as_piece(FRENCH));
    let Some((rook, king)) = readings.filter(|(rook, king)| rook.piece != king.piece) else { return Err(why) };
    let Some(mv) = king.moves(position).into_iter().find(|mv| !mv.castles(position)) else { return Err(why) };
    let is_nearly_open = |from: Square| {
        let in_the_way = get_between_rays(from, mv.to) & position.occupied();
        get_rook_rays(from).has(mv.to) && in_the_way.len() <= 1 && !in_the_way.has(mv.from)
    };
    match why {
        Illegal::Ambiguous { .. } => Err(why),
        _ if rook.movers(position).into_iter().any(is_nearly_open) => {
            Err(Illegal::RookOrKing(Box::new(why), mv.san(position)))
        }
        _ => Ok(mv),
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
pub fn only(position: &Board, mut candidates: Vec<Move>) -> Option<Result<Move, Illegal>> {
    candidates.sort_by_key(|mv| (mv.from, mv.to, std::cmp::Reverse(mv.promotion)));
    candidates.dedup();
    match candidates[..] {
        [] => None,
        [mv] => Some(Ok(mv)),
        _ => {
            let listed = candidates.iter().map(|mv| mv.san(position)).collect();
            Some(Err(Illegal::Ambiguous { candidates, listed }))
        }
    }
}
