//! The board in emoji, over a button for each column.

use super::rules::{COLUMNS, Column, Connect4, Disc};
use crate::chat::{Board, Button, Ground, Ink, Screen, Tile};
use crate::games::{Draw, Game, Seat, Tap, View};
use crate::grid::{Piece, Square};
use crate::say;

impl Draw for Connect4 {
    fn draw(&self, view: &View) -> Screen<Tap> {
        let line = self.winning_line();
        let ground = |square: Square| match square {
            _ if line.contains(&square) => Ground::Selected,
            _ if self.last == Some(square) => Ground::Last,
            _ => Ground::Dark,
        };
        let mut rows = self.grid.tiles(ground);
        rows.push((1..=usize::from(COLUMNS)).map(Tile::number).collect());

        let last_move = self.last.map(|square| {
            let seat = usize::from(self.grid.get(square) == Some(Disc::Yellow));
            say!("connect4-last-move", name = view.name(seat), column = Column(square.column).to_string())
        });
        let open = self.moves();
        let button = |column: Column| {
            Button::new(column.to_string(), Tap::Move(column.to_string())).enabled(open.contains(&column))
        };
        let screen = Screen::new("").board(Board { rows, monospaced: false }).line(last_move);
        if open.is_empty() { screen } else { screen.keypad(4, (0..COLUMNS).map(Column).map(button)) }
    }

    fn side(seat: Seat) -> Option<Tile> {
        Some(Disc::of(seat).tile(Ground::Dark))
    }
}

impl Piece for Disc {
    fn tile(self, ground: Ground) -> Tile {
        let tile = match (self, ground) {
            (Disc::Red, Ground::Selected) => Tile::new("❤️", "*X*"),
            (Disc::Red, Ground::Last) => Tile::new("🟥", "(X)"),
            (Disc::Red, _) => Tile::new("🔴", " X "),
            (Disc::Yellow, Ground::Selected) => Tile::new("💛", "*O*"),
            (Disc::Yellow, Ground::Last) => Tile::new("🟨", "(O)"),
            (Disc::Yellow, _) => Tile::new("🟡", " O "),
        };
        tile.inked(if self == Disc::Red { Ink::Red } else { Ink::Yellow })
    }

    fn vacant(_ground: Ground) -> Tile {
        Tile::new("⚫", " . ").inked(Ink::Faint)
    }
}
