//! The best way to play one turn, given a value for each number of points banked.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::scoring::{DICE, Scoring, dice_left};
use crate::dice::Dice;

/// Every score is a multiple of this, and tables count in it.
pub const STEP: u32 = 50;
/// Beyond this many steps even six dice are too risky to roll, so a table that ends here is exact.
const LONGEST_TURN: usize = 400;

/// For each way of scoring, and each number of dice from 1.
static THROWS: LazyLock<[[Throw; DICE]; 2]> =
    LazyLock::new(|| Scoring::ALL.map(|scoring| std::array::from_fn(|index| Throw::new(scoring, index + 1))));

/// For each way of scoring, after and before the first bank.
static FOR_POINTS: LazyLock<[[Plan; 2]; 2]> = LazyLock::new(|| {
    let plan = |scoring, least| Plan::new(scoring, 0..LONGEST_TURN, least, f64::from);
    Scoring::ALL.map(|scoring| [plan(scoring, 0), plan(scoring, scoring.least_first_bank())])
});

/// What can come of rolling some dice.
pub struct Throw {
    pub farkle: f64,
    /// Rolls that offer the same keeps are counted together: their chance, and those keeps.
    pub outcomes: Vec<(f64, Vec<Keep>)>,
}

/// The highest-scoring keep of its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Keep {
    pub steps: usize,
    pub dice_left: usize,
}

/// The value of each moment of a turn under the best play from there on.
pub struct Plan {
    /// The turn's points, in steps, at the start of each list.
    first: usize,
    banking: Vec<f64>,
    rolling: Vec<[f64; DICE]>,
}

/// The most that a turn can average for a player who is on the board.
pub fn best_mean_turn(scoring: Scoring) -> f64 {
    Plan::for_points(scoring, 0).rolling(0, DICE)
}

pub fn farkle_chance(scoring: Scoring, dice: usize) -> f64 {
    Throw::of(scoring, dice).farkle
}

pub fn steps(points: u32) -> usize {
    points.div_ceil(STEP) as usize
}

impl Throw {
    pub fn of(scoring: Scoring, dice: usize) -> &'static Throw {
        &THROWS[scoring as usize][dice - 1]
    }

    fn new(scoring: Scoring, dice: usize) -> Throw {
        let mut chances: BTreeMap<Vec<Keep>, f64> = BTreeMap::new();
        for (roll, ways) in Dice::combinations(dice) {
            let keeps = scoring.keeps(&roll);
            let best_of_size = |size: usize| {
                let points = keeps.iter().find(|keep| keep.len() == size)?.score()?;
                Some(Keep { steps: steps(points), dice_left: dice_left(DICE - dice + size) })
            };
            let chance = f64::from(ways) / 6f64.powi(dice as i32);
            *chances.entry((1..=dice).filter_map(best_of_size).collect()).or_default() += chance;
        }
        let farkle = chances.remove(&Vec::new()).unwrap_or(0.0);
        Throw { farkle, outcomes: chances.into_iter().map(|(keeps, chance)| (chance, keeps)).collect() }
    }
}

impl Plan {
    /// The plan that banks the most points on average, when at least `least` must be banked.
    pub fn for_points(scoring: Scoring, least: u32) -> &'static Plan {
        &FOR_POINTS[scoring as usize][usize::from(least > 0)]
    }

    /// Covers a `span` of the turn's points, in steps, and banks beyond it. `value` scores the
    /// points that a turn ends with, which are 0 for a farkle.
    pub fn new(scoring: Scoring, span: Range<usize>, least: u32, value: impl Fn(u32) -> f64) -> Plan {
        let throws = &THROWS[scoring as usize];
        let keeps = throws.iter().flat_map(|throw| &throw.outcomes).flat_map(|(_, keeps)| keeps);
        let largest_keep = keeps.map(|keep| keep.steps).max().unwrap_or(0);
        let bank = |steps: usize| match steps as u32 * STEP {
            points if points < least => f64::NEG_INFINITY,
            points => value(points),
        };
        let banking: Vec<f64> = (span.start..span.end + largest_keep).map(bank).collect();
        let mut best: Vec<[f64; DICE]> = banking.iter().map(|&value| [value; DICE]).collect();
        let mut rolling = vec![[0.0; DICE]; span.len()];
        let farkled = value(0);
        // Points only rise within a turn, so one pass from the top is exact.
        for at in (0..span.len()).rev() {
            for (index, throw) in throws.iter().enumerate() {
                let mut mean = throw.farkle * farkled;
                for (chance, keeps) in &throw.outcomes {
                    let values = keeps.iter().map(|keep| best[at + keep.steps][keep.dice_left - 1]);
                    mean += chance * values.fold(f64::NEG_INFINITY, f64::max);
                }
                rolling[at][index] = mean;
                best[at][index] = mean.max(banking[at]);
            }
        }
        Plan { first: span.start, banking, rolling }
    }

    /// Minus infinity where the rules forbid it.
    pub fn banking(&self, points: u32) -> f64 {
        // Only a plan for points is ever asked beyond its span, after a freak turn.
        self.banking.get(steps(points) - self.first).copied().unwrap_or(points.into())
    }

    pub fn rolling(&self, points: u32, dice: usize) -> f64 {
        self.rolling.get(steps(points) - self.first).map_or(0.0, |by_dice| by_dice[dice - 1])
    }

    pub fn best(&self, points: u32, dice: usize) -> f64 {
        self.banking(points).max(self.rolling(points, dice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_turn_is_the_exact_optimum() {
        assert_eq!(format!("{:.5}", best_mean_turn(Scoring::Standard)), "542.06324");
        assert_eq!(format!("{:.5}", best_mean_turn(Scoring::Doubling)), "488.63790");
    }
}
