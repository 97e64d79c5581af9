//! Fits a game's evaluation weights to the results of self-play. `examples/fit.rs` runs it.

mod least_squares;
mod self_play;
#[cfg(test)]
mod tests;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::least_squares::Model;
use super::{Level, Opponent, Seat};

/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT_EVERY: usize = 5;

/// A game whose evaluation can be run with weights other than its own.
pub trait Fit: Opponent {
    /// Every number in it is fitted, and its `Debug` form is Rust source.
    type Weights: Debug + Serialize + DeserializeOwned;

    /// The weights that the computer plays with.
    const SHIPPED: Self::Weights;
    /// How many decimal places a weight has.
    const DECIMALS: i32;
    /// How far a weight may plausibly be from where the fit starts. Going further takes more games.
    const SPREAD: f64;
    /// Whether `estimate` is a lead, which a logistic curve must turn into an expected `outcome`.
    const ESTIMATES_A_LEAD: bool = false;

    /// The search's own evaluation of a position in play, for the side to move.
    fn estimate(&self, weights: &Self::Weights) -> f64;

    /// What `estimate` tries to predict for `seat`, given the final position.
    fn outcome(&self, seat: Seat) -> f64;

    /// Whether the search would trust the evaluation here. Other positions are left out.
    fn is_quiet(&self) -> bool {
        true
    }
}

pub struct Report<W> {
    pub weights: W,
    pub training: Losses,
    pub held_out: Losses,
}

/// Mean squared errors, with each game counting the same however long it was.
#[derive(Debug)]
pub struct Losses {
    pub games: usize,
    pub positions: usize,
    pub before: f64,
    pub after: f64,
    /// Half the width of the 95% interval for the difference between the two.
    pub margin: f64,
}

/// Plays `games` games at `level`, and fits from `start`. None if too few have a quiet position.
pub fn fit<G: Fit>(start: &G::Weights, games: usize, level: Level, seed: u64) -> Option<Report<G::Weights>> {
    let games = self_play::games::<G>(games, level, seed);
    let (held_out, training) = games.split_at(games.len() / HELD_OUT_EVERY);
    if held_out.len() < 2 {
        return None;
    }
    let model = Model::calibrated(training);
    let weights = model.fit(start, training)?;
    let losses = |games: &[Vec<_>]| {
        let [before, after] = [start, &weights].map(|weights| model.losses(weights, games));
        let gains: Vec<f64> = before.iter().zip(&after).map(|(before, after)| before - after).collect();
        let gain = mean(&gains);
        let variance = gains.iter().map(|each| (each - gain).powi(2)).sum::<f64>() / (games.len() - 1) as f64;
        Losses {
            games: games.len(),
            positions: games.iter().map(Vec::len).sum(),
            before: mean(&before),
            after: mean(&after),
            margin: 1.96 * (variance / games.len() as f64).sqrt(),
        }
    };
    Some(Report { training: losses(training), held_out: losses(held_out), weights })
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
