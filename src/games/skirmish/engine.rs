//! The search: expectimax over the dice, following only the few orders that the evaluation likes best.

use super::battle::{Battle, Order};
use super::evaluation::win_probability;
use crate::search::Budget;

/// How many orders are followed up: at the root, and below it.
const CANDIDATES: usize = 10;
const REPLIES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub order: Order,
    /// For the mover.
    pub win_probability: f32,
}

/// The most promising orders, best first, looking up to `depth` turns ahead.
pub fn rate(battle: &Battle, depth: u8, budget: &Budget) -> Vec<Rated> {
    rate_among(battle, battle.orders(), depth, budget)
}

pub fn rate_among(battle: &Battle, orders: Vec<Order>, depth: u8, budget: &Budget) -> Vec<Rated> {
    let search = Search { budget, may_give_up: false };
    // Where the next two turns could end it, they are searched in full whatever the budget.
    let least_depth = if battle.may_end_soon() { depth.min(2) } else { 1 };
    let mut rated = search.rate(battle, orders, least_depth).unwrap_or_default();
    let search = Search { budget, may_give_up: true };
    for depth in least_depth + 1..=depth.min(battle.most_turns_left()) {
        let width = if depth <= 3 { CANDIDATES } else { CANDIDATES / 2 };
        match search.rate(battle, rated.iter().take(width).map(|rated| rated.order).collect(), depth) {
            Some(deeper) => rated = deeper,
            None => break,
        }
    }
    rated
}

/// Methods give `None` when the budget runs out.
struct Search<'a> {
    budget: &'a Budget,
    may_give_up: bool,
}

impl Search<'_> {
    fn rate(&self, battle: &Battle, orders: Vec<Order>, depth: u8) -> Option<Vec<Rated>> {
        let rate = |order| Some(Rated { order, win_probability: self.expected(battle, order, depth)? });
        let mut rated = orders.into_iter().map(rate).collect::<Option<Vec<_>>>()?;
        rated.sort_by(|one, other| other.win_probability.total_cmp(&one.win_probability));
        Some(rated)
    }

    /// The mover's probability of winning after `order`, averaged over every roll.
    fn expected(&self, battle: &Battle, order: Order, depth: u8) -> Option<f32> {
        let after = |wounds: u8| {
            let next = battle.after(order, wounds);
            let win_probability = self.value(&next, depth - 1)?;
            Some(if next.turn == battle.turn { win_probability } else { 1.0 - win_probability })
        };
        match battle.attack(order) {
            Some(attack) => attack.outcomes().map(|(wounds, chance)| Some(chance * after(wounds)?)).sum(),
            None => after(0),
        }
    }

    fn value(&self, battle: &Battle, depth: u8) -> Option<f32> {
        if self.budget.tick() && self.may_give_up {
            return None;
        }
        if depth == 0 || battle.is_over() {
            return Some(win_probability(battle, battle.turn));
        }
        let mut rated = self.rate(battle, battle.orders(), 1)?;
        if depth > 1 {
            rated = self.rate(battle, rated.iter().take(REPLIES).map(|rated| rated.order).collect(), depth)?;
        }
        rated.first().map(|best| best.win_probability)
    }
}
