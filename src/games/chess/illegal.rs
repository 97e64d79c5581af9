//! Why a move is refused.

use cozy_chess::{Color, File, Piece, Rank, Square};

use super::fen::BadFen;
use super::moves::Move;
use super::names::{color_name, piece_name};
use crate::chat::{Text, one_of};
use crate::games::pasted::BadPaste;
use crate::say;

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    Ambiguous { candidates: Vec<Move>, listed: Vec<String> },
    UnnamedCapture(String),
    RookOrKing(Box<Illegal>, String),
    Vacant(Square),
    NotYours(Piece, Square),
    NoSuchPiece(Piece),
    NotOnSquare(Piece, Square),
    NotOnFile(Piece, File),
    NotOnRank(Piece, Rank),
    Occupied(Piece, Square),
    OutOfReach(Piece, Square),
    Unreachable(Square, Square),
    Blocked(Piece, Square, Square),
    NothingToCapture(Square),
    NoSuchCapture,
    LateEnPassant,
    Pinned(Piece, Square),
    StillInCheck,
    IntoCheck(Square),
    NoPromotion,
    BadPromotion,
    CastlingRightLost,
    CastlingBlocked(Square),
    CastlingInCheck,
    CastlingAttacked(Square),
    Over,
    InPosition(Color, u16, Box<Illegal>),
    Paste(BadPaste),
    Fen(BadFen),
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("chess-unreadable"),
            Illegal::Ambiguous { listed, .. } => say!("chess-ambiguous", moves = one_of(listed)),
            Illegal::UnnamedCapture(example) => say!("chess-unnamed-capture", example),
            Illegal::RookOrKing(why, instead) => say!("chess-rook-or-king", why = *why, instead),
            Illegal::Vacant(square) => say!("chess-no-piece-there", square = square.to_string()),
            Illegal::NotYours(piece, square) => {
                say!("chess-not-yours", piece = piece_name(piece), square = square.to_string())
            }
            Illegal::NoSuchPiece(piece) => say!("chess-no-such-piece", piece = piece_name(piece)),
            Illegal::NotOnSquare(piece, square) => {
                say!("chess-not-on-square", piece = piece_name(piece), square = square.to_string())
            }
            Illegal::NotOnFile(piece, file) => {
                say!("chess-not-on-file", piece = piece_name(piece), file = file.to_string())
            }
            Illegal::NotOnRank(piece, rank) => {
                say!("chess-not-on-rank", piece = piece_name(piece), rank = rank.to_string())
            }
            Illegal::Occupied(piece, square) => {
                say!("chess-occupied", piece = piece_name(piece), square = square.to_string())
            }
            Illegal::OutOfReach(piece, square) => {
                say!("chess-out-of-reach", piece = piece_name(piece), square = square.to_string())
            }
            Illegal::Unreachable(from, to) => say!("chess-unreachable", from = from.to_string(), to = to.to_string()),
            Illegal::Blocked(piece, square, obstacle) => say!(
                "chess-blocked",
                piece = piece_name(piece),
                square = square.to_string(),
                obstacle = obstacle.to_string()
            ),
            Illegal::NothingToCapture(square) => say!("chess-nothing-to-capture", square = square.to_string()),
            Illegal::NoSuchCapture => say!("chess-no-such-capture"),
            Illegal::LateEnPassant => say!("chess-late-en-passant"),
            Illegal::Pinned(piece, square) => {
                say!("chess-pinned", piece = piece_name(piece), square = square.to_string())
            }
            Illegal::StillInCheck => say!("chess-still-in-check"),
            Illegal::IntoCheck(square) => say!("chess-into-check", square = square.to_string()),
            Illegal::NoPromotion => say!("chess-no-promotion"),
            Illegal::BadPromotion => say!("chess-bad-promotion"),
            Illegal::CastlingRightLost => say!("chess-castling-right-lost"),
            Illegal::CastlingBlocked(square) => say!("chess-castling-blocked", square = square.to_string()),
            Illegal::CastlingInCheck => say!("chess-castling-in-check"),
            Illegal::CastlingAttacked(square) => say!("chess-castling-attacked", square = square.to_string()),
            Illegal::Over => say!("pasted-already-over"),
            Illegal::InPosition(color, number, why) => {
                say!("chess-bad-pasted-move", side = color_name(color), number, why = *why)
            }
            Illegal::Paste(why) => why.into(),
            Illegal::Fen(why) => why.into(),
        }
    }
}

impl From<BadPaste> for Illegal {
    fn from(error: BadPaste) -> Illegal {
        Illegal::Paste(error)
    }
}

impl From<BadFen> for Illegal {
    fn from(error: BadFen) -> Illegal {
        Illegal::Fen(error)
    }
}
