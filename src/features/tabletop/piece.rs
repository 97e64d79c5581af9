//! What can stand on a square, and how it is stored.

use serde::{Deserialize, Serialize};

use super::man::{Kind, Man, Team};
use crate::chat::Token;
use crate::grid::{BadGrid, Symbol};

pub const COLOURS: [&str; Token::COLOURS as usize] = ["red", "orange", "yellow", "green", "blue", "purple"];
const MEN: usize = Team::ALL.len() * Kind::ALL.len();

/// Stored as its [symbol](Symbol::symbol).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub enum Piece {
    Man(Man),
    /// It goes to any empty square, stands in a man's way, and neither captures nor is captured.
    Token(Token),
}

impl Piece {
    pub fn man(self) -> Option<Man> {
        match self {
            Piece::Man(man) => Some(man),
            Piece::Token(_) => None,
        }
    }

    pub fn may_capture(self, other: Piece) -> bool {
        self.man().zip(other.man()).is_some_and(|(own, other)| own.team != other.team)
    }
}

impl Symbol for Piece {
    const ALL: &[Piece] = &{
        let mut all = [Piece::Token(Token::Wall); MEN + 1 + COLOURS.len() + Token::LETTERS as usize];
        let mut index = 0;
        while index < all.len() {
            all[index] = match index.checked_sub(MEN) {
                None => Piece::Man(Man {
                    team: Team::ALL[index / Kind::ALL.len()],
                    kind: Kind::ALL[index % Kind::ALL.len()],
                }),
                Some(0) => Piece::Token(Token::Wall),
                Some(token) if token <= COLOURS.len() => Piece::Token(Token::Coloured(token as u8 - 1)),
                Some(token) => Piece::Token(Token::Lettered(token as u8 - 1 - Token::COLOURS)),
            };
            index += 1;
        }
        all
    };

    fn symbol(self) -> char {
        let after = |first: char, count: u8| (first..).nth(count.into()).unwrap_or(first);
        match self {
            Piece::Man(man) => man.letter(),
            Piece::Token(Token::Wall) => '#',
            Piece::Token(Token::Coloured(colour)) => after('1', colour),
            Piece::Token(Token::Lettered(letter)) => after('Ⓐ', letter),
        }
    }
}

impl From<Piece> for char {
    fn from(piece: Piece) -> char {
        piece.symbol()
    }
}

impl TryFrom<char> for Piece {
    type Error = BadGrid;

    fn try_from(symbol: char) -> Result<Piece, BadGrid> {
        Piece::ALL.iter().copied().find(|piece| piece.symbol() == symbol).ok_or(BadGrid::Symbol(symbol))
    }
}
