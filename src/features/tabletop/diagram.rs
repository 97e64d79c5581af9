//! The pieces in view as tiles, with their row and column numbers.

use super::piece::{Kind, Piece, Team};
use super::view::Window;
use crate::chat::{Board, Chessman, Figure, Ground, Ink, Picture, Side, Tile};
use crate::grid::{self, Grid, Square};

/// Rows are numbered on the right, where two digits cost a phone the least width.
pub fn diagram(grid: &Grid<Piece>, window: &Window, ground: impl Fn(Square) -> Ground) -> Board {
    let number = |index: u8| Tile::number(usize::from(index) + 1);
    let tiles =
        |row: u8| window.row(row).map(|square| tile(grid.get(square), ground(square))).chain([number(row)]).collect();
    let header = window.columns.clone().map(number).collect();
    Board { rows: [header].into_iter().chain(window.rows.clone().map(tiles)).collect(), monospaced: true }
}

pub fn tile(piece: Option<Piece>, ground: Ground) -> Tile {
    piece.map_or_else(|| <Piece as grid::Piece>::vacant(ground), |piece| grid::Piece::tile(piece, ground))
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
