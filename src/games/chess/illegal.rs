//! Why a move is refused.

use cozy_chess::{Color, Piece, Square};

use super::fen::BadFen;
use super::moves::Move;
use super::position::{color_name, piece_name};
use crate::chat::Text;
use crate::games::pasted::BadPaste;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that is not a move: write one like e4, Nf3, g1f3, exd5, 0-0 or e8=Q")]
    Unreadable,
    #[error("say which move you mean: {listed}")]
    Ambiguous { candidates: Vec<Move>, listed: String },
    #[error("a pawn's capture starts with the file that it leaves, as in {0}")]
    UnnamedCapture(String),
    #[error("{0}. If R is your king, write {1}")]
    RookOrKing(Box<Illegal>, String),
    #[error("there is no piece on {0}")]
    Vacant(Square),
    #[error("the {} on {} is not yours", piece_name(*.0), .1)]
    NotYours(Piece, Square),
    #[error("you have no {}", piece_name(*.0))]
    NoSuchPiece(Piece),
    #[error("you have no {} on {}", piece_name(*.0), .1)]
    NotThere(Piece, String),
    #[error("your own {} is on {}", piece_name(*.0), .1)]
    Occupied(Piece, Square),
    #[error("no {} of yours can reach {}", piece_name(*.0), .1)]
    OutOfReach(Piece, Square),
    #[error("the piece on {0} cannot move to {1}")]
    Unreachable(Square, Square),
    #[error("the {} on {} is blocked by the piece on {}", piece_name(*.0), .1, .2)]
    Blocked(Piece, Square, Square),
    #[error("a pawn moves diagonally only to capture, and there is nothing to take on {0}")]
    NothingToCapture(Square),
    #[error("no pawn of yours can make that capture")]
    NoSuchCapture,
    #[error("a pawn can be taken en passant only straight after its double step")]
    LateEnPassant,
    #[error("the {} on {} is pinned: that move would expose your king", piece_name(*.0), .1)]
    Pinned(Piece, Square),
    #[error("your king is in check, and that move does not get it out")]
    StillInCheck,
    #[error("your king would be in check on {0}")]
    IntoCheck(Square),
    #[error("only a pawn that reaches the last rank is promoted")]
    NoPromotion,
    #[error("a pawn is promoted to a queen, rook, bishop or knight")]
    BadPromotion,
    #[error("you cannot castle there, because the king or that rook has moved or the rook is gone")]
    CastlingRightLost,
    #[error("you cannot castle while there is a piece on {0}")]
    CastlingBlocked(Square),
    #[error("you cannot castle out of check")]
    CastlingInCheck,
    #[error("you cannot castle while {0} is attacked")]
    CastlingAttacked(Square),
    #[error("the game is already over")]
    Over,
    #[error("{}'s move {} in that position cannot be played: {}", color_name(*.0), .1, .2)]
    InPosition(Color, u16, Box<Illegal>),
    #[error(transparent)]
    Paste(#[from] BadPaste),
    #[error(transparent)]
    Fen(#[from] BadFen),
}

// TRANSITION: replace with a match whose arms are messages.
impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        error.to_string().into()
    }
}
