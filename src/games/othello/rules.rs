//! Placing discs, passing and counting.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::bitboard::{Bitboard, count, each};
use super::illegal::Illegal;
use super::setup;
use crate::chance::Chance;
use crate::games::{About, Ending, Game, Layout, Line, Options, Seat, Status};
use crate::grid::{Grid, Square, Symbol};
use crate::reason;

pub const SIDE: u8 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Othello {
    pub(super) grid: Grid<Disc>,
    pub(super) turn: Disc,
    pub(super) last: Option<Square>,
    /// Whether the other side has just had to pass.
    pub(super) passed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Disc {
    Black,
    White,
}

/// A square by its bit on a [`Bitboard`]; written by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub(super) u8);

impl Game for Othello {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Place;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(setup::read(options.position())?.last)
    }

    fn read_line(position: &str) -> Option<Result<Line<Self>, Illegal>> {
        Some(setup::read(position))
    }

    fn status(&self) -> Status {
        if self.bitboard().legal() != 0 {
            return Status::Turn(self.turn.seat());
        }
        let (black, white) = (self.count(Disc::Black), self.count(Disc::White));
        let (more, fewer) = (black.max(white), black.min(white));
        let reason = match (black == white, black + white == 64) {
            (true, true) => reason!("ending-discs-level", discs = black),
            (true, false) => reason!("ending-discs-level-blocked", discs = black),
            (false, true) => reason!("ending-discs", more, fewer),
            (false, false) if fewer == 0 => reason!("ending-discs-wipeout", more, fewer),
            (false, false) => reason!("ending-discs-blocked", more, fewer),
        };
        Status::Over(match black.cmp(&white) {
            Ordering::Greater => Ending::won(0, reason),
            Ordering::Less => Ending::won(1, reason),
            Ordering::Equal => Ending::drawn(reason),
        })
    }

    fn moves(&self) -> Vec<Place> {
        let mut places: Vec<Place> = each(self.bitboard().legal()).map(Place).collect();
        places.sort_by_key(|place| place.square());
        places
    }

    fn parse(&self, text: &str) -> Result<Place, Illegal> {
        if text.trim().eq_ignore_ascii_case("pass") {
            return Err(Illegal::Pass);
        }
        Square::named(text).and_then(Place::at).ok_or(Illegal::NoSuchSquare)
    }

    fn play(&self, &place: &Place, _chance: &mut Chance) -> Result<Self, Illegal> {
        let position = self.bitboard();
        let flips = position.flips(place.0);
        if position.legal() == 0 {
            return Err(Illegal::Over);
        } else if self.grid.get(place.square()).is_some() {
            return Err(Illegal::Taken(place));
        } else if flips == 0 {
            return Err(Illegal::FlipsNothing(place));
        }
        let mut grid = self.grid.clone();
        for ours in each(flips).map(Place).chain([place]) {
            grid.set(ours.square(), Some(self.turn));
        }
        Ok(Othello::new(grid, self.turn.other(), Some(place.square())))
    }

    fn layout(&self) -> Option<Layout> {
        Some(Layout::new(SIDE, SIDE, |square| Some((self.owner(square)?, 0))))
    }

    /// As the published tables count: a forced pass takes a ply, and a finished game stays one leaf.
    fn perft(&self, depth: u32) -> u64 {
        match (depth, count(self.bitboard().legal())) {
            (0, _) | (_, 0) => 1,
            (1, moves) => moves as u64,
            _ => {
                let children = self.moves().into_iter().filter_map(|mv| self.play(&mv, &mut Chance::replay(&[])).ok());
                children.map(|child| child.perft(depth - 1 - u32::from(child.passed))).sum()
            }
        }
    }
}

impl Othello {
    /// Whose disc is on `square`.
    pub fn owner(&self, square: Square) -> Option<Seat> {
        self.grid.get(square).map(Disc::seat)
    }

    /// Passes for `turn` if only the other side can move.
    pub(super) fn new(grid: Grid<Disc>, turn: Disc, last: Option<Square>) -> Othello {
        let game = Othello { grid, turn, last, passed: false };
        let position = game.bitboard();
        if position.legal() == 0 && !position.is_over() {
            Othello { turn: turn.other(), passed: true, ..game }
        } else {
            game
        }
    }

    pub(super) fn bitboard(&self) -> Bitboard {
        let mut position = Bitboard { ours: 0, theirs: 0 };
        for place in (0..SIDE * SIDE).map(Place) {
            let disc = self.grid.get(place.square());
            position.ours |= u64::from(disc == Some(self.turn)) << place.0;
            position.theirs |= u64::from(disc == Some(self.turn.other())) << place.0;
        }
        position
    }

    pub(super) fn count(&self, side: Disc) -> usize {
        self.grid.pieces().filter(|&(_, disc)| disc == side).count()
    }
}

impl Place {
    fn at(Square { column, row }: Square) -> Option<Place> {
        (column < SIDE && row < SIDE).then(|| Place(row * SIDE + column))
    }

    pub(super) fn square(self) -> Square {
        Square::new(self.0 % SIDE, self.0 / SIDE)
    }
}

impl Disc {
    pub(super) fn seat(self) -> Seat {
        self as Seat
    }

    pub(super) fn other(self) -> Disc {
        if self == Disc::Black { Disc::White } else { Disc::Black }
    }
}

impl Symbol for Disc {
    const ALL: &[Disc] = &[Disc::Black, Disc::White];

    fn symbol(self) -> char {
        if self == Disc::Black { 'x' } else { 'o' }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.square().name())
    }
}
