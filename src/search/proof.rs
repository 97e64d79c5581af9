//! Closing in on the exact value of a position, for games that have a solver of their own.
//!
//! Asking whether a move reaches a target is far cheaper than asking what it is worth, and each
//! answer leaves a move that is worth playing should the budget end there.

use std::ops::RangeInclusive;

use super::{DRAW, Found, Score, WIN};

pub struct Proof<M> {
    /// Each with the most that it can be worth. The first is the one that reached `floor`, if any has.
    candidates: Vec<(M, Score)>,
    floor: Score,
    aim: Score,
}

impl<M: Copy + PartialEq> Proof<M> {
    /// `moves` has the likeliest first. No move is worth less or more than `range`, in the solver's
    /// own units with 0 for a draw. The first target is `aim`.
    pub fn new(moves: Vec<M>, range: RangeInclusive<Score>, aim: Score) -> Proof<M> {
        let (floor, ceiling) = range.into_inner();
        Proof { candidates: moves.into_iter().map(|mv| (mv, ceiling)).collect(), floor, aim }
    }

    /// `probe` gives a lower bound for a move that reaches the target, an upper bound for one that
    /// does not, or none to stop.
    pub fn narrow_until(&mut self, is_enough: fn(&Self) -> bool, mut probe: impl FnMut(M, Score) -> Option<Score>) {
        while !self.is_exact() && !is_enough(self) {
            let target = self.aim.clamp(self.floor + 1, self.ceiling());
            let Some(index) = self.candidates.iter().position(|&(_, ceiling)| ceiling >= target) else { return };
            let Some(bound) = probe(self.candidates[index].0, target) else { return };
            if bound >= target {
                self.floor = bound;
                self.candidates[..=index].rotate_right(1);
            } else {
                self.candidates[index].1 = bound;
            }
        }
    }

    /// Whether it is known who wins.
    pub fn is_decided(&self) -> bool {
        self.floor.signum() >= self.ceiling().signum()
    }

    pub fn is_exact(&self) -> bool {
        self.floor >= self.ceiling()
    }

    /// The least that the best move is worth.
    pub fn floor(&self) -> Score {
        self.floor
    }

    /// Corrects a search's `guess` by what has been shown. A proven score says only who wins.
    pub fn improve(&self, guess: Found<M>) -> Found<M> {
        let first = self.candidates.first().map_or(guess.mv, |&(mv, _)| mv);
        let unrefuted = self.candidates.iter().find(|&&(_, ceiling)| ceiling >= self.aim);
        if self.is_decided() {
            Found { mv: first, score: self.floor.signum() * WIN, is_proven: true }
        } else if guess.is_proven {
            guess
        } else if self.floor >= DRAW {
            Found { mv: first, score: guess.score.max(DRAW), is_proven: false }
        } else {
            Found { mv: unrefuted.map_or(first, |&(mv, _)| mv), ..guess }
        }
    }

    fn ceiling(&self) -> Score {
        self.candidates.iter().map(|&(_, ceiling)| ceiling).max().unwrap_or(self.floor)
    }
}
