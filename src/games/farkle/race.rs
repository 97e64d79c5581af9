//! The chance of winning from given scores. It is exact against one last turn, and before that
//! an estimate which takes both players to play each turn for points.

use std::sync::OnceLock;

use super::odds::{Keep, Plan, STEP, Throw, steps};
use super::scoring::{DICE, Scoring};

/// The tables reach this many steps from the target. A longer race is judged by its lead.
const MOST_STEPS: usize = 300;
/// Turns of more steps than this are too rare to tell apart.
const LONG_TURN: usize = 120;

static RACES: [OnceLock<Race>; 2] = [OnceLock::new(), OnceLock::new()];

pub struct Race {
    /// The best chance of a turn of at least so many steps.
    reach: Vec<f64>,
    /// The chance that the player to move wins, by the steps that they and the other have to go.
    to_move: Vec<[f64; MOST_STEPS + 1]>,
}

impl Race {
    pub fn of(scoring: Scoring) -> &'static Race {
        RACES[scoring as usize].get_or_init(|| Race::new(scoring))
    }

    /// The chance of beating a rival who has one turn left, in which they must bank at least
    /// `least`. A tie is half a win.
    pub fn against_last_turn(&self, own: u32, rival: u32, least: u32) -> f64 {
        let Some(lead) = own.checked_sub(rival) else { return 0.0 };
        let reach = |points: u32| self.reach.get(steps(points.max(least))).copied().unwrap_or(0.0);
        1.0 - (reach(lead) + reach(lead + STEP)) / 2.0
    }

    /// The chance of beating a rival who moves next, when each has so many points to go.
    pub fn against_next_mover(&self, own_to_go: u32, rival_to_go: u32) -> f64 {
        let (own, rival) = (steps(own_to_go), steps(rival_to_go));
        let excess = own.min(rival).saturating_sub(MOST_STEPS * 2 / 3);
        1.0 - self.to_move[(rival - excess).min(MOST_STEPS)][(own - excess).min(MOST_STEPS)]
    }

    fn new(scoring: Scoring) -> Race {
        let mut race = Race { reach: reach(scoring), to_move: vec![[0.0; MOST_STEPS + 1]; MOST_STEPS + 1] };
        let turns = turn_chances(scoring);
        let farkle = turns[0];
        for far in 1..=MOST_STEPS {
            for near in 1..=far {
                // A farkle hands the same scores to the other player, so the two are solved together.
                let (ahead, behind) = (race.by_scoring(&turns, near, far), race.by_scoring(&turns, far, near));
                let solved = |own: f64, other: f64| (own + farkle * (1.0 - farkle - other)) / (1.0 - farkle * farkle);
                race.to_move[near][far] = solved(ahead, behind);
                race.to_move[far][near] = solved(behind, ahead);
            }
        }
        race
    }

    /// The chance that the player to move banks something and goes on to win.
    fn by_scoring(&self, turns: &[f64], own: usize, rival: usize) -> f64 {
        let wins = |banked: usize| {
            if banked < own {
                return 1.0 - self.to_move[rival][own - banked];
            }
            self.against_last_turn((banked + rival - own) as u32 * STEP, 0, 0)
        };
        (1..turns.len()).map(|banked| turns[banked] * wins(banked)).sum()
    }
}

fn reach(scoring: Scoring) -> Vec<f64> {
    let mut by_dice = vec![[1.0; DICE]];
    for needed in 1..=2 * MOST_STEPS {
        let after = |keep: &Keep| by_dice[needed.saturating_sub(keep.steps)][keep.dice_left - 1];
        let chances = std::array::from_fn(|index| {
            let outcomes = Throw::of(scoring, index + 1).outcomes.iter();
            outcomes.map(|(chance, keeps)| chance * keeps.iter().map(after).fold(0.0, f64::max)).sum()
        });
        by_dice.push(chances);
    }
    by_dice.iter().map(|chances| chances[DICE - 1]).collect()
}

/// The chance that a turn played for points banks each number of steps.
fn turn_chances(scoring: Scoring) -> Vec<f64> {
    let plan = Plan::for_points(scoring, 0);
    let mut banked = vec![0.0; LONG_TURN + 1];
    let mut arriving = vec![[0.0; DICE]; LONG_TURN + 1];
    arriving[0][DICE - 1] = 1.0;
    for (at, dice) in (0..=LONG_TURN).flat_map(|at| (1..=DICE).map(move |dice| (at, dice))) {
        let (here, points) = (arriving[at][dice - 1], at as u32 * STEP);
        if at == LONG_TURN || plan.banking(points) >= plan.rolling(points, dice) {
            banked[at] += here;
            continue;
        }
        let throw = Throw::of(scoring, dice);
        banked[0] += here * throw.farkle;
        let value = |keep: &Keep| plan.best(points + keep.steps as u32 * STEP, keep.dice_left);
        for (chance, keeps) in &throw.outcomes {
            if let Some(keep) = keeps.iter().max_by(|first, second| value(first).total_cmp(&value(second))) {
                arriving[(at + keep.steps).min(LONG_TURN)][keep.dice_left - 1] += here * chance;
            }
        }
    }
    banked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_add_up_to_the_best_mean() {
        let turns = turn_chances(Scoring::Standard);
        let mean: f64 = (0..).zip(&turns).map(|(steps, chance)| f64::from(steps * STEP) * chance).sum();
        assert!((turns.iter().sum::<f64>() - 1.0).abs() < 1e-9 && (mean - 542.06).abs() < 1.0, "{mean}");
    }

    #[test]
    fn any_scoring_roll_reaches_one_step() {
        assert!((reach(Scoring::Standard)[1] - (1.0 - 1080.0 / 46_656.0)).abs() < 1e-12);
    }

    #[test]
    fn moving_first_and_leading_both_help() {
        let chance = |own, rival| Race::of(Scoring::Standard).against_next_mover(own, rival);
        assert!((0.45..0.5).contains(&chance(10_000, 10_000)));
        assert!(chance(8000, 10_000) > 0.6 && chance(98_000, 100_000) > 0.6 && chance(100_000, 50) < 0.01);
    }
}
