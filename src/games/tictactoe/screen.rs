//! Nine buttons, which are the board.

use super::rules::{Cell, Mark, SIDE, TicTacToe};
use crate::chat::{Button, Ground, Ink, Screen, Style, Text, Tile};
use crate::games::{Draw, Seat, Tap, View};
use crate::grid::Piece;
use crate::say;

impl Draw for TicTacToe {
    fn draw(&self, view: &View) -> Screen<Tap> {
        let line = self.winning_line();
        let button = |cell: Cell| {
            let (square, tap) = (cell.square(), Tap::Move(cell.to_string()));
            let (ground, style) = match square {
                _ if line.contains(&square) => (Ground::Selected, Style::Success),
                _ if self.last == Some(square) => (Ground::Last, Style::Plain),
                _ => (Ground::Light, Style::Plain),
            };
            match self.grid.get(square) {
                Some(mark) => Button::new("", tap).tile(mark.tile(ground)).style(style).enabled(false),
                None if line.is_empty() => Button::new(cell.to_string(), tap),
                None => Button::new("", tap).tile(Mark::vacant(ground)).enabled(false),
            }
        };
        let last_move = self.last.map(|square| {
            let seat = usize::from(self.grid.get(square) == Some(Mark::Nought));
            say!("tictactoe-last-move", name = view.name(seat), square = square.name())
        });
        let names = line.iter().map(|square| square.name());
        let winning_line =
            (!line.is_empty()).then(|| say!("tictactoe-winning-line", squares = Text::join(names, ", ")));
        Screen::new("").line(last_move).line(winning_line).keypad(SIDE.into(), Cell::all().map(button))
    }

    fn side(seat: Seat) -> Option<Tile> {
        Some(Mark::of(seat).tile(Ground::Light))
    }
}

impl Piece for Mark {
    fn tile(self, ground: Ground) -> Tile {
        match (self, ground) {
            (Mark::Cross, Ground::Selected) => Tile::new("❎", "X*").inked(Ink::Green),
            (Mark::Cross, Ground::Last) => Tile::new("❎", "X").inked(Ink::Red),
            (Mark::Cross, _) => Tile::new("❌", "X").inked(Ink::Red),
            (Mark::Nought, Ground::Selected) => Tile::new("🅾️", "O*").inked(Ink::Green),
            (Mark::Nought, Ground::Last) => Tile::new("🅾️", "O").inked(Ink::Blue),
            (Mark::Nought, _) => Tile::new("⭕", "O").inked(Ink::Blue),
        }
    }

    fn vacant(_ground: Ground) -> Tile {
        Tile::new("▪️", ".").inked(Ink::Faint)
    }
}
