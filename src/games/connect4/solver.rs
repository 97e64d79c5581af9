//! Solving Connect 4 within a budget.
//!
//! The positions and the opening book are `connect_four_ai`'s. Its own solver cannot be stopped and
//! needs 64 MiB. As there, a win scores one more than the discs that the winner has left.

use std::cmp::Reverse;
use std::sync::LazyLock;

use connect_four_ai::{OpeningBook, Position};

use super::lines::winning_squares;
use super::zugzwang;
use crate::search::{Bound, Budget, Entry, Score, Table};

const FROM_THE_CENTRE: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// With fewer squares left than this, looking up each move before trying any costs more than it saves.
const LOOK_UP_FROM: Score = 16;

/// The score of every position of up to eight discs. The library gives it out only inside a
/// solver, so one is made and its large table dropped at once.
static BOOK: LazyLock<OpeningBook> = LazyLock::new(|| connect_four_ai::Solver::new().opening_book.unwrap_or_default());

#[derive(Default)]
pub struct Solver {
    table: Table,
}

impl Solver {
    /// The score of dropping in `column`, or a bound that says whether it reaches `target`.
    pub fn probe(&mut self, position: &Position, column: usize, target: Score, budget: &Budget) -> Option<Score> {
        let child = dropped(position, column);
        if position.is_winning_move(column) {
            Some(quickest_win(position))
        } else if child.can_win_next() {
            Some(-quickest_win(&child))
        } else {
            in_the_book(&child).or_else(|| self.bound(&child, 1 - target, budget)).map(|score| -score)
        }
    }

    /// For a position whose mover cannot win at once.
    fn bound(&mut self, position: &Position, target: Score, budget: &Budget) -> Option<Score> {
        if budget.tick() {
            return None;
        }
        let (safe, left) = (position.possible_non_losing_moves(), squares_left(position));
        if safe == 0 {
            return Some(-(left / 2));
        }
        let floor = -((left - 2).max(0) / 2);
        let ceiling = zugzwang::ceiling(position).unwrap_or((left - 1) / 2);
        if floor >= target {
            return Some(floor);
        } else if ceiling < target {
            return Some(ceiling);
        }
        let mut columns = FROM_THE_CENTRE.into_iter().filter(|&column| safe & Position::column_mask(column) != 0);
        if safe.is_power_of_two() {
            return self.bound(&dropped(position, columns.next()?), 1 - target, budget).map(|score| -score);
        }
        if let Some(score) = self.look_up(position, target) {
            return Some(score);
        }

        let their_threats = winning_squares(position.position ^ position.mask) & !position.mask;
        let (mut ranked, mut count) = ([(Reverse(0), 0); 7], 0);
        for column in columns {
            if left >= LOOK_UP_FROM
                && let Some(reply) = self.look_up(&dropped(position, column), 1 - target)
                && -reply >= target
            {
                return Some(-reply);
            }
            ranked[count] =
                (Reverse(threats_after(position, safe & Position::column_mask(column), their_threats)), column);
            count += 1;
        }
        ranked[..count].sort_by_key(|&(threats, _)| threats);
        let mut best = floor;
        for &(_, column) in &ranked[..count] {
            best = best.max(-self.bound(&dropped(position, column), 1 - target, budget)?);
            if best >= target {
                break;
            }
        }
        let bound = if best >= target { Bound::AtLeast } else { Bound::AtMost };
        self.table.put(Entry::new(key(position), best, 0, bound, left as u8, None));
        Some(best)
    }

    fn look_up(&self, position: &Position, target: Score) -> Option<Score> {
        self.table.get(key(position))?.settles(target - 1, target, 0)
    }
}

/// How many threats the mover has after taking `square`. One just over a threat of the other
/// side's will never be reached.
#[inline]
fn threats_after(position: &Position, square: u64, their_threats: u64) -> u32 {
    (winning_squares(position.position | square) & !(position.mask | square | their_threats << 1)).count_ones()
}

pub fn in_the_book(position: &Position) -> Option<Score> {
    (position.get_moves() <= 8).then(|| BOOK.get(position))?.map(Score::from)
}

/// The score of winning with this very move.
pub fn quickest_win(position: &Position) -> Score {
    (squares_left(position) + 1) / 2
}

pub fn dropped(position: &Position, column: usize) -> Position {
    let mut child = *position;
    child.play(column);
    child
}

pub fn key(position: &Position) -> u64 {
    position.position + position.mask
}

fn squares_left(position: &Position) -> Score {
    (Position::BOARD_SIZE - position.get_moves()) as Score
}
