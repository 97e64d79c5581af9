//! Chess. cozy-chess generates the moves; the endings, notation and engine are Parlor's own.

mod engine;
mod epd;
mod faults;
mod fen;
mod illegal;
mod moves;
mod names;
mod opponent;
mod pgn;
mod position;
mod puzzle;
mod reasons;
mod rules;
mod screen;
mod setup;
#[cfg(test)]
mod tests;
mod typed;

pub use rules::Chess;

use super::coach::Coaching;
use super::puzzle::Puzzles;
use super::{About, BOARD, Daily, POSITION};
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "chess",
    title: key!("chess-title"),
    icon: Tile::new("♟️", ""),
    summary: key!("command-chess"),
    rules: &[key!("chess-rules")],
    options: &[POSITION, BOARD],
    words: names::WORDS,
    coaching: Coaching::in_chances(220),
    daily: Some(Daily::Puzzle(Puzzles::of::<Chess>())),
    ..About::BOARD_GAME
};
