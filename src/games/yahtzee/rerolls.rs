//! The best use of a turn's rolls, given a value for each card that could result.
//!
//! The 462 handfuls of up to five dice form a lattice, each joined to the six with one die more.
//! Before a roll, a handful's value is the mean of those six. Before a hold, it is the best among
//! the handfuls inside it. Both go a die at a time, which is far less work than pairing every hold
//! with every roll.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::DICE;
use super::card::Progress;
use super::category::{Category, YAHTZEE};
use crate::dice::Dice;

const HANDFULS: usize = 462;
/// The handfuls of fewer than five dice, which come first.
const PARTIAL: usize = 210;

static LATTICE: LazyLock<Lattice> = LazyLock::new(Lattice::new);

struct Lattice {
    /// Smallest first.
    index: HashMap<Dice, usize>,
    /// For each partial handful, those with one die more.
    larger: Vec<[usize; 6]>,
    /// Each handful of five, with its points in each box unless it is a Joker.
    rolls: Vec<(Dice, [u32; 13])>,
    /// For each box, every number of points that it can take.
    possible: [Vec<u32>; 13],
}

/// The value of each handful at one moment of a turn, on `N` cards side by side so that the
/// arithmetic is vectorised.
pub struct Handfuls<const N: usize>([[f64; N]; HANDFULS]);

impl<const N: usize> Handfuls<N> {
    /// When there is nothing left but to score. The cards may differ from `card` only in their
    /// upper sums, and `value` scores some points in a box, and any Yahtzee bonus, on each of them.
    pub fn scored(card: Progress, value: impl Fn(Category, u32, u32) -> [f64; N]) -> Self {
        let lattice = &*LATTICE;
        let open: Vec<usize> = card.open().map(|category| category as usize).collect();
        let mut values = [[[0.0; N]; YAHTZEE as usize + 1]; 13];
        for &category in &open {
            for &points in &lattice.possible[category] {
                values[category][points as usize] = value(Category::ALL[category], points, 0);
            }
        }
        let mut handfuls = [[0.0; N]; HANDFULS];
        for (handful, (dice, points)) in handfuls[PARTIAL..].iter_mut().zip(&lattice.rolls) {
            let mut best = [f64::NEG_INFINITY; N];
            if points[Category::Yahtzee as usize] == YAHTZEE && card.is_joker(dice) {
                for (category, points) in card.choices(dice) {
                    raise(&mut best, &value(category, points, card.extra(dice)));
                }
            } else {
                for &category in &open {
                    raise(&mut best, &values[category][points[category] as usize]);
                }
            }
            *handful = best;
        }
        Handfuls(handfuls)
    }

    /// Steps back to the moment of holding dice with this many rolls to come.
    pub fn rewind(&mut self, rolls: usize) {
        for roll in 0..rolls {
            if roll > 0 {
                self.hold();
            }
            self.roll();
        }
    }

    /// `held` must be sorted.
    pub fn holding(&self, held: &Dice) -> [f64; N] {
        self.0[LATTICE.index[held]]
    }

    fn roll(&mut self) {
        for (index, larger) in LATTICE.larger.iter().enumerate().rev() {
            let mut sum = [0.0; N];
            for &larger in larger {
                combine(&mut sum, &self.0[larger], |sum, value| sum + value);
            }
            combine(&mut self.0[index], &sum, |_, sum| sum * (1.0 / 6.0));
        }
    }

    fn hold(&mut self) {
        for (index, larger) in LATTICE.larger.iter().enumerate() {
            let smaller = self.0[index];
            for &larger in larger {
                raise(&mut self.0[larger], &smaller);
            }
        }
    }
}

#[inline(always)]
fn raise<const N: usize>(best: &mut [f64; N], other: &[f64; N]) {
    // Unlike `f64::max`, this is one instruction.
    combine(best, other, |best, other| if best > other { best } else { other });
}

/// The innermost loop has no iterator, which would make it several times slower in a debug build.
#[inline(always)]
fn combine<const N: usize>(into: &mut [f64; N], other: &[f64; N], operation: impl Fn(f64, f64) -> f64) {
    let mut card = 0;
    while card < N {
        into[card] = operation(into[card], other[card]);
        card += 1;
    }
}

impl Lattice {
    fn new() -> Lattice {
        let handfuls: Vec<Dice> = (0..=DICE).flat_map(Dice::combinations).map(|(dice, _)| dice).collect();
        let index: HashMap<Dice, usize> = handfuls.iter().cloned().zip(0..).collect();
        let single_dice = &handfuls[1..=6];
        let larger = |dice: &Dice| std::array::from_fn(|face| index[&dice.add(&single_dice[face]).sorted()]);
        let (partial, full) = handfuls.split_at(PARTIAL);
        let scored = |dice: &Dice| (dice.clone(), Category::ALL.map(|category| category.points(dice, false)));
        let possible = Category::ALL.map(|category| {
            (0..=YAHTZEE).filter(|&points| full.iter().any(|dice| category.points(dice, false) == points)).collect()
        });
        Lattice {
            larger: partial.iter().map(larger).collect(),
            rolls: full.iter().map(scored).collect(),
            possible,
            index,
        }
    }
}
