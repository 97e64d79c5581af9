//! What pieces are called.

use super::man::{Kind, Man, Team};
use super::piece::Piece;
use crate::chat::{Key, Text, Token};
use crate::{key, say};

/// By team, then by kind. Each is named whole, since its colour may have to agree with it.
const MEN: [[Key; Kind::ALL.len()]; Team::ALL.len()] = [
    [
        key!("tabletop-white-pawn"),
        key!("tabletop-white-knight"),
        key!("tabletop-white-bishop"),
        key!("tabletop-white-rook"),
        key!("tabletop-white-queen"),
        key!("tabletop-white-king"),
        key!("tabletop-white-checker"),
        key!("tabletop-white-crowned"),
    ],
    [
        key!("tabletop-black-pawn"),
        key!("tabletop-black-knight"),
        key!("tabletop-black-bishop"),
        key!("tabletop-black-rook"),
        key!("tabletop-black-queen"),
        key!("tabletop-black-king"),
        key!("tabletop-black-checker"),
        key!("tabletop-black-crowned"),
    ],
];
const COLOURED_TOKENS: [Key; Token::COLOURS as usize] = [
    key!("tabletop-red-token"),
    key!("tabletop-orange-token"),
    key!("tabletop-yellow-token"),
    key!("tabletop-green-token"),
    key!("tabletop-blue-token"),
    key!("tabletop-purple-token"),
];

impl Piece {
    /// Its name where that stands alone, as in a menu.
    pub fn label(self) -> Text {
        say!("tabletop-piece-label", piece = self)
    }
}

/// "white knight", "wall", "red token" or "token A".
impl From<Piece> for Text {
    fn from(piece: Piece) -> Text {
        match piece {
            Piece::Man(Man { team, kind }) => MEN[team as usize][kind as usize].into(),
            Piece::Token(Token::Wall) => say!("tabletop-wall"),
            Piece::Token(Token::Coloured(colour)) => COLOURED_TOKENS[usize::from(colour)].into(),
            Piece::Token(Token::Lettered(letter)) => {
                say!("tabletop-lettered-token", letter = char::from(b'A' + letter))
            }
        }
    }
}
