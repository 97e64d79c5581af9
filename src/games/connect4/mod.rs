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

const ABOUT: About = About {
    name: "connect4",
    title: "Connect 4",
    icon: Tile::new("🔴", ""),
    summary: "Play Connect 4: line up four discs",
    rules: &[
        "Take turns dropping a disc into one of the seven columns. It falls to the lowest free place. Red goes first.",
        "The first to line up four, across, down or diagonally, wins. A full board with no line is a draw.",
        "Tap a column's number, or type it: /move 4. The last disc is drawn square, and a winning line as hearts.",
    ],
    ..About::BOARD_GAME
};
