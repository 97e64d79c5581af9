//! Othello.

mod bitboard;
mod endgame;
mod evaluation;
mod faults;
mod illegal;
mod opponent;
mod puzzle;
mod rules;
mod screen;
mod setup;
#[cfg(test)]
mod tests;
mod weights;

pub use rules::Othello;

use super::coach::Coaching;
use super::puzzle::Puzzles;
use super::{About, Daily};
use crate::chat::{Tile, Vocabulary};
use crate::key;

const ABOUT: About = About {
    name: "othello",
    title: key!("othello-title"),
    icon: Tile::new("⚪", ""),
    summary: key!("command-othello"),
    rules: &[key!("othello-rules")],
    words: Vocabulary(&[key!("othello-word-pass")]),
    coaching: Coaching::in_chances(150),
    daily: Some(Daily::Puzzle(Puzzles::of::<Othello>())),
    ..About::BOARD_GAME
};
