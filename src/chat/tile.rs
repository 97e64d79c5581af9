//! One cell of a board, in the three ways that it may be drawn.

use super::{Key, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// One Unicode emoji.
    pub emoji: &'static str,
    /// ASCII, for terminals and monospaced boards; on a board, one to three characters.
    pub glyph: &'static str,
    /// What a terminal says for it in a line of text, where no glyph would do.
    pub name: Option<Key>,
    pub ink: Ink,
    /// Drawn instead of `emoji` once Discord has the whole set.
    pub picture: Option<Picture>,
}

/// A glyph's colour in a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Red,
    Yellow,
    Green,
    Blue,
}

impl Tile {
    /// Fills the corner between a board's labels.
    pub const CORNER: Tile = Tile::new("▪️", " ").pictured(Picture::Corner);

    pub const fn new(emoji: &'static str, glyph: &'static str) -> Tile {
        Tile { emoji, glyph, name: None, ink: Ink::Plain, picture: None }
    }

    pub const fn named(self, name: Key) -> Tile {
        Tile { name: Some(name), ..self }
    }

    pub const fn inked(self, ink: Ink) -> Tile {
        Tile { ink, ..self }
    }

    pub const fn pictured(self, picture: Picture) -> Tile {
        Tile { picture: Some(picture), ..self }
    }

    /// The label for 0 to 26. Past 10 there is no emoji, so the board must be monospaced.
    pub fn number(number: usize) -> Tile {
        const EMOJI: [&str; 11] = ["0️⃣", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
        const GLYPHS: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26";
        Tile::label(
            EMOJI.get(number).copied().or(Some("#️⃣")),
            GLYPHS.split(' ').nth(number),
            Picture::Number(number as u8),
        )
    }

    /// The label for a (0) to z (25).
    pub fn letter(index: usize) -> Tile {
        const EMOJI: &str = "🇦🇧🇨🇩🇪🇫🇬🇭🇮🇯🇰🇱🇲🇳🇴🇵🇶🇷🇸🇹🇺🇻🇼🇽🇾🇿";
        const GLYPHS: &str = "abcdefghijklmnopqrstuvwxyz";
        Tile::label(EMOJI.get(index * 4..index * 4 + 4), GLYPHS.get(index..=index), Picture::Letter(index as u8))
    }

    fn label(emoji: Option<&'static str>, glyph: Option<&'static str>, picture: Picture) -> Tile {
        emoji
            .zip(glyph)
            .map_or(Tile::CORNER, |(emoji, glyph)| Tile::new(emoji, glyph).inked(Ink::Faint).pictured(picture))
    }
}
