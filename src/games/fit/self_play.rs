//! The data for a fit: positions from the computer's games against itself, with how each game ended.

use std::time::Duration;

use super::Fit;
use crate::chance::Chance;
use crate::games::{Level, Options};
use crate::search::Budget;

/// The first moves are random, so that the games differ.
const RANDOM_PLIES: usize = 4;
/// This is counted in nodes rather than timed, so that a seed gives the same games on any machine.
const THINKING: Duration = Duration::from_millis(20);

pub struct Sample<G> {
    pub position: G,
    /// For the side to move in `position`.
    pub outcome: f64,
}

/// The samples of each game that has any.
pub fn games<G: Fit>(count: usize, level: Level, seed: u64) -> Vec<Vec<Sample<G>>> {
    let mut chance = Chance::seeded(seed);
    (0..count).filter_map(|_| play(level, &mut chance.split())).filter(|samples| !samples.is_empty()).collect()
}

fn play<G: Fit>(level: Level, chance: &mut Chance) -> Option<Vec<Sample<G>>> {
    let (mut game, mut history) = (G::start(&Options::default(), 2, chance).ok()?, Vec::new());
    while let Some(seat) = game.status().turn() {
        let mv = if history.len() < RANDOM_PLIES {
            chance.pick(&game.moves())?.clone()
        } else {
            game.choose(level, &Budget::counted(THINKING), chance)?.mv
        };
        let next = game.play(&mv, chance).ok()?;
        history.push((seat, std::mem::replace(&mut game, next)));
    }
    let quiet = history.into_iter().skip(RANDOM_PLIES).filter(|(_, position)| position.is_quiet());
    Some(quiet.map(|(seat, position)| Sample { position, outcome: game.outcome(seat) }).collect())
}
