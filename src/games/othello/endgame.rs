//! Solving the end of a game exactly, by asking whether the mover can reach a given margin.
//!
//! Each answer is a bound: the true margin is at least one that reaches the target, and at most
//! one that falls short.

use super::bitboard::{Bitboard, CORNERS, around, count, each};
use super::evaluation::DISC;
use crate::search::{Bound, Budget, Entry, MOST, Node, Score, Table};

pub const WIDEST_MARGIN: Score = 64;

/// With this few empty squares, sorting moves and remembering positions cost more than they save.
const FEW_EMPTIES: i32 = 6;
/// With this many, it pays to sort moves by the evaluation.
const MANY_EMPTIES: i32 = 11;

/// What counts against a move in sorting: each reply, and each empty square that it opens up.
const REPLY: Score = 2 * DISC;
const OPENED_SQUARE: Score = DISC / 3;
/// What counts for a move into a quadrant with an odd number of empty squares.
const PARITY: Score = DISC / 2;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[derive(Default)]
pub struct Solver {
    table: Table,
    /// The moves of every position on the line being searched.
    stack: Vec<Child>,
}

#[derive(Clone, Copy)]
struct Child {
    position: Bitboard,
    square: u8,
    /// Lower is tried sooner.
    rank: i32,
}

impl Solver {
    /// A bound on the margin that moving to `child` gives; none if the budget runs out.
    pub fn probe(&mut self, child: Bitboard, target: Score, budget: &Budget) -> Option<Score> {
        self.stack.clear();
        self.bound(child, count(child.empty()), 1 - target, budget).map(|margin| -margin)
    }

    fn bound(&mut self, position: Bitboard, empties: i32, target: Score, budget: &Budget) -> Option<Score> {
        if budget.tick() {
            return None;
        }
        if let Some(ceiling) = out_of_reach(position, target) {
            return Some(ceiling);
        }
        if empties <= FEW_EMPTIES {
            return Some(finish(position, odd_quadrants(position), target));
        }
        let key = position.hash();
        let entry = self.table.get(key);
        if let Some(margin) = entry.and_then(|entry| entry.settles(target - 1, target, 0)) {
            return Some(margin);
        }
        let legal = position.legal();
        if legal == 0 {
            return match position.pass().legal() {
                0 => Some(position.margin()),
                _ => self.bound(position.pass(), empties, 1 - target, budget).map(|margin| -margin),
            };
        }

        let (first, remembered) = (self.stack.len(), entry.and_then(|entry| entry.best));
        let odd = odd_quadrants(position);
        for square in each(legal) {
            let child = position.place(square);
            if empties >= MANY_EMPTIES
                && let Some(reply) =
                    self.table.get(child.hash()).and_then(|entry| entry.settles(-target, 1 - target, 0))
                && -reply >= target
            {
                self.stack.truncate(first);
                return Some(-reply);
            }
            let rank = match remembered == Some(square.into()) {
                true => i32::MIN,
                false => rank(child, empties) - PARITY * (odd >> square & 1) as i32,
            };
            self.stack.push(Child { position: child, square, rank });
        }
        self.stack[first..].sort_unstable_by_key(|child| child.rank);

        let (mut best, mut best_square) = (-WIDEST_MARGIN, remembered);
        for index in first..self.stack.len() {
            let child = self.stack[index];
            best = best.max(-self.bound(child.position, empties - 1, 1 - target, budget)?);
            if best >= target {
                best_square = Some(child.square.into());
                break;
            }
        }
        self.stack.truncate(first);
        let bound = if best >= target { Bound::AtLeast } else { Bound::AtMost };
        self.table.put(Entry::new(key, best, 0, bound, empties as u8, best_square));
        Some(best)
    }
}

/// A move that leaves few replies is quick to search, and often good as well.
fn rank(child: Bitboard, empties: i32) -> i32 {
    let replies = child.legal();
    let prospects = match empties {
        ..MANY_EMPTIES => {
            OPENED_SQUARE * count(around(child.theirs) & child.empty()) - DISC * count(child.theirs & CORNERS)
        }
        _ => look_ahead(child, (empties - 12) / 3, -MOST, MOST),
    };
    prospects + REPLY * (count(replies) + count(replies & CORNERS))
}

/// An estimate by plain alpha-beta, for sorting moves whose trees are large.
fn look_ahead(position: Bitboard, depth: i32, mut alpha: Score, beta: Score) -> Score {
    let legal = if depth > 0 { position.legal() } else { 0 };
    if legal == 0 {
        return position.evaluate();
    }
    for square in each(legal) {
        alpha = alpha.max(-look_ahead(position.place(square), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The best margin that the other side's stable discs allow, if that falls short of `target`.
fn out_of_reach(position: Bitboard, target: Score) -> Option<Score> {
    let ceiling = |lost: u64| Some(WIDEST_MARGIN - 2 * count(lost)).filter(|&ceiling| ceiling < target);
    ceiling(position.theirs).and_then(|_| ceiling(position.pass().stable()))
}

/// The last few moves. Those in `odd` quadrants go first, as the mover then tends to get the last square there.
fn finish(position: Bitboard, odd: u64, target: Score) -> Score {
    let empty = position.empty();
    if empty & empty.wrapping_sub(1) == 0 {
        return last_square(position);
    }
    let (near, mut best) = (empty & around(position.theirs), Score::MIN);
    for squares in [near & odd, near & !odd] {
        for square in each(squares) {
            let flips = position.flips(square);
            if flips != 0 {
                let quadrant = QUADRANTS[usize::from(square / 32 * 2 + square / 4 % 2) % 4];
                best = best.max(-finish(position.place_flipping(square, flips), odd ^ quadrant, 1 - target));
                if best >= target {
                    return best;
                }
            }
        }
    }
    match best {
        Score::MIN if position.pass().legal() == 0 => position.margin(),
        Score::MIN => -finish(position.pass(), odd, 1 - target),
        _ => best,
    }
}

/// The margin with at most one empty square.
#[inline]
fn last_square(position: Bitboard) -> Score {
    let Some(square) = each(position.empty()).next() else { return position.margin() };
    match position.flips(square) {
        0 => match position.pass().flips(square) {
            0 => position.margin(),
            lost => 2 * count(position.ours ^ lost) - 64,
        },
        won => 2 * (count(position.ours | won) + 1) - 64,
    }
}

fn odd_quadrants(position: Bitboard) -> u64 {
    QUADRANTS.into_iter().filter(|quadrant| count(position.empty() & quadrant) % 2 == 1).sum()
}
