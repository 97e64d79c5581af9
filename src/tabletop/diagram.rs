//! The pieces in view as tiles, with their row and column numbers.

use std::ops::Range;

use super::piece::{Kind, Piece, Team};
use super::view::Window;
use crate::chat::{Board, Chessman, Figure, Ground, Ink, Picture, Side, Tile};
use crate::grid::{self, Grid, Square};

const NUMERALS: &str = " 1 2 3 4 5 6 7 8 91011121314151617181920212223242526";
/// The highest number that is one emoji.
const LAST_KEYCAP: usize = 10;

/// A number past ten takes two emoji but one glyph, so its other tile is blank in letters. Rows are
/// numbered on the right, where that blank costs no width.
pub fn diagram(grid: &Grid<Piece>, window: &Window, ground: impl Fn(Square) -> Ground) -> Board {
    let mut rows = column_numbers(&window.columns);
    for row in window.rows.clone() {
        let mut tiles: Vec<Tile> = window.row(row).map(|square| tile(grid.get(square), ground(square))).collect();
        match usize::from(row) + 1 {
            number @ ..=LAST_KEYCAP => tiles.push(Tile::number(number)),
            number => tiles.extend([digit(number / 10, numeral(number)), digit(number % 10, " ")]),
        }
        rows.push(tiles);
    }
    Board { rows, monospaced: true }
}

pub fn tile(piece: Option<Piece>, ground: Ground) -> Tile {
    piece.map_or_else(|| <Piece as grid::Piece>::vacant(ground), |piece| grid::Piece::tile(piece, ground))
}

/// The tens stand above the units.
fn column_numbers(columns: &Range<u8>) -> Vec<Vec<Tile>> {
    let numbers = columns.clone().map(|column| usize::from(column) + 1);
    if usize::from(columns.end) <= LAST_KEYCAP {
        return vec![numbers.map(Tile::number).collect()];
    }
    let tens = numbers.clone().map(|number| if number < 10 { Tile::CORNER } else { digit(number / 10, " ") });
    vec![tens.collect(), numbers.map(|number| digit(number % 10, numeral(number))).collect()]
}

fn digit(digit: usize, glyph: &'static str) -> Tile {
    Tile { glyph, ..Tile::number(digit) }
}

fn numeral(number: usize) -> &'static str {
    NUMERALS.get(2 * number - 2..2 * number).unwrap_or_default().trim_start()
}

impl grid::Piece for Piece {
    fn tile(self, ground: Ground) -> Tile {
        let glyphs = match ground {
            Ground::Selected => ["[P][N][B][R][Q][K][C][W]", "[p][n][b][r][q][k][c][w]"],
            Ground::Target => ["+P++N++B++R++Q++K++C++W+", "+p++n++b++r++q++k++c++w+"],
            Ground::Last => ["(P)(N)(B)(R)(Q)(K)(C)(W)", "(p)(n)(b)(r)(q)(k)(c)(w)"],
            _ => [" P  N  B  R  Q  K  C  W ", "*p *n *b *r *q *k *c *w "],
        };
        let (emoji, side, ink) = match self.team {
            Team::White => ("⚪", Side::White, Ink::Yellow),
            Team::Black => ("⚫", Side::Black, Ink::Blue),
        };
        let figure = match self.kind {
            Kind::Pawn => Figure::Chess(side, Chessman::Pawn),
            Kind::Knight => Figure::Chess(side, Chessman::Knight),
            Kind::Bishop => Figure::Chess(side, Chessman::Bishop),
            Kind::Rook => Figure::Chess(side, Chessman::Rook),
            Kind::Queen => Figure::Chess(side, Chessman::Queen),
            Kind::King => Figure::Chess(side, Chessman::King),
            Kind::Checker | Kind::Crowned => Figure::Checker { side, crowned: self.kind == Kind::Crowned },
        };
        let glyph = &glyphs[self.team as usize][3 * self.kind as usize..][..3];
        Tile::new(emoji, glyph).inked(ink).pictured(Picture::Square(ground, Some(figure)))
    }

    /// The emoji are seen only on controls, where a large square would pass for a piece.
    fn vacant(ground: Ground) -> Tile {
        let (emoji, glyph, ink) = match ground {
            Ground::Target => ("✳️", " + ", Ink::Green),
            Ground::Last => ("🔸", "( )", Ink::Plain),
            Ground::Light => ("▫️", " . ", Ink::Faint),
            _ => ("▪️", " : ", Ink::Faint),
        };
        Tile::new(emoji, glyph).inked(ink).pictured(Picture::Square(ground, None))
    }
}
