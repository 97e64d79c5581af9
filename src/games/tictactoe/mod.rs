//! Tic-tac-toe.

mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use rules::TicTacToe;

use super::About;
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "tictactoe",
    title: key!("tictactoe-title"),
    icon: Tile::new("❌", ""),
    summary: key!("command-tictactoe"),
    rules: &[key!("tictactoe-rules")],
    ..About::BOARD_GAME
};
