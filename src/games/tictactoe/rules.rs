//! Marking squares and finding three in a row.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::{Text, whole_number};
use crate::games::pasted::{self, BadPaste, Dialect};
use crate::games::{About, Ending, Game, Layout, Line, Options, Seat, Status};
use crate::grid::{Grid, Square, Symbol};
use crate::{reason, say};

pub const SIDE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TicTacToe {
    pub(super) grid: Grid<Mark>,
    pub(super) last: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Cross,
    Nought,
}

/// From 0, in reading order; written as its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(super) u8);

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchSquare,
    Taken(Cell),
    Over,
    InPosition(usize, Box<Illegal>),
    Paste(BadPaste),
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NoSuchSquare => say!("tictactoe-no-such-square"),
            Illegal::Taken(cell) => say!("tictactoe-taken", square = cell.to_string()),
            Illegal::Over => say!("pasted-already-over"),
            Illegal::InPosition(number, why) => say!("pasted-bad-move", number, why = *why),
            Illegal::Paste(why) => why.into(),
        }
    }
}

impl From<BadPaste> for Illegal {
    fn from(error: BadPaste) -> Illegal {
        Illegal::Paste(error)
    }
}

impl Game for TicTacToe {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Cell;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(read(options.position())?.last)
    }

    fn read_line(position: &str) -> Option<Result<Line<Self>, Illegal>> {
        Some(read(position))
    }

    fn status(&self) -> Status {
        match self.grid.pieces().count() {
            marks if !self.winning_line().is_empty() => {
                Status::Over(Ending::won((marks + 1) % 2, reason!("ending-three-in-a-row")))
            }
            9 => Status::Over(Ending::drawn(reason!("ending-full-board"))),
            marks => Status::Turn(marks % 2),
        }
    }

    fn moves(&self) -> Vec<Cell> {
        let is_open = self.winning_line().is_empty();
        Cell::all().filter(|cell| is_open && self.grid.get(cell.square()).is_none()).collect()
    }

    fn parse(&self, text: &str) -> Result<Cell, Illegal> {
        let (number, square) = (whole_number(text), Square::named(text));
        let is_meant = |cell: &Cell| number == Some(i64::from(cell.0) + 1) || square == Some(cell.square());
        Cell::all().find(is_meant).ok_or(Illegal::NoSuchSquare)
    }

    /// Moves that lead here, since the only board is buttons.
    fn written(&self) -> Option<String> {
        let marked = |mark: Mark| Cell::all().filter(move |cell| self.grid.get(cell.square()) == Some(mark));
        let mut noughts = marked(Mark::Nought);
        let moves = marked(Mark::Cross).flat_map(|cross| [Some(cross), noughts.next()]).flatten();
        Some(Vec::from_iter(moves.map(|cell| cell.to_string())).join(" "))
    }

    fn play(&self, &cell: &Cell, _chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.status().turn().ok_or(Illegal::Over)?;
        let mut grid = self.grid.clone();
        match grid.set(cell.square(), Some(Mark::of(seat))) {
            Some(_) => Err(Illegal::Taken(cell)),
            None => Ok(TicTacToe { grid, last: Some(cell.square()) }),
        }
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::new(SIDE, SIDE, |square| Some((self.grid.get(square)? as Seat, 0))))
    }
}

fn read(position: &str) -> Result<Line<TicTacToe>, Illegal> {
    let empty = Line::new(TicTacToe { grid: Grid::new(SIDE, SIDE), last: None });
    // Either way of writing a move ends in its only digit, so moves may be run together.
    let moves = pasted::short_moves(&pasted::unwrapped(position), &Dialect::PLAIN)?;
    moves.split_inclusive(char::is_numeric).zip(1..).try_fold(empty, |line, (typed, number)| {
        line.then_typed(typed).map_err(|why| Illegal::InPosition(number, Box::new(why)))
    })
}

impl TicTacToe {
    /// In reading order. The last mark may have made two lines.
    pub(super) fn winning_line(&self) -> Vec<Square> {
        let lines = self.last.map(|square| self.grid.lines_through(square, SIDE.into())).unwrap_or_default();
        self.grid.squares().filter(|square| lines.contains(square)).collect()
    }
}

impl Cell {
    pub(super) fn all() -> impl Iterator<Item = Cell> {
        (0..SIDE * SIDE).map(Cell)
    }

    pub(super) fn square(self) -> Square {
        Square::new(self.0 % SIDE, self.0 / SIDE)
    }
}

impl Mark {
    pub(super) fn of(seat: Seat) -> Mark {
        if seat == 0 { Mark::Cross } else { Mark::Nought }
    }
}

impl Symbol for Mark {
    const ALL: &[Mark] = &[Mark::Cross, Mark::Nought];

    fn symbol(self) -> char {
        if self == Mark::Cross { 'x' } else { 'o' }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.square().name())
    }
}
