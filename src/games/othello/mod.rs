//! Othello.

mod bitboard;
mod endgame;
mod evaluation;
mod illegal;
mod opponent;
mod rules;
mod screen;
mod setup;
#[cfg(test)]
mod tests;
mod weights;

pub use rules::Othello;

use super::About;
use crate::chat::{Tile, Vocabulary};
use crate::key;

const ABOUT: About = About {
    name: "othello",
    title: key!("othello-title"),
    icon: Tile::new("⚪", ""),
    summary: key!("command-othello"),
    rules: &[key!("othello-rules")],
    words: Vocabulary(&[key!("othello-word-pass")]),
    ..About::BOARD_GAME
};
