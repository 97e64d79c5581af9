//! The part of the board that is drawn, and how it pans and zooms.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::piece::Piece;
use crate::grid::{Grid, Square};

/// The squares are buttons: four rows of them leave one for the other controls.
const CLOSE: u8 = 4;
/// Drawn in letters, this many columns fit the narrowest phone.
const USUAL: u8 = 8;
const WIDE: u8 = 10;
const SIDES: [u8; 3] = [CLOSE, USUAL, WIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The top left square.
    corner: Square,
    side: u8,
}

/// The rows and columns of a grid that a view shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<u8>,
    pub columns: Range<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Left,
    Up,
    Down,
    Right,
    In,
    Out,
}

impl View {
    /// The whole board if it fits, and otherwise a part that holds the first piece.
    pub fn opening(grid: &Grid<Piece>) -> View {
        let side = SIDES.into_iter().find(|&side| side >= longest(grid)).unwrap_or(USUAL);
        let view = View { corner: Square::new(0, 0), side };
        grid.pieces().next().map_or(view, |(square, _)| view.revealing(grid, square))
    }

    pub fn window(self, grid: &Grid<Piece>) -> Window {
        let span = |start: u8, length: u8| {
            let side = self.side.clamp(CLOSE, WIDE).min(length);
            let start = start.min(length - side);
            start..start + side
        };
        Window { rows: span(self.corner.row, grid.rows()), columns: span(self.corner.column, grid.columns()) }
    }

    pub fn is_close(self) -> bool {
        self.side <= CLOSE
    }

    /// None where that would show nothing new. Zooming keeps `focus` in the middle if it is in view.
    pub fn shifted(self, grid: &Grid<Piece>, shift: Shift, focus: Option<Square>) -> Option<View> {
        let window = self.window(grid);
        let middle = |span: &Range<u8>| span.start.midpoint(span.end);
        let centre = Square::new(middle(&window.columns), middle(&window.rows));
        let focus = focus.filter(|&square| window.contains(square)).unwrap_or(centre);
        let zoomed = |side: u8| View { side, ..self }.centred(focus);
        let (column, row, step) = (window.columns.start, window.rows.start, self.side / 2);
        let panned = |column: u8, row: u8| View { corner: Square::new(column, row), ..self };
        let view = match shift {
            Shift::Left => panned(column.saturating_sub(step), row),
            Shift::Up => panned(column, row.saturating_sub(step)),
            Shift::Down => panned(column, row.saturating_add(step)),
            Shift::Right => panned(column.saturating_add(step), row),
            Shift::In => zoomed(SIDES.into_iter().rfind(|&side| side < self.side)?),
            Shift::Out => zoomed(SIDES.into_iter().find(|&side| side > self.side)?),
        };
        (view.window(grid) != window).then_some(view)
    }

    /// Moves only if `square` is out of view.
    pub fn revealing(self, grid: &Grid<Piece>, square: Square) -> View {
        if self.window(grid).contains(square) { self } else { self.centred(square) }
    }

    fn centred(self, square: Square) -> View {
        let start = |middle: u8| middle.saturating_sub(self.side / 2);
        View { corner: Square::new(start(square.column), start(square.row)), ..self }
    }
}

impl Window {
    pub fn contains(&self, square: Square) -> bool {
        self.rows.contains(&square.row) && self.columns.contains(&square.column)
    }

    pub fn is_whole(&self, grid: &Grid<Piece>) -> bool {
        self.rows == (0..grid.rows()) && self.columns == (0..grid.columns())
    }

    /// The top left square and the bottom right.
    pub fn corners(&self) -> [Square; 2] {
        let Window { rows, columns } = self;
        [Square::new(columns.start, rows.start), Square::new(columns.end - 1, rows.end - 1)]
    }

    pub fn row(&self, row: u8) -> impl Iterator<Item = Square> + use<> {
        self.columns.clone().map(move |column| Square { column, row })
    }
}

fn longest(grid: &Grid<Piece>) -> u8 {
    grid.rows().max(grid.columns())
}
