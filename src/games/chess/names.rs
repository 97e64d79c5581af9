//! What players call the pieces and the sides, and the words that they type in moves.

use cozy_chess::{Color, Piece};

use crate::chat::{Text, Vocabulary};
use crate::{key, say};

pub const WORDS: Vocabulary = Vocabulary(&[
    key!("chess-word-pawn"),
    key!("chess-word-knight"),
    key!("chess-word-bishop"),
    key!("chess-word-rook"),
    key!("chess-word-queen"),
    key!("chess-word-king"),
    key!("chess-word-castle"),
    key!("chess-word-castle-kingside"),
    key!("chess-word-castle-queenside"),
    key!("chess-word-to"),
    key!("chess-word-takes"),
    key!("chess-word-en-passant"),
    key!("chess-word-check"),
    key!("chess-word-checkmate"),
]);

pub fn piece_name(piece: Piece) -> Text {
    match piece {
        Piece::Pawn => say!("chess-pawn"),
        Piece::Knight => say!("chess-knight"),
        Piece::Bishop => say!("chess-bishop"),
        Piece::Rook => say!("chess-rook"),
        Piece::Queen => say!("chess-queen"),
        Piece::King => say!("chess-king"),
    }
}

pub fn color_name(color: Color) -> Text {
    match color {
        Color::White => say!("chess-white"),
        Color::Black => say!("chess-black"),
    }
}
