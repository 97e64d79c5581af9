//! Connect 4.

mod evaluation;
mod faults;
mod lines;
mod opponent;
mod puzzle;
mod rules;
mod screen;
mod solver;
#[cfg(test)]
mod tests;
mod zugzwang;

pub use rules::Connect4;

use super::coach::Coaching;
use super::puzzle::Puzzles;
use super::{About, Daily};
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "connect4",
    title: key!("connect4-title"),
    icon: Tile::new("🔴", ""),
    summary: key!("command-connect4"),
    rules: &[key!("connect4-rules")],
    coaching: Coaching::in_chances(1500),
    daily: Some(Daily::Puzzle(Puzzles::of::<Connect4>())),
    ..About::BOARD_GAME
};
