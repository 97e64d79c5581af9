//! The computer at skirmish: its levels, and its reasons as a coach.

use super::battle::{Battle, Order};
use super::engine::{Rated, rate};
use super::field::Spot;
use super::kind::percent;
use super::notation;
use super::rules::Skirmish;
use crate::chance::Chance;
use crate::chat::{Text, all_of, bold, capitalised, decimal};
use crate::games::{Decision, Game, Hint, Level, Opponent, Ply, Seat, Status, View};
use crate::say;
use crate::search::Budget;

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
        let reason = say!("skirmish-hint", deeds = deeds(&self.battle, order), chance = percent(win_probability));
        Some(Hint { mv: order, reason: capitalised(reason) })
    }

    fn stands_better(&self, seat: Seat, budget: &Budget) -> bool {
        let for_mover = rate(&self.battle, DEEPEST, None, budget).first().map_or(0.5, |best| best.win_probability);
        let own = if seat == self.battle.turn { for_mover } else { 1.0 - for_mover };
        own > 0.5 + NOTABLE_COST
    }

    /// Choices are judged before their dice fall, so bad luck is never called a mistake.
    fn review(plies: &[Ply<Self>], view: &View, budget: &Budget) -> Vec<Text> {
        let Some(last) = plies.last() else { return vec![say!("skirmish-review-no-moves")] };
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
            Some(mistake) => say!("skirmish-review-turning-point", mistake = mistake.describe(view)),
            None => say!("skirmish-review-no-turning-point"),
        }];
        lines.extend((!mistakes.is_empty()).then(|| bold(say!("skirmish-review-other-mistakes"))));
        lines.extend(mistakes.iter().take(OTHER_MISTAKES).map(|mistake| mistake.describe(view)));
        lines.push(bold(say!("skirmish-review-dice")));
        lines.extend([0, 1].map(|seat| luck(plies, seat, view)));
        lines.push(say!("skirmish-review-estimates"));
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
        let [played, better] = [self.played, self.best].map(|rated| bold(notation::shown(rated.order)));
        let [chance, best] = [self.played, self.best].map(|rated| percent(rated.win_probability));
        say!("skirmish-review-mistake", round = self.round, name = view.name(self.seat), played, chance, better, best)
    }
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
    let is_exposed = |battle: &Battle, spot: Spot, enemy: Seat| {
        let mut enemies = battle.ready(enemy);
        enemies.any(|kind| spot.is_in(field.within(kind.profile().range, battle.reach(enemy, kind), 0)))
    };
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
