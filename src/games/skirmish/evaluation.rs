//! An estimate of who will win.

use super::battle::{Battle, ROUNDS};
use super::field::Spots;
use super::kind::Kind;
use super::rules::Skirmish;
use super::weights::{WEIGHTS, Weights};
use crate::games::Seat;
use crate::games::fit::Fit;

/// Estimates stay this far from 0 and 1, so that a real win always outranks them.
const LEAST_PROBABILITY: f32 = 1e-5;

/// How much of something a side has, and its weights at the start and at the end.
struct Term(f32, (f32, f32));

/// What a squad could do with its next moves.
#[derive(Default)]
struct Prospects {
    /// Where those that are ready could stand, and where they could strike.
    reach: Spots,
    danger: Spots,
    /// The mean wounds of each one's best attack: of those that are ready, and of the rest.
    wounds_now: f32,
    wounds_later: f32,
    /// The best chance of felling an enemy with one attack this round.
    fell: f32,
}

/// The chance that `seat` wins, with a draw as half.
pub fn win_probability(battle: &Battle, seat: Seat) -> f32 {
    win_probability_with(battle, seat, &WEIGHTS)
}

impl Fit for Skirmish {
    type Weights = Weights;

    const SHIPPED: Weights = WEIGHTS;
    const DECIMALS: i32 = 2;
    const SPREAD: f64 = 0.25;

    fn estimate(&self, weights: &Weights) -> f64 {
        win_probability_with(&self.battle, self.battle.turn, weights).into()
    }

    fn outcome(&self, seat: Seat) -> f64 {
        win_probability(&self.battle, seat).into()
    }
}

fn win_probability_with(battle: &Battle, seat: Seat, weights: &Weights) -> f32 {
    if battle.is_over() {
        return battle.winner().map_or(0.5, |winner| f32::from(winner == seat));
    }
    let left = rounds_left(battle);
    let early = left / f32::from(ROUNDS);
    let score = |terms: [Term; 20]| -> f32 {
        terms.into_iter().map(|Term(amount, (first, last))| amount * (first * early + last * (1.0 - early))).sum()
    };
    let scores = terms(battle, weights).map(score);
    // The less time is left, the surer a lead.
    let lead = (scores[seat] - scores[1 - seat]) / (left + 0.5).sqrt();
    (1.0 / (1.0 + (-lead).exp())).clamp(LEAST_PROBABILITY, 1.0 - LEAST_PROBABILITY)
}

fn rounds_left(battle: &Battle) -> f32 {
    let ready = battle.ready(0).count() + battle.ready(1).count();
    f32::from(ROUNDS - battle.round) + ready as f32 / 10.0
}

fn terms(battle: &Battle, weights: &Weights) -> [[Term; 20]; 2] {
    let prospects = [0, 1].map(|seat| prospects(battle, seat));
    let field = &battle.field;
    let free_flags = field.flags & !(battle.occupied(0) | battle.occupied(1));
    let [beside_flags, near_flags] = [1, 2].map(|steps| field.within(steps, field.flags, 0));
    [0, 1].map(|seat| {
        let (ours, theirs, squad) = (&prospects[seat], &prospects[1 - seat], battle.occupied(seat));
        let count = |spots: Spots| spots.count_ones() as f32;
        let stands = |kind: Kind| f32::from(battle.miniature(seat, kind).hp > 0);
        let holders = battle.survivors(seat).filter(|(_, miniature)| miniature.at.is_in(field.flags));
        let has_turn = f32::from(battle.turn == seat);
        [
            Term(battle.points[seat].into(), weights.points),
            Term(count(squad & field.flags), weights.flags_held),
            Term(holders.map(|(_, holder)| f32::from(holder.hp)).sum(), weights.holders_hit_points),
            Term(count(squad & field.flags & !theirs.danger), weights.flags_held_safely),
            Term(count(free_flags & ours.reach), weights.flags_in_reach),
            Term(has_turn * f32::from(free_flags & ours.reach != 0), weights.flag_in_reach_on_turn),
            Term(count(squad & beside_flags), weights.beside_flags),
            Term(count(squad & near_flags), weights.near_flags),
            Term(count(squad & field.woods), weights.in_woods),
            Term(battle.hit_points(seat).into(), weights.hit_points),
            Term(stands(Kind::Guard), weights.guard),
            Term(stands(Kind::Captain), weights.captain),
            Term(stands(Kind::Rider), weights.rider),
            Term(stands(Kind::Archer), weights.archer),
            Term(stands(Kind::Mage), weights.mage),
            Term(ours.wounds_now, weights.wounds_now),
            Term(ours.wounds_later, weights.wounds_later),
            Term(ours.fell, weights.fell),
            Term(has_turn * ours.fell, weights.fell_on_turn),
            Term(battle.ready(seat).count() as f32, weights.ready),
        ]
    })
}

fn prospects(battle: &Battle, seat: Seat) -> Prospects {
    let mut prospects = Prospects::default();
    for (kind, miniature) in battle.survivors(seat) {
        let reach = battle.reach(seat, kind);
        let danger = battle.field.within(kind.profile().range, reach, 0);
        let mut wounds: f32 = 0.0;
        for (_, enemy) in battle.survivors(1 - seat).filter(|(_, enemy)| enemy.at.is_in(danger)) {
            let attack = kind.attack(enemy.hp, enemy.at.is_in(battle.field.woods));
            wounds = wounds.max(f32::from(attack.dice * (7 - attack.needs)) / 6.0);
            if miniature.ready {
                prospects.fell = prospects.fell.max(attack.chance_to_fell());
            }
        }
        if miniature.ready {
            prospects.reach |= reach;
            prospects.danger |= danger;
            prospects.wounds_now += wounds;
        } else {
            prospects.wounds_later += wounds;
        }
    }
    prospects
}
