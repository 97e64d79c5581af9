//! Chessmen and checkers, and where each may go.

use super::piece::Piece;
use crate::chat::Key;
use crate::grid::{DIAGONALS, Direction, EVERY_WAY, Grid, ORTHOGONALS, Square};
use crate::key;

const LEAPS: [Direction; 8] = [(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub team: Team,
    pub kind: Kind,
}

/// White plays up the board, and Black down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    Checker,
    Crowned,
}

/// One move that a piece may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub to: Square,
    /// The square whose piece it captures, if there is one: `to`, unless it jumps.
    pub strikes: Square,
}

impl Team {
    pub const ALL: [Team; 2] = [Team::White, Team::Black];
    pub const NAMES: [&str; 2] = ["white", "black"];
}

impl Kind {
    pub const ALL: [Kind; 8] =
        [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King, Kind::Checker, Kind::Crowned];
    pub const NAMES: [&str; 8] = ["pawn", "knight", "bishop", "rook", "queen", "king", "checker", "crowned"];
    const LETTERS: [char; 8] = ['p', 'n', 'b', 'r', 'q', 'k', 'c', 'w'];

    /// A sentence on how it moves.
    pub fn movement(self) -> Key {
        match self {
            Kind::Pawn => key!("tabletop-pawn-moves"),
            Kind::Knight => key!("tabletop-knight-moves"),
            Kind::Bishop => key!("tabletop-bishop-moves"),
            Kind::Rook => key!("tabletop-rook-moves"),
            Kind::Queen => key!("tabletop-queen-moves"),
            Kind::King => key!("tabletop-king-moves"),
            Kind::Checker => key!("tabletop-checker-moves"),
            Kind::Crowned => key!("tabletop-crowned-moves"),
        }
    }
}

impl Man {
    /// A capital for White.
    pub fn letter(self) -> char {
        let letter = Kind::LETTERS[self.kind as usize];
        if self.team == Team::White { letter.to_ascii_uppercase() } else { letter }
    }

    /// Where it may go from `from`, in reading order.
    pub fn reaches(self, grid: &Grid<Piece>, from: Square) -> Vec<Reach> {
        let forward_diagonals = [(-1, self.forward()), (1, self.forward())];
        let mut reaches = match self.kind {
            Kind::Pawn => self.pawn_moves(grid, from, forward_diagonals),
            Kind::Knight => self.slides(grid, from, &LEAPS, 1),
            Kind::Bishop => self.slides(grid, from, &DIAGONALS, usize::MAX),
            Kind::Rook => self.slides(grid, from, &ORTHOGONALS, usize::MAX),
            Kind::Queen => self.slides(grid, from, &EVERY_WAY, usize::MAX),
            Kind::King => self.slides(grid, from, &EVERY_WAY, 1),
            Kind::Checker => self.steps_and_jumps(grid, from, &forward_diagonals),
            Kind::Crowned => self.steps_and_jumps(grid, from, &DIAGONALS),
        };
        reaches.sort_by_key(|reach| (reach.to.row, reach.to.column));
        reaches
    }

    /// What it becomes by arriving on `to`, if that is the far row.
    pub fn promotion(self, grid: &Grid<Piece>, to: Square) -> Option<Man> {
        let kind = match self.kind {
            Kind::Pawn => Kind::Queen,
            Kind::Checker => Kind::Crowned,
            _ => return None,
        };
        grid.step(to, (0, self.forward())).is_none().then_some(Man { kind, ..self })
    }

    fn slides(self, grid: &Grid<Piece>, from: Square, directions: &[Direction], most: usize) -> Vec<Reach> {
        let mut reaches = Vec::new();
        for &direction in directions {
            for to in grid.ray(from, direction).take(most) {
                if grid.get(to).is_none() || self.has_enemy_on(grid, to) {
                    reaches.push(Reach::onto(to));
                }
                if grid.get(to).is_some() {
                    break;
                }
            }
        }
        reaches
    }

    fn pawn_moves(self, grid: &Grid<Piece>, from: Square, captures: [Direction; 2]) -> Vec<Reach> {
        let is_on_second_row = grid.ray(from, (0, -self.forward())).count() == 1;
        let ahead = grid.ray(from, (0, self.forward())).take(if is_on_second_row { 2 } else { 1 });
        let captures = captures.into_iter().filter_map(|direction| grid.step(from, direction));
        let steps = ahead.take_while(|&to| grid.get(to).is_none());
        steps.chain(captures.filter(|&to| self.has_enemy_on(grid, to))).map(Reach::onto).collect()
    }

    fn steps_and_jumps(self, grid: &Grid<Piece>, from: Square, directions: &[Direction]) -> Vec<Reach> {
        let reach = |&direction: &Direction| {
            let next = grid.step(from, direction)?;
            let to = if self.has_enemy_on(grid, next) { grid.step(next, direction)? } else { next };
            grid.get(to).is_none().then_some(Reach { to, strikes: next })
        };
        directions.iter().filter_map(reach).collect()
    }

    fn has_enemy_on(self, grid: &Grid<Piece>, square: Square) -> bool {
        grid.get(square).is_some_and(|other| Piece::Man(self).may_capture(other))
    }

    fn forward(self) -> i8 {
        if self.team == Team::White { -1 } else { 1 }
    }
}

impl Reach {
    pub fn onto(to: Square) -> Reach {
        Reach { to, strikes: to }
    }
}
