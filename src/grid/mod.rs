//! A two-dimensional array of pieces, shared by every board game and the tabletop.

mod drawing;
mod square;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use drawing::{Piece, labelled};
pub use square::{DIAGONALS, Direction, EVERY_WAY, ORTHOGONALS, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<P> {
    columns: u8,
    rows: u8,
    cells: Vec<Option<P>>,
}

/// A piece that is one character in a grid's text form, which is how grids are stored.
pub trait Symbol: Copy + 'static {
    const ALL: &[Self];

    fn symbol(self) -> char;
}

/// Only stored text is read as a grid, so this is for the log and never for a player.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGrid {
    #[error("a grid needs 1 to 255 rows of equal length")]
    Shape,
    #[error("no piece is written {0:?}")]
    Symbol(char),
}

impl<P: Copy> Grid<P> {
    pub fn new(columns: u8, rows: u8) -> Self {
        Grid { columns, rows, cells: vec![None; usize::from(columns) * usize::from(rows)] }
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn contains(&self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    /// Nothing for a square that is empty or off the grid.
    pub fn get(&self, square: Square) -> Option<P> {
        self.cells[self.index(square)?]
    }

    /// Returns what stood there. A square off the grid takes nothing.
    pub fn set(&mut self, square: Square, piece: Option<P>) -> Option<P> {
        let index = self.index(square)?;
        std::mem::replace(&mut self.cells[index], piece)
    }

    /// In reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<P> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Square { column, row }))
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, P)> {
        self.squares().filter_map(|square| Some((square, self.get(square)?)))
    }

    pub fn step(&self, from: Square, (right, down): Direction) -> Option<Square> {
        let square = Square { column: from.column.checked_add_signed(right)?, row: from.row.checked_add_signed(down)? };
        self.contains(square).then_some(square)
    }

    /// The squares beyond `from` as far as the edge.
    pub fn ray(&self, from: Square, direction: Direction) -> impl Iterator<Item = Square> {
        std::iter::successors(self.step(from, direction), move |&square| self.step(square, direction))
    }

    fn index(&self, square: Square) -> Option<usize> {
        let index = usize::from(square.row) * usize::from(self.columns) + usize::from(square.column);
        self.contains(square).then_some(index)
    }
}

impl<P: Copy + PartialEq> Grid<P> {
    /// The squares of every line through `square` with at least `length` of its piece in a row.
    pub fn lines_through(&self, square: Square, length: usize) -> Vec<Square> {
        let Some(piece) = self.get(square) else { return Vec::new() };
        let run = |direction| self.ray(square, direction).take_while(move |&next| self.get(next) == Some(piece));
        let line = |(right, down): Direction| -> Vec<Square> {
            run((-right, -down)).chain([square]).chain(run((right, down))).collect()
        };
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(line);
        lines.filter(|line| line.len() >= length).flatten().collect()
    }
}

/// Rows from the top, joined by `/`, with `.` for an empty square.
impl<P: Symbol> fmt::Display for Grid<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |cells: &[Option<P>]| -> String { cells.iter().map(|cell| cell.map_or('.', P::symbol)).collect() };
        let rows: Vec<String> = self.cells.chunks(usize::from(self.columns).max(1)).map(row).collect();
        f.write_str(&rows.join("/"))
    }
}

/// Rows may also be apart by white space, so that a test can draw a board.
impl<P: Symbol> FromStr for Grid<P> {
    type Err = BadGrid;

    fn from_str(text: &str) -> Result<Self, BadGrid> {
        let lines: Vec<&str> = text.split('/').flat_map(str::split_whitespace).collect();
        let width = lines.first().ok_or(BadGrid::Shape)?.chars().count();
        let (Ok(columns), Ok(rows)) = (u8::try_from(width), u8::try_from(lines.len())) else {
            return Err(BadGrid::Shape);
        };
        if lines.iter().any(|line| line.chars().count() != width) {
            return Err(BadGrid::Shape);
        }
        let cell = |symbol: char| match P::ALL.iter().find(|piece| piece.symbol() == symbol) {
            None if symbol != '.' => Err(BadGrid::Symbol(symbol)),
            piece => Ok(piece.copied()),
        };
        let cells = lines.iter().flat_map(|line| line.chars()).map(cell).collect::<Result<_, _>>()?;
        Ok(Grid { columns, rows, cells })
    }
}

impl<P: Symbol> Serialize for Grid<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, P: Symbol> Deserialize<'de> for Grid<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
