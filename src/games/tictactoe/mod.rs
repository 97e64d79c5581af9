//! Tic-tac-toe.

mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use rules::TicTacToe;

use super::About;
use crate::chat::Tile;

const ABOUT: About = About {
    name: "tictactoe",
    title: "Tic-tac-toe",
    icon: Tile::new("❌", ""),
    summary: "Play tic-tac-toe: three in a row",
    rules: &[
        "Take turns marking an empty square. X goes first.",
        "The first with three in a row, across, down or diagonally, wins. A full board with no line is a draw.",
        "The nine buttons are the board. Tap one, or type it: /move b2. The top left is a1, and 1 to 9 count the \
         squares in reading order. The last mark is boxed, and a winning line is green.",
    ],
    ..About::BOARD_GAME
};
