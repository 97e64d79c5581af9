//! Static exchange evaluation: the material that a run of captures on one square wins or loses.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use crate::games::chess::position::{attackers, captured, is_castling, piece_value};

/// The material, in pawns, that a move wins or loses if each side then recaptures for as long as
/// that pays. Pins are ignored.
pub fn gain(position: &Board, mv: Move) -> i32 {
    let Some(piece) = position.piece_on(mv.from).filter(|_| !is_castling(position, mv)) else { return 0 };
    let arrival = mv.promotion.unwrap_or(piece);
    let won = captured(position, mv).map_or(0, piece_value) + piece_value(arrival) - piece_value(piece);
    won - recapture(position, !position.side_to_move(), mv.to, arrival, position.occupied() - mv.from.bitboard())
}

/// What `color` gets by taking `victim` with its least piece, or by declining to.
fn recapture(position: &Board, color: Color, square: Square, victim: Piece, occupied: BitBoard) -> i32 {
    let able = attackers(position, color, square, occupied);
    let least = Piece::ALL.into_iter().find_map(|piece| Some((piece, (able & position.pieces(piece)).next_square()?)));
    let Some((piece, from)) = least else { return 0 };
    let occupied = occupied - from.bitboard();
    if piece == Piece::King && !attackers(position, !color, square, occupied).is_empty() {
        return 0;
    }
    (piece_value(victim) - recapture(position, !color, square, piece, occupied)).max(0)
}
