//! What to tell somebody whose roll means something else in another bot.

use crate::chat::Text;
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// `+d20` or `-d20`.
    Sign,
    /// `4 d20`.
    SpacedCount(u32),
    D66,
    /// `2x3+d6`.
    Multiplied,
    /// `r2`.
    RerollOf(i64),
    /// `e6`.
    ExplodesAgain,
    /// `>4` or `<4`.
    Strict(i64),
    /// `2d6>=7`, where every die gives the same answer.
    EachDieCompared,
    /// `3d6+1>4`.
    TotalCompared,
    AdvantageInLabel,
    DiceInLabel,
}

impl From<Note> for Text {
    fn from(note: Note) -> Text {
        match note {
            Note::Sign => say!("notation-note-sign"),
            Note::SpacedCount(count) => say!("notation-note-spaced-count", count),
            Note::D66 => say!("notation-note-d66"),
            Note::Multiplied => say!("notation-note-multiplied"),
            Note::RerollOf(face) => say!("notation-note-reroll", face),
            Note::ExplodesAgain => say!("notation-note-explodes-again"),
            Note::Strict(number) => say!("notation-note-strict", number),
            Note::EachDieCompared => say!("notation-note-each-die-compared"),
            Note::TotalCompared => say!("notation-note-total-compared"),
            Note::AdvantageInLabel => say!("notation-note-advantage-in-label"),
            Note::DiceInLabel => say!("notation-note-dice-in-label"),
        }
    }
}
