//! The computer at skirmish: its levels, and its reasons as a coach.

use super::battle::{Battle, Order};
use super::engine::{Rated, rate, rate_among};
use super::field::Spot;
use super::kind::percent;
use super::rules::Skirmish;
use crate::chance::Chance;
use crate::chat::{Text, all_of, bold, capitalised, decimal};
use crate::games::coach::{Assessment, Worth};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Ply, Seat, View};
use crate::say;
use crate::search::Budget;

const DEEPEST: u8 = 6;
/// Every order in a review is searched alike, so that their chances can be compared.
const REVIEW_DEPTH: u8 = 2;
/// A chance of winning within this of even is no reason to decline a draw.
const NOTABLE_LEAD: f32 = 0.05;

impl Opponent for Skirmish {
    fn choose(&self, level: Level, budget: &Budget, chance: &mut Chance) -> Option<Decision<Order>> {
        self.status().turn()?;
        // Each order's log-odds are overrated by a random amount up to `noise`.
        let (depth, noise) = match level {
            Level::Easy => (1, 3.5),
            Level::Medium => (1, 1.3),
            Level::Hard if self.battle.may_end_soon() => (2, 0.0),
            Level::Hard => (1, 0.15),
            Level::Expert => (DEEPEST, 0.02),
        };
        let add_noise = |Rated { order, win_probability }| {
            let odds = win_probability / (1.0 - win_probability).max(0.0);
            (odds.ln() + noise * chance.below(1000) as f32 / 1000.0, order)
        };
        let judged = rate(&self.battle, depth, budget).into_iter().map(add_noise);
        let (_, mv) = judged.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Order>> {
        self.status().turn()?;
        let Rated { order, win_probability } = *rate(&self.battle, DEEPEST, budget).first()?;
        let reason = say!("skirmish-hint", deeds = deeds(&self.battle, order), chance = percent(win_probability));
        Some(Hint { mv: order, reason: capitalised(reason) })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        let for_mover = rate(&self.battle, DEEPEST, budget).first().map_or(0.5, |best| best.win_probability);
        let own = if seat == self.battle.turn { for_mover } else { 1.0 - for_mover };
        own > 0.5 + NOTABLE_LEAD
    }

    fn assess(&self, among: &[Order], budget: &Budget) -> Option<Assessment<Order>> {
        let best = *rate_among(&self.battle, among.to_vec(), REVIEW_DEPTH, budget).first()?;
        Some(Assessment { mv: best.order, worth: Worth::estimated(100.0 * best.win_probability) })
    }

    fn explain(&self, mistake: &Mistake<Order>, _view: &View, _budget: &Budget) -> Option<Explanation> {
        let (battle, Mistake { played, better, .. }) = (&self.battle, *mistake);
        let wounds = |order: Order| battle.attack(order).map_or(0.0, |attack| attack.mean_wounds());
        let has_flag = |order: Order| order.to.is_in(battle.field.flags);
        let is_left_exposed = |order: Order| is_exposed(&battle.after(order, 0), order.to, 1 - battle.turn);
        let fault = if has_flag(better) && !has_flag(played) {
            say!("skirmish-fault-no-flag")
        } else if wounds(better) > wounds(played) {
            say!("skirmish-fault-weaker-attack", dealt = decimal(wounds(played), 1), most = decimal(wounds(better), 1))
        } else if is_left_exposed(played) && !is_left_exposed(better) {
            say!("skirmish-fault-exposed")
        } else {
            say!("skirmish-fault-worse-field")
        };
        Some(Explanation { fault, merit: Some(say!("skirmish-merit", deeds = deeds(battle, better))) })
    }

    fn remarks(plies: &[Ply<Self>], view: &View) -> Vec<Text> {
        let [first, second] = [0, 1].map(|seat| luck(plies, seat, view));
        vec![bold(say!("skirmish-review-dice")), first, second]
    }
}

fn is_exposed(battle: &Battle, spot: Spot, enemy: Seat) -> bool {
    let mut enemies = battle.ready(enemy);
    enemies.any(|kind| spot.is_in(battle.field.within(kind.profile().range, battle.reach(enemy, kind), 0)))
}

fn luck(plies: &[Ply<Skirmish>], seat: Seat, view: &View) -> Text {
    let rolls = || plies.iter().filter(|ply| ply.seat == seat).filter_map(|ply| ply.after.last_turn()?.roll.as_ref());
    let dealt: u8 = rolls().map(|(attack, dice)| attack.wounds(dice)).sum();
    let expected = rolls().fold(0.0, |expected, (attack, _)| expected + attack.mean_wounds());
    say!("skirmish-review-luck", name = view.name(seat), dealt, expected = decimal(expected, 1))
}

/// What an order achieves: "takes a flag and attacks the Rider".
fn deeds(battle: &Battle, order: Order) -> Text {
    let (field, from) = (&battle.field, battle.miniature(battle.turn, order.kind).at);
    let to_flag = |spot: Spot| (0..12).find(|&steps| spot.is_in(field.within(steps, field.flags, 0)));
    let after = battle.after(order, 0);
    let enemy = 1 - battle.turn;
    let escapes = is_exposed(battle, from, enemy) && !is_exposed(&after, order.to, enemy);
    let movement = match order.to {
        to if to.is_in(field.flags) && to == from => Some(say!("skirmish-hint-keeps-flag")),
        to if to.is_in(field.flags) => Some(say!("skirmish-hint-takes-flag")),
        _ if escapes && after.round == battle.round => Some(say!("skirmish-hint-escapes")),
        to if to.is_in(field.woods) => Some(say!("skirmish-hint-shelters")),
        to if to_flag(to) < to_flag(from) => Some(say!("skirmish-hint-nears-flag")),
        _ => None,
    };
    let attack = order.target.zip(battle.attack(order));
    let attack = attack.map(|(target, attack)| say!("skirmish-hint-attacks", target, odds = attack.odds()));
    match (movement, attack) {
        (None, None) if battle.ready(battle.turn).count() > 1 => say!("skirmish-hint-waits"),
        (None, None) => say!("skirmish-hint-ends-round"),
        (movement, attack) => all_of(movement.into_iter().chain(attack)),
    }
}
