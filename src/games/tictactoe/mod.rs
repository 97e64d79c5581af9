//! Tic-tac-toe.

mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use rules::TicTacToe;

use super::About;
use super::coach::Coaching;
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "tictactoe",
    title: key!("tictactoe-title"),
    icon: Tile::new("❌", ""),
    summary: key!("command-tictactoe"),
    rules: &[key!("tictactoe-rules")],
    coaching: Coaching::in_chances(20),
    ..About::BOARD_GAME
};
