//! Randomness that remembers what it drew, so that a game's log can be replayed.

use std::collections::VecDeque;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// A source of fair draws.
///
/// ```
/// use parlor::Chance;
///
/// let die = Chance::fresh().below(6) + 1;
/// assert!((1..=6).contains(&die));
/// assert_eq!(Chance::seeded(7).below(1000), Chance::seeded(7).below(1000));
/// ```
#[derive(Debug)]
pub struct Chance {
    source: Source,
    draws: Vec<u32>,
}

#[derive(Debug)]
enum Source {
    Random(Box<ChaCha8Rng>),
    Replay(VecDeque<u32>),
}

impl Chance {
    /// Draws that cannot be predicted.
    pub fn fresh() -> Chance {
        Chance::from(Source::Random(Box::new(rand::make_rng())))
    }

    /// The same draws for the same seed, within one release.
    pub fn seeded(seed: u64) -> Chance {
        Chance::from(Source::Random(Box::new(ChaCha8Rng::seed_from_u64(seed))))
    }

    /// Gives back recorded draws in order, then zeros.
    pub fn replay(draws: &[u32]) -> Chance {
        Chance::from(Source::Replay(draws.iter().copied().collect()))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.max(1);
        let draw = match &mut self.source {
            Source::Random(generator) => generator.random_range(0..bound),
            Source::Replay(draws) => draws.pop_front().unwrap_or(0) % bound,
        };
        self.draws.push(draw);
        draw
    }

    /// True this many times in a hundred.
    pub fn percent(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let count = u32::try_from(items.len()).unwrap_or(u32::MAX);
        items.get(self.below(count) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// The draws since this was last asked.
    pub fn take_draws(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.draws)
    }

    /// An independent source, as predictable as this one and no more.
    pub fn split(&mut self) -> Chance {
        match &mut self.source {
            Source::Random(generator) => Chance::from(Source::Random(Box::new(ChaCha8Rng::from_rng(generator)))),
            Source::Replay(_) => Chance::replay(&[]),
        }
    }

    fn from(source: Source) -> Chance {
        Chance { source, draws: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recorded_draws_play_back() {
        let mut live = Chance::seeded(1);
        let drawn = [live.below(6), live.below(100), live.below(6)];
        let mut again = Chance::replay(&live.take_draws());
        assert_eq!([again.below(6), again.below(100), again.below(6)], drawn);
        assert!(live.take_draws().is_empty());
    }
}
