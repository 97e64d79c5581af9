//! Results that follow from who must fill which squares, without any search.
//!
//! The side that is not to move can pair off the empty squares and always answer a disc with its
//! partner: mostly the square just above, and otherwise the foot of another column. If the squares
//! that this leaves to the mover hold no line, the mover cannot win.

use std::num::NonZero;

use connect_four_ai::Position;

use super::lines::{BOTTOM_ROW, has_four, winning_squares};
use crate::search::{DRAW, Score};

/// The first, third and fifth from the bottom.
const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
const EVEN_ROWS: u64 = ODD_ROWS << 1;

const SLOWEST_LOSS: Score = -1;

/// The most that the mover can score, if pairing shows that it is no win.
#[inline]
pub fn ceiling(position: &Position) -> Option<Score> {
    let (ours, theirs) = (position.position, position.position ^ position.mask);
    let (empty, playable) = (!position.mask, position.possible());
    let threats = winning_squares(theirs) & empty & !playable;
    let lower_halves = ODD_ROWS & empty | playable;
    if position.get_moves().is_multiple_of(2) {
        // The other side gets the even rows, and play never passes a threat of theirs on one.
        if has_four(ours | lower_halves & !above(threats & EVEN_ROWS)) {
            return None;
        }
        Some(if has_four(theirs | EVEN_ROWS & empty & !playable) { SLOWEST_LOSS } else { DRAW })
    } else {
        // An odd number of squares pairs off only if the other side has a threat on an odd row.
        // Below that threat, the mover gets the even rows instead of the odd ones.
        let threat = NonZero::new(threats & ODD_ROWS)?.trailing_zeros();
        let column = Position::column_mask(threat as usize / (Position::HEIGHT + 1));
        let beneath = column & ((1 << threat) - 1) & (EVEN_ROWS & empty | playable);
        let elsewhere = lower_halves & !column & !above(threats & EVEN_ROWS);
        (!has_four(ours | elsewhere | beneath)).then_some(SLOWEST_LOSS)
    }
}

/// The squares on odd rows that stand over any of these squares on even rows.
fn above(squares: u64) -> u64 {
    let next = squares << 1 & ODD_ROWS;
    next | (next & BOTTOM_ROW << 2) << 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    #[test]
    fn no_ceiling_is_below_the_solved_score() {
        let (mut judge, mut chance) = (connect_four_ai::Solver::empty(), Chance::seeded(0));
        let mut ceilings_by_mover = [0, 0];
        for _ in 0..300 {
            let mut position = Position::new();
            loop {
                let safe = position.possible_non_losing_moves();
                let columns: Vec<usize> = (0..7).filter(|&column| safe & Position::column_mask(column) != 0).collect();
                let Some(&column) = chance.pick(&columns) else { break };
                if let Some(ceiling) = ceiling(&position).filter(|_| position.get_moves() >= 18) {
                    assert!(judge.solve(&position) <= ceiling as i8, "{position:?}");
                    ceilings_by_mover[position.get_moves() % 2] += 1;
                }
                position.play(column);
            }
        }
        assert!(ceilings_by_mover.iter().all(|&count| count > 50), "{ceilings_by_mover:?}");
    }
}
