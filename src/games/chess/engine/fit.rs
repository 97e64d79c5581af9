//! What `games::fit` needs to fit the evaluation's weights.

use super::evaluation::evaluate_with;
use super::exchange::gain;
use super::weights::{WEIGHTS, Weights};
use crate::games::chess::Chess;
use crate::games::chess::position::{in_check, legal_moves};
use crate::games::fit::Fit;
use crate::games::{Game, Seat, Status};
use crate::search::Node;

impl Fit for Chess {
    type Weights = Weights;

    const SHIPPED: Weights = WEIGHTS;
    const DECIMALS: i32 = 0;
    const SPREAD: f64 = 20.0;
    const ESTIMATES_A_LEAD: bool = true;

    fn estimate(&self, weights: &Weights) -> f64 {
        evaluate_with(&self.position, weights).into()
    }

    fn outcome(&self, seat: Seat) -> f64 {
        match self.status() {
            Status::Over(ending) => ending.winner().map_or(0.5, |winner| f64::from(winner == seat)),
            Status::Turn(_) => 0.5,
        }
    }

    fn is_quiet(&self) -> bool {
        let wins_material = |mv| self.position.is_noisy(mv) && gain(&self.position, mv) > 0;
        !in_check(&self.position) && !legal_moves(&self.position).into_iter().any(wins_material)
    }
}
