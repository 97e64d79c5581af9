//! The letters that name the pieces in the main European languages.

use cozy_chess::Piece;

use crate::chat::{Language, folded};
use crate::say;

/// The knight, bishop, rook, queen and king, in lower case.
#[derive(Clone, Copy, PartialEq)]
pub struct Initials([char; 5]);

pub const ENGLISH: Initials = Initials(['n', 'b', 'r', 'q', 'k']);
pub const FRENCH: Initials = Initials(['c', 'f', 't', 'd', 'r']);
const SPANISH_AND_ITALIAN: Initials = Initials(['c', 'a', 't', 'd', 'r']);
const PORTUGUESE: Initials = Initials(['c', 'b', 't', 'd', 'r']);
/// Danish, Norwegian and Swedish have the same.
const GERMAN: Initials = Initials(['s', 'l', 't', 'd', 'k']);
const DUTCH: Initials = Initials(['p', 'l', 't', 'd', 'k']);
const POLISH: Initials = Initials(['s', 'g', 'w', 'h', 'k']);
const HUNGARIAN: Initials = Initials(['h', 'f', 'b', 'v', 'k']);
/// The king's two letters, Кр, are turned into its figurine before they get here.
const RUSSIAN: Initials = Initials(['к', 'с', 'л', 'ф', '♔']);

pub const OTHERS: [Initials; 8] = [FRENCH, SPANISH_AND_ITALIAN, PORTUGUESE, GERMAN, DUTCH, POLISH, HUNGARIAN, RUSSIAN];

/// In the order of `Piece::ALL`.
pub const FIGURINES: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];

impl Initials {
    /// None unless the language's message is five letters.
    pub fn of(language: Language) -> Option<Initials> {
        let letters = folded(&say!("chess-piece-letters").unstyled(language));
        Vec::from_iter(letters.chars().rev()).try_into().ok().map(Initials)
    }

    /// A figurine means the same in every language.
    pub fn piece(self, letter: char) -> Option<Piece> {
        let by_letter = || self.0.iter().position(|&own| own == letter).map(|index| index + 1);
        FIGURINES.iter().position(|&figurine| figurine == letter).or_else(by_letter).map(Piece::index)
    }
}
