//! Sharing out the first move.

use serde::{Deserialize, Serialize};

/// A wish this strong is denied only if there is no other way to pair the round.
pub const ABSOLUTE: i32 = 3;

/// Both count first moves as 1 and second moves as -1. It is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    pub balance: i32,
    /// The latest games that were all on one side.
    pub run: i32,
}

impl Sides {
    pub fn note(&mut self, moved_first: bool) {
        let side = if moved_first { 1 } else { -1 };
        *self =
            Sides { balance: self.balance + side, run: if self.run.signum() == side { self.run + side } else { side } };
    }

    /// How much the player is owed the first move, or if negative the second. As in FIDE's Swiss rules, nobody should
    /// be more than two out of balance, or have one side three times running.
    pub fn wish(self) -> i32 {
        match (self.balance.abs(), self.run.abs()) {
            (2.., _) => -self.balance.signum() * (ABSOLUTE + 1),
            (_, 2..) => -self.run.signum() * ABSOLUTE,
            (1, _) => -self.balance * 2,
            _ => -self.run,
        }
    }
}

/// Whether the second of two players moves first. The first is ranked higher, and so wins a tie. Between newcomers
/// the boards take turns.
pub fn are_swapped([higher, lower]: [Sides; 2], board: usize) -> bool {
    match (higher.wish(), lower.wish()) {
        (0, 0) => board % 2 == 1,
        (one, other) if one == other => one < 0,
        (one, other) => one < other,
    }
}
