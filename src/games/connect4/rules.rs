//! Dropping discs and finding four in a row.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::{Text, whole_number};
use crate::games::pasted::{self, BadPaste, Dialect, Link};
use crate::games::{About, Ending, Game, Layout, Line, Options, Seat, Status};
use crate::grid::{Grid, Square, Symbol};
use crate::{reason, say};

pub const COLUMNS: u8 = 7;
const ROWS: u8 = 6;
const DIALECT: Dialect = Dialect { variants: &["connect4", "connectfour"], ..Dialect::PLAIN };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Connect4 {
    pub(super) grid: Grid<Disc>,
    pub(super) last: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disc {
    Red,
    Yellow,
}

/// From 0; written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub u8);

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchColumn,
    Full(Column),
    Over,
    InPosition(usize, Box<Illegal>),
    Paste(BadPaste),
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NoSuchColumn => say!("connect4-no-such-column"),
            Illegal::Full(column) => say!("connect4-column-full", column = column.to_string()),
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

impl Game for Connect4 {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Column;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(read(options.position())?.last)
    }

    fn read_line(position: &str) -> Option<Result<Line<Self>, Illegal>> {
        Some(read(position))
    }

    fn status(&self) -> Status {
        let discs = self.grid.pieces().count();
        if !self.winning_line().is_empty() {
            Status::Over(Ending::won((discs + 1) % 2, reason!("ending-four-in-a-row")))
        } else if discs == usize::from(COLUMNS * ROWS) {
            Status::Over(Ending::drawn(reason!("ending-full-board")))
        } else {
            Status::Turn(discs % 2)
        }
    }

    fn moves(&self) -> Vec<Column> {
        if !self.winning_line().is_empty() {
            return Vec::new();
        }
        (0..COLUMNS).map(Column).filter(|&column| self.landing(column).is_some()).collect()
    }

    fn parse(&self, text: &str) -> Result<Column, Illegal> {
        match whole_number(text) {
            Some(number @ 1..=7) => Ok(Column(number as u8 - 1)),
            _ => Err(Illegal::NoSuchColumn),
        }
    }

    fn play(&self, &column: &Column, _chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.status().turn().ok_or(Illegal::Over)?;
        let square = self.landing(column).ok_or(Illegal::Full(column))?;
        let mut grid = self.grid.clone();
        grid.set(square, Some(Disc::of(seat)));
        Ok(Connect4 { grid, last: Some(square) })
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::new(COLUMNS, ROWS, |square| Some((self.grid.get(square)? as Seat, 0))))
    }
}

fn read(position: &str) -> Result<Line<Connect4>, Illegal> {
    let empty = Line::new(Connect4 { grid: Grid::new(COLUMNS, ROWS), last: None });
    let text = pasted::unwrapped(position);
    // The solver at gamesolver.org keeps the moves in its link.
    let text = Link::read(&text).map_or(Ok(text), |link| link.value("pos").ok_or(BadPaste::EmptyLink))?;
    pasted::short_moves(&text, &DIALECT)?.chars().zip(1..).try_fold(empty, |line, (digit, number)| {
        line.then_typed(&digit.to_string()).map_err(|why| Illegal::InPosition(number, Box::new(why)))
    })
}

impl Connect4 {
    pub(super) fn winning_line(&self) -> Vec<Square> {
        self.last.map(|square| self.grid.lines_through(square, 4)).unwrap_or_default()
    }

    fn landing(&self, Column(column): Column) -> Option<Square> {
        let mut from_the_bottom = (0..ROWS).rev().map(|row| Square { column, row });
        from_the_bottom.find(|&square| self.grid.contains(square) && self.grid.get(square).is_none())
    }
}

impl Disc {
    pub(super) fn of(seat: Seat) -> Disc {
        if seat == 0 { Disc::Red } else { Disc::Yellow }
    }
}

impl Symbol for Disc {
    const ALL: &[Disc] = &[Disc::Red, Disc::Yellow];

    fn symbol(self) -> char {
        match self {
            Disc::Red => 'r',
            Disc::Yellow => 'y',
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", u16::from(self.0) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::english;

    fn after(moves: &str) -> Result<Connect4, Illegal> {
        Connect4::start(&Options::of("position", moves), 2, &mut Chance::seeded(0))
    }

    #[test]
    fn four_in_any_direction_wins() {
        for (moves, winner) in [("1122334", 0), ("1212121", 0), ("12233434464", 0), ("176655454424", 1)] {
            assert_eq!(
                after(moves).unwrap().status(),
                Status::Over(Ending::won(winner, reason!("ending-four-in-a-row"))),
                "{moves}"
            );
        }
    }

    #[test]
    fn the_42nd_disc_wins_or_draws() {
        let last_disc = |board: &str, column| {
            let game = Connect4 { grid: board.parse().unwrap(), last: None };
            game.play(&Column(column), &mut Chance::seeded(0)).unwrap().status()
        };
        let below = "rryrryr yyryyry rryrryr yyryyry rryrryr";
        assert_eq!(
            last_disc(&format!("yyy.rry {below}"), 3),
            Status::Over(Ending::won(1, reason!("ending-four-in-a-row")))
        );
        assert_eq!(
            last_disc(&format!("yyr.yry {below}"), 3),
            Status::Over(Ending::drawn(reason!("ending-full-board")))
        );
    }

    #[test]
    fn a_bad_position_names_the_move() {
        let reason = |moves| english(after(moves).unwrap_err());
        assert_eq!(reason("1111111"), "move 7 of that position cannot be played: column 1 is full, so choose another");
        assert!(reason("4 8").starts_with("move 2 "));
        assert!(reason("12121212").ends_with("already over"));
    }

    #[test]
    fn move_counts_match_the_published_ones() {
        assert_eq!(after("").unwrap().perft(7), 823_536);
    }
}
