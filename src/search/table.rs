//! The transposition table: what the search has learnt about positions that it may meet again.

use super::{MOST, Score};

/// 16 MiB.
const MOST_BUCKETS: usize = 1 << 19;
const FEWEST_BUCKETS: usize = 1 << 7;

/// The depth of a value that rests on no estimate.
pub const SOLVED: u8 = u8::MAX;

/// It grows with use, so that a short search does not pay to clear a large table.
pub struct Table {
    /// The deepest entry to have landed there, and the latest of the others.
    buckets: Vec<[Option<Entry>; 2]>,
    puts: usize,
}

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
    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].into_iter().flatten().find(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        self.puts += 1;
        if self.puts > self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
        self.insert(entry);
    }

    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let [deepest, latest] = &mut self.buckets[index];
        match *deepest {
            Some(old) if old.key == entry.key => *deepest = Some(entry),
            Some(old) if old.depth > entry.depth => *latest = Some(entry),
            _ => *latest = deepest.replace(entry),
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[None; 2]; 4 * self.buckets.len()];
        let old = std::mem::replace(&mut self.buckets, larger);
        old.into_iter().flatten().flatten().for_each(|entry| self.insert(entry));
    }

    /// Mixes the key, which may be no more than the position's bits.
    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - self.buckets.len().trailing_zeros())) as usize
    }
}

impl Default for Table {
    fn default() -> Table {
        Table { buckets: vec![[None; 2]; FEWEST_BUCKETS], puts: 0 }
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
