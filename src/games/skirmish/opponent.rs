//! The computer at skirmish: its levels, and its reasons as a coach.

use super::battle::{Battle, Order};
use super::engine::{Rated, rate};
use super::field::Spot;
use super::kind::percent;
use super::rules::Skirmish;
use crate::chance::Chance;
use crate::chat::{Text, bold};
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, Status, View};
use crate::search::Budget;
use crate::text;

const DEEPEST: u8 = 6;
/// A choice that costs less of the chance of winning than this is not worth a remark.
const NOTABLE_COST: f32 = 0.05;
const OTHER_MISTAKES: usize = 3;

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
        let judged = rate(&self.battle, depth, None, budget).into_iter().map(add_noise);
        let (_, mv) = judged.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Order>> {
        self.status().turn()?;
        let Rated { order, win_probability } = *rate(&self.battle, DEEPEST, None, budget).first()?;
        let reason =
            format!("It {}. I put your chances at {}.", describe_order(&self.battle, order), percent(win_probability));
        Some(Hint { mv: order, reason: reason.into() })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        let for_mover = rate(&self.battle, DEEPEST, None, budget).first().map_or(0.5, |best| best.win_probability);
        let own = if seat == self.battle.turn { for_mover } else { 1.0 - for_mover };
        own > 0.5 + NOTABLE_COST
    }

    /// Choices are judged before their dice fall, so bad luck is never called a mistake.
    fn review(plies: &[Ply<Self>], view: &View, budget: &Budget) -> Vec<Text> {
        let Some(last) = plies.last() else { return vec!["No move was played.".into()] };
        let winner = match last.after.status() {
            Status::Over(ending) => ending.winner(),
            Status::Turn(_) => None,
        };
        let judge = |(index, ply)| Mistake::of(ply, &budget.share(1.0 / (plies.len() - index) as f64));
        let mut mistakes: Vec<Mistake> = plies.iter().enumerate().filter_map(judge).collect();
        mistakes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        let turning_point =
            mistakes.iter().position(|mistake| Some(mistake.seat) != winner).map(|index| mistakes.remove(index));
        let mut lines = vec![match turning_point {
            Some(mistake) => text![bold("Turning point. "), mistake.describe(view)],
            None => "No turning point: I found no one choice that lost it.".into(),
        }];
        lines.extend((!mistakes.is_empty()).then(|| bold("Other costly choices")));
        lines.extend(mistakes.iter().take(OTHER_MISTAKES).map(|mistake| mistake.describe(view)));
        lines.push(bold("The dice"));
        lines.extend([0, 1].map(|seat| luck(plies, seat, view)));
        lines.push("The chances of winning are estimates, made before the dice fell.".into());
        lines
    }
}

/// A choice that had a clearly better one.
struct Mistake {
    seat: Seat,
    round: u8,
    played: Rated,
    best: Rated,
}

impl Mistake {
    fn of(ply: &Ply<Skirmish>, budget: &Budget) -> Option<Mistake> {
        let battle = &ply.before.battle;
        let rated = rate(battle, DEEPEST, ply.mv, budget);
        let played = *rated.iter().find(|rated| Some(rated.order) == ply.mv)?;
        let mistake = Mistake { seat: ply.seat, round: battle.round, played, best: *rated.first()? };
        (mistake.cost() >= NOTABLE_COST).then_some(mistake)
    }

    fn cost(&self) -> f32 {
        self.best.win_probability - self.played.win_probability
    }

    fn describe(&self, view: &View) -> Text {
        let [played, best] = [self.played, self.best].map(|rated| bold(rated.order.to_string()));
        let [left, possible] = [self.played, self.best].map(|rated| percent(rated.win_probability));
        let choice = text!["In round ", self.round, ", ", view.name(self.seat), "'s ", played];
        text![choice, " left their chances at ", left, "; ", best, " gave ", possible, "."]
    }
}

fn luck(plies: &[Ply<Skirmish>], seat: Seat, view: &View) -> Text {
    let rolls = || plies.iter().filter(|ply| ply.seat == seat).filter_map(|ply| ply.after.last_turn()?.roll.as_ref());
    let dealt: u8 = rolls().map(|(attack, dice)| attack.wounds(dice)).sum();
    let expected = rolls().fold(0.0, |expected, (attack, _)| expected + attack.mean_wounds());
    text![view.name(seat), format!(" hit for {dealt} in all, where average rolls give {expected:.1}.")]
}

/// What an order achieves, to follow "It".
fn describe_order(battle: &Battle, order: Order) -> String {
    let (field, from) = (&battle.field, battle.miniature(battle.turn, order.kind).at);
    let to_flag = |spot: Spot| (0..12).find(|&steps| spot.is_in(field.within(steps, field.flags, 0)));
    let after = battle.after(order, 0);
    let is_exposed = |battle: &Battle, spot: Spot, enemy: Seat| {
        let mut enemies = battle.ready(enemy);
        enemies.any(|kind| spot.is_in(field.within(kind.profile().range, battle.reach(enemy, kind), 0)))
    };
    let enemy = 1 - battle.turn;
    let escapes = is_exposed(battle, from, enemy) && !is_exposed(&after, order.to, enemy);
    let movement = match order.to {
        to if to.is_in(field.flags) => Some(if to == from { "keeps the flag" } else { "takes a flag" }),
        _ if escapes && after.round == battle.round => Some("gets out of the enemy's reach"),
        to if to.is_in(field.woods) => Some("has the shelter of the woods"),
        to if to_flag(to) < to_flag(from) => Some("closes in on a flag"),
        _ => None,
    };
    let attack = order.target.zip(battle.attack(order)).map(|(target, odds)| format!("attacks the {target} ({odds})"));
    match (movement, attack) {
        (Some(movement), Some(attack)) => format!("{movement} and {attack}"),
        (None, Some(attack)) => attack,
        (Some(movement), None) => movement.to_owned(),
        (None, None) if battle.ready(battle.turn).count() > 1 => {
            "waits, saving your other miniatures for later".to_owned()
        }
        (None, None) => "is the best place that I can find to end the round".to_owned(),
    }
}
