//! A new tabletop's size, and the pieces that it starts with.

use std::ops::RangeInclusive;

use super::man::{Kind, Man, Team};
use super::piece::Piece;
use super::view::View;
use crate::chat::{Key, Refusal, choice};
use crate::grid::{Grid, Square};
use crate::{key, say};

const SIDES: RangeInclusive<u8> = 2..=26;
const USUAL_SIDE: i64 = 8;

/// Black's rows from the top. White's are their reflection.
type Formation = &'static [&'static str];

const STARTER: Formation = &["rkn", ".p."];
const CHESS: Formation = &["rnbqkbnr", "pppppppp"];
const SKIRMISH: Formation = &[".bkr.", "n...w"];

/// A size and a setup that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) setup: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Starter,
    Empty,
    Chess,
    Checkers,
    Skirmish,
}

impl Setup {
    pub const ALL: [Setup; 5] = [Setup::Starter, Setup::Empty, Setup::Chess, Setup::Checkers, Setup::Skirmish];
    pub const NAMES: [&str; 5] = ["starter", "empty", "chess", "checkers", "skirmish"];

    pub fn named(name: &str) -> Option<Setup> {
        Setup::ALL.into_iter().find(|setup| setup.name() == name)
    }

    pub fn name(self) -> &'static str {
        Setup::NAMES[self as usize]
    }
}

impl Plan {
    pub fn new(rows: Option<i64>, columns: Option<i64>, setup: Setup) -> Result<Plan, Refusal> {
        let rows = side(rows, key!("tabletop-bad-rows", least, most, asked))?;
        let columns = side(columns, key!("tabletop-bad-columns", least, most, asked))?;
        let (least_rows, least_columns) = match setup {
            Setup::Chess => room(CHESS),
            Setup::Skirmish => room(SKIRMISH),
            Setup::Starter | Setup::Empty | Setup::Checkers => (0, 0),
        };
        if rows < least_rows || columns < least_columns {
            let setup = choice(setup.name());
            return Err(Refusal::new(say!("tabletop-too-small", setup, rows = least_rows, columns = least_columns)));
        }
        Ok(Plan { rows, columns, setup })
    }

    pub(super) fn lay_out(self) -> Grid<Piece> {
        let mut grid = Grid::new(self.columns, self.rows);
        match self.setup {
            Setup::Starter => starter(&mut grid),
            Setup::Empty => {}
            Setup::Chess => face_off(&mut grid, CHESS, (self.rows, self.columns)),
            Setup::Checkers => checkers(&mut grid),
            Setup::Skirmish => face_off(&mut grid, SKIRMISH, (self.rows, self.columns)),
        }
        grid
    }
}

pub fn is_dark(square: Square) -> bool {
    square.row % 2 != square.column % 2
}

fn side(asked: Option<i64>, refusal: Key<3>) -> Result<u8, Refusal> {
    let asked = asked.unwrap_or(USUAL_SIDE);
    let side = u8::try_from(asked).ok().filter(|side| SIDES.contains(side));
    side.ok_or_else(|| Refusal::new(refusal.with([(*SIDES.start()).into(), (*SIDES.end()).into(), asked.into()])))
}

/// The rows and columns that both teams need.
fn room(formation: Formation) -> (u8, u8) {
    (2 * formation.len() as u8, formation[0].len() as u8)
}

/// Both teams stand within the first view, however large the board.
fn starter(grid: &mut Grid<Piece>) {
    let window = View::opening(grid).window(grid);
    let (rows, columns) = (window.rows.end, window.columns.end);
    let (least_rows, least_columns) = room(STARTER);
    face_off(grid, if rows >= least_rows && columns >= least_columns { STARTER } else { &["k"] }, (rows, columns));
}

/// Centres the teams on the top and bottom of an area at the grid's top left.
fn face_off(grid: &mut Grid<Piece>, formation: Formation, (rows, columns): (u8, u8)) {
    let margin = (columns - room(formation).1) / 2;
    for (row, letters) in (0..).zip(formation) {
        for (column, letter) in (margin..).zip(letters.chars()) {
            grid.set(Square::new(column, row), Piece::try_from(letter).ok());
            grid.set(Square::new(column, rows - 1 - row), Piece::try_from(letter.to_ascii_uppercase()).ok());
        }
    }
}

/// An odd last column stays empty, or one team could have more men.
fn checkers(grid: &mut Grid<Piece>) {
    let (depth, width) = ((grid.rows() / 2 - 1).clamp(1, 4), grid.columns() / 2 * 2);
    for square in grid.squares().filter(|&square| is_dark(square) && square.column < width) {
        let team = match square.row {
            row if row < depth => Team::Black,
            row if row >= grid.rows() - depth => Team::White,
            _ => continue,
        };
        grid.set(square, Some(Piece::Man(Man { team, kind: Kind::Checker })));
    }
}
