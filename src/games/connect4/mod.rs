//! Connect 4.

mod evaluation;
mod lines;
mod opponent;
mod rules;
mod screen;
mod solver;
#[cfg(test)]
mod tests;
mod zugzwang;

pub use rules::Connect4;

use super::About;
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "connect4",
    title: key!("connect4-title"),
    icon: Tile::new("🔴", ""),
    summary: key!("command-connect4"),
    rules: &[key!("connect4-rules")],
    ..About::BOARD_GAME
};
