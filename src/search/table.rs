//! What the search has learnt about positions that it may meet again.

use super::{MOST, Score};

/// 16 MiB.
const MOST_ENTRIES: usize = 1 << 20;
const FEWEST_ENTRIES: usize = 1 << 8;

/// The depth of a value that rests on no estimate.
pub const SOLVED: u8 = u8::MAX;

pub struct Table(Vec<Option<Entry>>);

#[derive(Clone, Copy)]
pub struct Entry {
    key: u64,
    score: i16,
    pub best: Option<u16>,
    pub depth: u8,
    bound: Bound,
}

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast,
    Exact,
    AtMost,
}

impl Table {
    pub fn for_about(positions: usize) -> Table {
        Table(vec![None; positions.clamp(FEWEST_ENTRIES, MOST_ENTRIES).next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

impl Entry {
    pub fn new(key: u64, score: Score, ply: usize, bound: Bound, depth: u8, best: Option<u16>) -> Entry {
        Entry { key, score: nearer(score, ply as Score) as i16, best, depth, bound }
    }

    /// The score, if it settles a search between `alpha` and `beta`.
    pub fn settles(&self, alpha: Score, beta: Score, ply: usize) -> Option<Score> {
        let score = nearer(self.score.into(), -(ply as Score));
        match self.bound {
            Bound::AtLeast if score < beta => None,
            Bound::AtMost if score > alpha => None,
            _ => Some(score),
        }
    }
}

/// Forced results are stored by their distance from the position, not from the root.
fn nearer(score: Score, plies: Score) -> Score {
    if score.abs() > MOST { score + score.signum() * plies } else { score }
}
