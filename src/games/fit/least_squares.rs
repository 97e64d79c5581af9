//! Gauss-Newton least squares, with a penalty on moving a weight from where it started.
//!
//! Slopes are measured by running the evaluation with one weight changed, so nothing here knows
//! what the terms are, and they need not be linear.

use serde_json::Value;

use super::self_play::Sample;
use super::{Fit, mean};

const ROUNDS: usize = 3;
/// Passes of Gauss-Seidel over each round's linear equations.
const SWEEPS: usize = 2000;

/// Turns a game's estimates into predicted outcomes.
pub struct Model {
    /// The lead at which the odds of winning are e to 1, for a game that estimates a lead.
    scale: Option<f64>,
}

impl Model {
    /// Takes the scale that suits the shipped weights best, so that a fit keeps their units.
    pub fn calibrated<G: Fit>(games: &[Vec<Sample<G>>]) -> Model {
        let scales = (0..40).map(|step| G::SPREAD * 1.1_f64.powi(step)).filter(|_| G::ESTIMATES_A_LEAD);
        let losses = scales.map(|scale| (mean(&Model { scale: Some(scale) }.losses(&G::SHIPPED, games)), scale));
        Model { scale: losses.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, scale)| scale) }
    }

    /// The mean squared error in each game.
    pub fn losses<G: Fit>(&self, weights: &G::Weights, games: &[Vec<Sample<G>>]) -> Vec<f64> {
        let error = |sample: &Sample<G>| (sample.outcome - self.predict(&sample.position, weights)).powi(2);
        games.iter().map(|game| game.iter().map(error).sum::<f64>() / game.len() as f64).collect()
    }

    /// None if the weights hold a number that their type cannot.
    pub fn fit<G: Fit>(&self, start: &G::Weights, games: &[Vec<Sample<G>>]) -> Option<G::Weights> {
        let origin = to_numbers::<G>(start)?;
        // A game's positions share one outcome, so a game counts as one observation with this variance.
        let penalty = mean(&self.losses(start, games)) / G::SPREAD.powi(2);
        let cost = |numbers: &[f64]| {
            let moved: f64 = numbers.iter().zip(&origin).map(|(now, then)| (now - then).powi(2)).sum();
            Some(self.losses(&from_numbers::<G>(numbers)?, games).iter().sum::<f64>() + penalty * moved)
        };
        let mut numbers = origin.clone();
        for _ in 0..ROUNDS {
            let (mut matrix, mut targets) = self.normal_equations(&numbers, games)?;
            for (index, row) in matrix.iter_mut().enumerate() {
                row[index] += penalty;
                targets[index] -= penalty * (numbers[index] - origin[index]);
            }
            let step = solve(&matrix, &targets);
            // The whole step may overshoot where the evaluation is not linear.
            let tries = [1.0, 0.5, 0.25, 0.0].into_iter().filter_map(|share| {
                let tried: Vec<f64> = numbers.iter().zip(&step).map(|(now, step)| now + share * step).collect();
                Some((cost(&tried)?, tried))
            });
            numbers = tries.min_by(|one, other| one.0.total_cmp(&other.0))?.1;
        }
        from_numbers::<G>(&numbers)
    }

    /// The equations for the best change to `numbers`, if the predictions were linear in them.
    fn normal_equations<G: Fit>(&self, numbers: &[f64], games: &[Vec<Sample<G>>]) -> Option<(Vec<Vec<f64>>, Vec<f64>)> {
        // A smaller change would be lost in the rounding of a whole-number score.
        let change = G::SPREAD / 5.0;
        let changed = |index: usize, by: f64| {
            let mut numbers = numbers.to_vec();
            numbers[index] += by;
            from_numbers::<G>(&numbers)
        };
        let count = numbers.len();
        let pairs = (0..count).map(|index| changed(index, change).zip(changed(index, -change)));
        let (pairs, weights) = (pairs.collect::<Option<Vec<_>>>()?, from_numbers::<G>(numbers)?);
        let (mut matrix, mut targets) = (vec![vec![0.0; count]; count], vec![0.0; count]);
        for game in games {
            for Sample { position, outcome } in game {
                let error = outcome - self.predict(position, &weights);
                let slope =
                    |(up, down): &_| (self.predict(position, up) - self.predict(position, down)) / (2.0 * change);
                let slopes: Vec<_> = pairs.iter().map(slope).enumerate().filter(|&(_, slope)| slope != 0.0).collect();
                for &(row, slope) in &slopes {
                    let share = slope / game.len() as f64;
                    targets[row] += share * error;
                    slopes.iter().for_each(|&(column, other)| matrix[row][column] += share * other);
                }
            }
        }
        Some((matrix, targets))
    }

    pub fn predict<G: Fit>(&self, position: &G, weights: &G::Weights) -> f64 {
        let estimate = position.estimate(weights);
        self.scale.map_or(estimate, |scale| 1.0 / (1.0 + (-estimate / scale).exp()))
    }
}

/// Gauss-Seidel, which converges because the penalty makes the matrix positive definite.
fn solve(matrix: &[Vec<f64>], targets: &[f64]) -> Vec<f64> {
    let mut solution = vec![0.0; targets.len()];
    for _ in 0..SWEEPS {
        for (index, row) in matrix.iter().enumerate() {
            let reached: f64 = row.iter().zip(&solution).map(|(factor, value)| factor * value).sum();
            solution[index] += (targets[index] - reached) / row[index];
        }
    }
    solution
}

pub fn to_numbers<G: Fit>(weights: &G::Weights) -> Option<Vec<f64>> {
    leaves(&mut serde_json::to_value(weights).ok()?).iter().map(|leaf| leaf.as_f64()).collect()
}

/// Rounds each number as the source would have it.
pub fn from_numbers<G: Fit>(numbers: &[f64]) -> Option<G::Weights> {
    let (mut tree, unit) = (serde_json::to_value(G::SHIPPED).ok()?, 10_f64.powi(G::DECIMALS));
    for (leaf, number) in leaves(&mut tree).into_iter().zip(numbers) {
        let units = (number * unit).round();
        *leaf = if G::DECIMALS == 0 { Value::from(units as i64) } else { Value::from(units / unit) };
    }
    serde_json::from_value(tree).ok()
}

fn leaves(tree: &mut Value) -> Vec<&mut Value> {
    match tree {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}
