//! What a run of captures on one square comes to.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square};

use crate::games::chess::board::{attackers, captured, is_castling, worth};

/// The pawns' worth that a move wins, or loses, if each side then recaptures for as long as that pays. Pins are ignored.
pub fn gain(board: &Board, mv: Move) -> i32 {
    let Some(piece) = board.piece_on(mv.from).filter(|_| !is_castling(board, mv)) else { return 0 };
    let arrival = mv.promotion.unwrap_or(piece);
    let won = captured(board, mv).map_or(0, worth) + worth(arrival) - worth(piece);
    won - recapture(board, !board.side_to_move(), mv.to, arrival, board.occupied() - mv.from.bitboard())
}

/// What `color` gets by taking `victim` with its least piece, or by declining to.
fn recapture(board: &Board, color: Color, square: Square, victim: Piece, occupied: BitBoard) -> i32 {
    let able = attackers(board, color, square, occupied);
    let least = Piece::ALL.into_iter().find_map(|piece| Some((piece, (able & board.pieces(piece)).next_square()?)));
    let Some((piece, from)) = least else { return 0 };
    let occupied = occupied - from.bitboard();
    if piece == Piece::King && !attackers(board, !color, square, occupied).is_empty() {
        return 0;
    }
    (worth(victim) - recapture(board, !color, square, piece, occupied)).max(0)
}
