//! Bids and calls, and which bid may follow which.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;

pub const WILD: u8 = 1;

/// A claim that all the cups together hold at least `count` dice of this face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bid {
    pub count: usize,
    pub face: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Liar,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bid(Bid),
    Call(Call),
}

/// One deal of the dice, and the bids on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// One for each seat. Whoever leaves the game leaves their cup on the table until the round ends.
    pub cups: Vec<Dice>,
    pub bids: Vec<(usize, Bid)>,
    /// Ones are not wild, and the first bid fixes the face.
    pub is_palifico: bool,
}

impl Round {
    pub fn dice(&self) -> usize {
        self.cups.iter().map(Dice::len).sum()
    }

    pub fn bid(&self) -> Option<Bid> {
        self.bids.last().map(|&(_, bid)| bid)
    }

    /// The fewest of this face that may be bid, however many dice there are. None if the face may not be.
    pub fn least_count(&self, face: u8) -> Option<usize> {
        let Some(last) = self.bid() else { return (self.is_palifico || face != WILD).then_some(1) };
        Some(match (last.face, face) {
            (from, to) if from == to => last.count + 1,
            _ if self.is_palifico => return None,
            (_, WILD) => last.count.div_ceil(2),
            (WILD, _) => 2 * last.count + 1,
            (from, to) => last.count + usize::from(to < from),
        })
    }

    pub fn counts_as(&self, die: u8, face: u8) -> bool {
        die == face || die == WILD && !self.is_palifico
    }

    pub fn count_in(&self, cup: &Dice, face: u8) -> usize {
        cup.iter().filter(|&die| self.counts_as(die, face)).count()
    }

    /// In every cup, so it is a secret until the round is over.
    pub fn count(&self, face: u8) -> usize {
        self.cups.iter().map(|cup| self.count_in(cup, face)).sum()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Bid(Bid { count, face }) => write!(f, "{count} {face}"),
            Move::Call(Call::Liar) => f.write_str("liar"),
            Move::Call(Call::Exact) => f.write_str("exact"),
        }
    }
}
