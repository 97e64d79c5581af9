//! Dice on a screen.

use super::Dice;
use crate::chat::{Ink, Picture, Text, Tile};
use crate::text;

/// Without pictures a die is a keycap emoji, which has one colour, so only this marks held dice.
const LOCK: Tile = Tile::new("🔒", "");

/// A die showing 1 to 6.
pub fn tile(face: u8) -> Tile {
    Tile::number(face.into()).inked(Ink::Plain).pictured(Picture::Die { face, held: false })
}

/// The same die, set aside.
pub fn held_tile(face: u8) -> Tile {
    tile(face).inked(Ink::Green).pictured(Picture::Die { face, held: true })
}

/// Dice side by side.
pub fn row(dice: &Dice) -> Text {
    Text::join(dice.iter().map(tile), " ")
}

/// Dice that are set aside, behind a lock; nothing if there are none.
pub fn held_row(dice: &Dice) -> Text {
    (!dice.is_empty()).then(|| text![LOCK, " ", Text::join(dice.iter().map(held_tile), " ")]).into()
}
