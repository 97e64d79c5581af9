use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::chance::Chance;

/// Take one to three; whoever cannot, loses. Multiples of four are lost.
struct Heap(u16);

impl Node for Heap {
    type Move = u16;

    const REDUCES_LATE_MOVES: bool = true;
    const FUTILITY_MARGIN: Option<Score> = Some(1);

    fn moves(&self, moves: &mut Vec<u16>) {
        moves.extend(1..=self.0.min(3));
    }

    fn play(&self, taken: u16) -> Heap {
        Heap(self.0 - taken)
    }

    /// Misleading on purpose.
    fn evaluate(&self) -> Score {
        Score::from(self.0 % 7) - 3
    }

    fn key(&self) -> u64 {
        self.0.into()
    }

    fn code(taken: u16) -> u16 {
        taken
    }

    fn result(&self) -> Option<Score> {
        (self.0 == 0).then_some(LOSS)
    }
}

fn check(heap: u16, skill: Skill, micros: u64, seed: u64) -> Option<Found<u16>> {
    search(&Heap(heap), &[], skill, &Budget::counted(Duration::from_micros(micros)), &mut Chance::seeded(seed))
}

#[test]
fn a_small_game_is_solved_whatever_the_noise() {
    for heap in 1..30 {
        let found = check(heap, Skill { noise: 500, ..Skill::BEST }, 100_000, heap.into()).unwrap();
        assert!(found.is_proven, "{heap}");
        assert_eq!(found.score > 0, heap % 4 != 0, "{heap}");
        assert!(heap % 4 == 0 || found.mv == heap % 4, "{heap}");
    }
    assert_eq!(check(9, Skill::BEST, 100_000, 0).unwrap().moves_to_end(), Some(3));
    assert_eq!(check(0, Skill::BEST, 100_000, 0), None);
}

#[test]
fn what_lies_beyond_the_depth_or_the_budget_is_not_proven() {
    assert!(!check(21, Skill { depth: 4, noise: 0 }, 100_000, 0).unwrap().is_proven);
    assert!(!check(61, Skill::BEST, 100, 0).unwrap().is_proven);
}

#[test]
fn a_win_or_a_block_in_one_needs_no_budget() {
    for seed in 0..10 {
        let noisy = Skill { noise: 500, ..Skill::BEST };
        assert_eq!(check(3, noisy, 0, seed).unwrap().mv, 3);
        assert_eq!(check(5, noisy, 0, seed).unwrap().mv, 1);
    }
}

#[test]
fn noise_varies_the_move() {
    let chosen = |noise| -> BTreeSet<u16> {
        (0..30).map(|seed| check(100, Skill { depth: 1, noise }, 1000, seed).unwrap().mv).collect()
    };
    assert_eq!(chosen(0).len(), 1);
    assert_eq!(chosen(100).len(), 3);
}
