//! Checkers, by the rules of English draughts.

mod bitboard;
mod engine;
mod evaluation;
mod faults;
mod illegal;
mod notation;
mod opponent;
mod pdn;
mod puzzle;
mod rules;
mod screen;
mod setup;
mod square;
#[cfg(test)]
mod tests;

pub use bitboard::{Bitboard, Move};
pub use rules::Checkers;

use super::coach::Coaching;
use super::puzzle::Puzzles;
use super::{About, BOARD, Daily, POSITION};
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "checkers",
    title: key!("checkers-title"),
    icon: Tile::new("🏁", ""),
    summary: key!("command-checkers"),
    rules: &[key!("checkers-rules")],
    options: &[POSITION, BOARD],
    coaching: Coaching::in_chances(150),
    daily: Some(Daily::Puzzle(Puzzles::of::<Checkers>())),
    ..About::BOARD_GAME
};
