//! Finding out what is wrong with a move that can be read but not played.

use cozy_chess::{BitBoard, Board, File, Piece, Rank, Square, get_between_rays, get_pawn_attacks, get_pawn_quiets};

use super::pattern::Pattern;
use crate::games::chess::illegal::Illegal;
use crate::games::chess::position::{attackers, attacks, en_passant_square, in_check};

pub fn of_move(position: &Board, pattern: &Pattern) -> Illegal {
    let legal = |pattern: Pattern| pattern.moves(position).first().copied();
    if let Some(mv) = legal(Pattern { promotion: None, ..*pattern }) {
        return if mv.promotion.is_some() { Illegal::BadPromotion } else { Illegal::NoPromotion };
    }
    if pattern.piece == Some(Piece::Pawn)
        && pattern.from_file == Some(pattern.to_file)
        && let Some(capture) = legal(Pattern { from_file: None, ..*pattern })
    {
        return Illegal::UnnamedCapture(capture.san(position));
    }
    let Some(piece) = pattern.movers(position).next_square().and_then(|square| position.piece_on(square)) else {
        return missing_piece(position, pattern);
    };
    let Some(to) = pattern.destination() else { return Illegal::NoSuchCapture };
    if let Some(own) = position.piece_on(to).filter(|_| position.colors(position.side_to_move()).has(to)) {
        return Illegal::Occupied(own, to);
    }
    match reaching(position, pattern).next_square() {
        Some(_) if piece == Piece::King => Illegal::IntoCheck(to),
        Some(_) if in_check(position) => Illegal::StillInCheck,
        Some(from) => Illegal::Pinned(piece, from),
        None => {
            let obstacle = pattern.movers(position).into_iter().find_map(|from| obstacle(position, piece, from, to));
            let too_far =
                pattern.origin().map_or(Illegal::OutOfReach(piece, to), |from| Illegal::Unreachable(from, to));
            obstacle.unwrap_or(too_far)
        }
    }
}

/// Explains the first of `rooks` that may still castle one day.
pub fn of_castling(position: &Board, rooks: &[File]) -> Illegal {
    let us = position.side_to_move();
    let rights = position.castle_rights(us);
    let Some(&file) = rooks.iter().find(|&&file| [rights.short, rights.long].contains(&Some(file))) else {
        return Illegal::CastlingRightLost;
    };
    let (king, rank) = (position.king(us), Rank::First.relative_to(us));
    if let Some(square) = (get_between_rays(king, Square::new(file, rank)) & position.occupied()).next_square() {
        return Illegal::CastlingBlocked(square);
    }
    let path = if file == File::H { [File::F, File::G] } else { [File::D, File::C] };
    let is_attacked = |&square: &Square| !attackers(position, !us, square, position.occupied()).is_empty();
    match path.map(|file| Square::new(file, rank)).into_iter().find(is_attacked) {
        Some(square) if !in_check(position) => Illegal::CastlingAttacked(square),
        _ => Illegal::CastlingInCheck,
    }
}

/// Whether the move could be made if the king's safety did not matter.
pub fn is_possible(position: &Board, pattern: &Pattern) -> bool {
    !reaching(position, pattern).is_empty()
}

/// The pieces that could make the move if their king's safety did not matter.
fn reaching(position: &Board, pattern: &Pattern) -> BitBoard {
    let (us, occupied) = (position.side_to_move(), position.occupied());
    let capturable = position.colors(!us) | en_passant_square(position).map_or(BitBoard::EMPTY, Square::bitboard);
    let reach = |from: Square| match position.piece_on(from) {
        Some(Piece::Pawn) => get_pawn_quiets(from, us, occupied) | (get_pawn_attacks(from, us) & capturable),
        Some(piece) => attacks(piece, us, from, occupied) - position.colors(us),
        None => BitBoard::EMPTY,
    };
    let movers = pattern.movers(position).into_iter().filter(|&from| !reach(from).is_disjoint(pattern.targets()));
    movers.fold(BitBoard::EMPTY, |all, from| all | from.bitboard())
}

fn missing_piece(position: &Board, pattern: &Pattern) -> Illegal {
    let piece = pattern.piece.unwrap_or(Piece::Pawn);
    match (pattern.origin(), pattern.from_file, pattern.from_rank) {
        (Some(square), ..) => match position.piece_on(square) {
            None => Illegal::Vacant(square),
            Some(theirs) if position.color_on(square) != Some(position.side_to_move()) => {
                Illegal::NotYours(theirs, square)
            }
            Some(_) => Illegal::NotOnSquare(piece, square),
        },
        (_, Some(file), _) => Illegal::NotOnFile(piece, file),
        (_, _, Some(rank)) => Illegal::NotOnRank(piece, rank),
        _ => Illegal::NoSuchPiece(piece),
    }
}

/// What stops a piece whose way of moving would otherwise take it there.
fn obstacle(position: &Board, piece: Piece, from: Square, to: Square) -> Option<Illegal> {
    let us = position.side_to_move();
    if piece == Piece::Pawn && get_pawn_attacks(from, us).has(to) {
        let is_beside_a_pawn = position.colored_pieces(!us, Piece::Pawn).has(Square::new(to.file(), from.rank()));
        let looks_en_passant = is_beside_a_pawn && from.rank() == Rank::Fifth.relative_to(us);
        return Some(if looks_en_passant { Illegal::LateEnPassant } else { Illegal::NothingToCapture(to) });
    }
    let unhindered = match piece {
        Piece::Pawn => get_pawn_quiets(from, us, BitBoard::EMPTY),
        _ => attacks(piece, us, from, BitBoard::EMPTY),
    };
    let in_the_way = (get_between_rays(from, to) & position.occupied()).next_square().unwrap_or(to);
    unhindered.has(to).then_some(Illegal::Blocked(piece, from, in_the_way))
}
