//! Finding out what is wrong with a move that can be read but not played.

use cozy_chess::{BitBoard, Board, File, Piece, Rank, Square, get_between_rays, get_pawn_attacks, get_pawn_quiets};

use super::pattern::Pattern;
use crate::games::chess::board::{attackers, attacks, en_passant_square, in_check};
use crate::games::chess::illegal::Illegal;
use crate::games::chess::moves::Move;

pub fn of_move(board: &Board, pattern: &Pattern) -> Illegal {
    let legal = |pattern: Pattern| Move::all(board).into_iter().find(|&mv| pattern.fits(board, mv));
    if let Some(mv) = legal(Pattern { promotion: None, ..*pattern }) {
        return if mv.promotion.is_some() { Illegal::BadPromotion } else { Illegal::NoPromotion };
    }
    if pattern.piece == Some(Piece::Pawn)
        && pattern.from_file == Some(pattern.to_file)
        && let Some(capture) = legal(Pattern { from_file: None, ..*pattern })
    {
        return Illegal::UnnamedCapture(capture.san(board));
    }
    let Some(piece) = pattern.movers(board).next_square().and_then(|square| board.piece_on(square)) else {
        return missing_piece(board, pattern);
    };
    let Some(to) = pattern.destination() else { return Illegal::NoSuchCapture };
    if let Some(own) = board.piece_on(to).filter(|_| board.colors(board.side_to_move()).has(to)) {
        return Illegal::Occupied(own, to);
    }
    match reaching(board, pattern).next_square() {
        Some(_) if piece == Piece::King => Illegal::IntoCheck(to),
        Some(_) if in_check(board) => Illegal::StillInCheck,
        Some(from) => Illegal::Pinned(piece, from),
        None => {
            let obstacle = pattern.movers(board).into_iter().find_map(|from| obstacle(board, piece, from, to));
            let too_far =
                pattern.origin().map_or(Illegal::OutOfReach(piece, to), |from| Illegal::Unreachable(from, to));
            obstacle.unwrap_or(too_far)
        }
    }
}

/// Explains the first of `rooks` that may still castle one day.
pub fn of_castling(board: &Board, rooks: &[File]) -> Illegal {
    let us = board.side_to_move();
    let rights = board.castle_rights(us);
    let Some(&file) = rooks.iter().find(|&&file| [rights.short, rights.long].contains(&Some(file))) else {
        return Illegal::CastlingRightLost;
    };
    let (king, rank) = (board.king(us), Rank::First.relative_to(us));
    if let Some(square) = (get_between_rays(king, Square::new(file, rank)) & board.occupied()).next_square() {
        return Illegal::CastlingBlocked(square);
    }
    let path = if file == File::H { [File::F, File::G] } else { [File::D, File::C] };
    let is_attacked = |&square: &Square| !attackers(board, !us, square, board.occupied()).is_empty();
    match path.map(|file| Square::new(file, rank)).into_iter().find(is_attacked) {
        Some(square) if !in_check(board) => Illegal::CastlingAttacked(square),
        _ => Illegal::CastlingInCheck,
    }
}

/// The pieces that could make the move if their king's safety did not matter.
pub fn reaching(board: &Board, pattern: &Pattern) -> BitBoard {
    let (us, occupied) = (board.side_to_move(), board.occupied());
    let prey = board.colors(!us) | en_passant_square(board).map_or(BitBoard::EMPTY, Square::bitboard);
    let reach = |from: Square| match board.piece_on(from) {
        Some(Piece::Pawn) => get_pawn_quiets(from, us, occupied) | (get_pawn_attacks(from, us) & prey),
        Some(piece) => attacks(piece, us, from, occupied) - board.colors(us),
        None => BitBoard::EMPTY,
    };
    let movers = pattern.movers(board).into_iter().filter(|&from| !reach(from).is_disjoint(pattern.targets()));
    movers.fold(BitBoard::EMPTY, |all, from| all | from.bitboard())
}

fn missing_piece(board: &Board, pattern: &Pattern) -> Illegal {
    let piece = pattern.piece.unwrap_or(Piece::Pawn);
    let place = match (pattern.origin(), pattern.from_file, pattern.from_rank) {
        (Some(square), ..) => match board.piece_on(square) {
            None => return Illegal::Vacant(square),
            Some(theirs) if board.color_on(square) != Some(board.side_to_move()) => {
                return Illegal::NotYours(theirs, square);
            }
            Some(_) => square.to_string(),
        },
        (_, Some(file), _) => format!("the {file}-file"),
        (_, _, Some(rank)) => format!("rank {rank}"),
        _ => return Illegal::NoSuchPiece(piece),
    };
    Illegal::NotThere(piece, place)
}

/// What stops a piece whose way of moving would otherwise take it there.
fn obstacle(board: &Board, piece: Piece, from: Square, to: Square) -> Option<Illegal> {
    let us = board.side_to_move();
    if piece == Piece::Pawn && get_pawn_attacks(from, us).has(to) {
        let is_beside_a_pawn = board.colored_pieces(!us, Piece::Pawn).has(Square::new(to.file(), from.rank()));
        let looks_en_passant = is_beside_a_pawn && from.rank() == Rank::Fifth.relative_to(us);
        return Some(if looks_en_passant { Illegal::LateEnPassant } else { Illegal::NothingToCapture(to) });
    }
    let unhindered = match piece {
        Piece::Pawn => get_pawn_quiets(from, us, BitBoard::EMPTY),
        _ => attacks(piece, us, from, BitBoard::EMPTY),
    };
    let in_the_way = (get_between_rays(from, to) & board.occupied()).next_square().unwrap_or(to);
    unhindered.has(to).then_some(Illegal::Blocked(piece, from, in_the_way))
}
