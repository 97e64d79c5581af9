//! Guessing who stands better, for the levels that do not solve and for when solving takes too long.

use connect_four_ai::Position;

use super::lines::{BOTTOM_ROW, has_four};
use super::rules::{COLUMNS, Column};
use super::solver::{dropped, key};
use crate::search::{DRAW, LOSS, Node, Score};

/// What an empty square that would complete a line is worth.
pub const THREAT: Score = 30;

const MIDDLE_ROWS: u64 = BOTTOM_ROW * 0b00_1100;
const MIDDLE_COLUMNS: u64 = Position::column_mask(2) | Position::column_mask(3) | Position::column_mask(4);

impl Node for Position {
    type Move = Column;

    fn moves(&self, moves: &mut Vec<Column>) {
        moves.extend((0..COLUMNS).filter(|&column| self.is_playable(column.into())).map(Column));
    }

    fn play(&self, Column(column): Column) -> Position {
        dropped(self, column.into())
    }

    fn evaluate(&self) -> Score {
        strength(self) - strength(&passed(self))
    }

    fn key(&self) -> u64 {
        key(self)
    }

    fn code(Column(column): Column) -> u16 {
        column.into()
    }

    fn result(&self) -> Option<Score> {
        if has_four(passed(self).position) { Some(LOSS) } else { (self.possible() == 0).then_some(DRAW) }
    }

    fn priority(&self, Column(column): Column) -> i32 {
        -2000 * i32::from(column.abs_diff(COLUMNS / 2))
    }
}

/// The same discs with the other side to move.
pub fn passed(position: &Position) -> Position {
    let mut passed = *position;
    passed.position ^= passed.mask;
    passed
}

/// The number of empty squares that would give the mover four in a row.
pub fn threats(position: &Position) -> Score {
    position.score_move(0).into()
}

/// More lines run through the middle of the board.
fn strength(position: &Position) -> Score {
    let discs = |squares: u64| (position.position & squares).count_ones() as Score;
    THREAT * threats(position)
        + 8 * discs(Position::column_mask(3))
        + 6 * discs(MIDDLE_COLUMNS)
        + 4 * discs(MIDDLE_ROWS)
}
