//! The pieces in view as tiles, with their columns' letters and their rows' numbers.

use super::man::{Kind, Man, Team};
use super::piece::Piece;
use super::view::Window;
use crate::chat::{Board, Chessman, Figure, Ground, Ink, Picture, Side, Tile, Token};
use crate::grid::{self, Grid, Square};

/// Rows are numbered on the right, where two digits cost a phone the least width.
pub fn diagram(grid: &Grid<Piece>, window: &Window, ground: impl Fn(Square) -> Ground) -> Board {
    let number = |index: u8| Tile::number(usize::from(index) + 1);
    let tiles =
        |row: u8| window.row(row).map(|square| tile(grid.get(square), ground(square))).chain([number(row)]).collect();
    let header = window.columns.clone().map(|column| Tile::letter(column.into())).collect();
    Board { rows: [header].into_iter().chain(window.rows.clone().map(tiles)).collect(), monospaced: true }
}

pub fn tile(piece: Option<Piece>, ground: Ground) -> Tile {
    piece.map_or_else(|| <Piece as grid::Piece>::vacant(ground), |piece| grid::Piece::tile(piece, ground))
}

impl grid::Piece for Piece {
    fn tile(self, ground: Ground) -> Tile {
        match self {
            Piece::Man(man) => man_tile(man, ground),
            Piece::Token(token) => token_tile(token, ground == Ground::Selected),
        }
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

fn man_tile(man: Man, ground: Ground) -> Tile {
    let glyphs = match ground {
        Ground::Selected => ["[P][N][B][R][Q][K][C][W]", "[p][n][b][r][q][k][c][w]"],
        Ground::Target => ["+P++N++B++R++Q++K++C++W+", "+p++n++b++r++q++k++c++w+"],
        Ground::Last => ["(P)(N)(B)(R)(Q)(K)(C)(W)", "(p)(n)(b)(r)(q)(k)(c)(w)"],
        _ => [" P  N  B  R  Q  K  C  W ", "*p *n *b *r *q *k *c *w "],
    };
    let (emoji, side, ink) = match man.team {
        Team::White => ("⚪", Side::White, Ink::Yellow),
        Team::Black => ("⚫", Side::Black, Ink::Blue),
    };
    let figure = match man.kind {
        Kind::Pawn => Figure::Chess(side, Chessman::Pawn),
        Kind::Knight => Figure::Chess(side, Chessman::Knight),
        Kind::Bishop => Figure::Chess(side, Chessman::Bishop),
        Kind::Rook => Figure::Chess(side, Chessman::Rook),
        Kind::Queen => Figure::Chess(side, Chessman::Queen),
        Kind::King => Figure::Chess(side, Chessman::King),
        Kind::Checker | Kind::Crowned => Figure::Checker { side, crowned: man.kind == Kind::Crowned },
    };
    let glyph = &glyphs[man.team as usize][3 * man.kind as usize..][..3];
    Tile::new(emoji, glyph).inked(ink).pictured(Picture::Square(ground, Some(figure)))
}

fn token_tile(token: Token, is_selected: bool) -> Tile {
    const COLOURS: [(&str, &str, Ink); Token::COLOURS as usize] = [
        ("🔴", "@r [@]", Ink::Red),
        ("🟠", "@o [@]", Ink::Yellow),
        ("🟡", "@y [@]", Ink::Yellow),
        ("🟢", "@g [@]", Ink::Green),
        ("🔵", "@b [@]", Ink::Blue),
        ("🟣", "@p [@]", Ink::Blue),
    ];
    const LETTERS: &str = "<A>{A}<B>{B}<C>{C}<D>{D}<E>{E}<F>{F}<G>{G}<H>{H}<I>{I}<J>{J}<K>{K}<L>{L}<M>{M}\
                           <N>{N}<O>{O}<P>{P}<Q>{Q}<R>{R}<S>{S}<T>{T}<U>{U}<V>{V}<W>{W}<X>{X}<Y>{Y}<Z>{Z}";
    // Each has two glyphs, the second for when it is selected.
    let (emoji, glyphs, ink) = match token {
        Token::Wall => ("🧱", "###[#]", Ink::Plain),
        Token::Coloured(colour) => COLOURS[usize::from(colour)],
        Token::Lettered(letter) => (Tile::letter(letter.into()).emoji, &LETTERS[6 * usize::from(letter)..], Ink::Green),
    };
    let (glyph, ground) = if is_selected { (&glyphs[3..6], Ground::Selected) } else { (&glyphs[..3], Ground::Light) };
    Tile::new(emoji, glyph).inked(ink).pictured(Picture::Square(ground, Some(Figure::Token(token))))
}
