//! Turning a grid into tiles.

use super::{Grid, Square};
use crate::chat::{Ground, Tile};

/// A piece that knows how to draw itself.
pub trait Piece: Copy {
    fn tile(self, ground: Ground) -> Tile;

    fn vacant(ground: Ground) -> Tile;
}

impl<P: Piece> Grid<P> {
    /// Rows from the top; `ground` says which squares are marked.
    pub fn tiles(&self, ground: impl Fn(Square) -> Ground) -> Vec<Vec<Tile>> {
        let tile = |square: Square| match self.get(square) {
            Some(piece) => piece.tile(ground(square)),
            None => P::vacant(ground(square)),
        };
        let row = |row: u8| (0..self.columns()).map(|column| tile(Square { column, row })).collect();
        (0..self.rows()).map(row).collect()
    }
}

/// Puts a label above each column and before each row; each closure is given the index as drawn.
pub fn labelled(
    mut rows: Vec<Vec<Tile>>,
    column_label: impl Fn(usize) -> Tile,
    row_label: impl Fn(usize) -> Tile,
) -> Vec<Vec<Tile>> {
    let columns = rows.first().map_or(0, Vec::len);
    for (index, row) in rows.iter_mut().enumerate() {
        row.insert(0, row_label(index));
    }
    rows.insert(0, [Tile::CORNER].into_iter().chain((0..columns).map(column_label)).collect());
    rows
}
