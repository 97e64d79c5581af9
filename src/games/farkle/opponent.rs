//! The computer: each level but `expert` keeps every scoring die and differs in when it banks.
//! `expert` plays each turn for the best chance of winning.

use super::WORDS;
use super::odds::{Plan, steps};
use super::race::Race;
use super::rules::{Farkle, Move};
use super::scoring::DICE;
use crate::chance::Chance;
use crate::chat::{Text, decimal, grouped};
use crate::games::coach::{Assessment, Worth};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Ply, Seat, View};
use crate::say;
use crate::search::Budget;

/// How many steps past the lead, or past the points in hand, a plan for the win looks.
const HORIZON: usize = 80;
/// Roughly how many points a player is set back by still needing the minimum first bank.
const FIRST_BANK_HANDICAP: u32 = 150;
/// The value of a point where the chance of winning is too near 0 or 1 to tell moves apart.
const TIE_BREAK: f64 = 1e-12;

impl Opponent for Farkle {
    fn choose(&self, level: Level, _budget: &Budget, chance: &mut Chance) -> Option<Decision<Move>> {
        self.roster.mover()?;
        let mv = match level {
            _ if self.turn.kept.is_empty() && self.turn.rolled.is_none() => Move::Roll,
            Level::Easy => self.by_rule_of_thumb(|_, dice_left| dice_left < DICE && chance.percent(45)),
            Level::Medium => self.by_rule_of_thumb(|_, dice_left| dice_left <= 3),
            Level::Hard if !self.roster.is_ending() => self.by_rule_of_thumb(|points, dice_left| {
                f64::from(points) >= self.plan_for_points().rolling(points, dice_left)
            }),
            Level::Hard | Level::Expert => self.for_the_win()?,
        };
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, _budget: &Budget) -> Option<Hint<Move>> {
        self.roster.mover()?;
        let mv = self.for_the_win()?;
        Some(Hint { reason: self.reason(&mv), mv })
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        let points =
            |seat: Seat| self.scores[seat] + if self.roster.mover() == Some(seat) { self.turn.points() } else { 0 };
        (0..self.scores.len()).all(|rival| rival == seat || points(seat) > points(rival))
    }

    /// A move is worth the score that its turn leads to, but no more than the play for the win, so that a risk which
    /// the scores called for is no mistake. Points say nothing of the last round.
    fn assess(&self, among: &[Move], _budget: &Budget) -> Option<Assessment<Move>> {
        let (plan, best) = (self.plan_for_points(), self.for_the_win().filter(|_| !self.roster.is_ending())?);
        let value = |mv: &Move| self.value(mv, plan).min(self.value(&best, plan));
        let mv = among
            .iter()
            .max_by(|one, other| value(one).total_cmp(&value(other)).then((**one == best).cmp(&(**other == best))))?;
        Some(Assessment { mv: mv.clone(), worth: Worth::estimated(self.movers_score() as f32 + value(mv) as f32) })
    }

    fn explain(&self, mistake: &Mistake<Move>, _view: &View, _budget: &Budget) -> Option<Explanation> {
        let dice_left = |mv: &Move| match mv {
            Move::Keep(dice) => self.turn.dice_left_after(dice),
            Move::KeepAndRoll => self.turn.dice_left_after(&self.best_keep().unwrap_or_default()),
            Move::Roll | Move::Bank => self.turn.dice_left(),
        };
        let (left, sure) = (dice_left(&mistake.played), grouped(self.bankable().unwrap_or(0)));
        let fault = match (&mistake.played, &mistake.better) {
            (Move::Bank, better) => say!("farkle-fault-banks", risk = self.farkle_percent(dice_left(better))),
            (_, Move::Bank) => say!("farkle-fault-risks", sure, risk = self.farkle_percent(left)),
            (_, better) if dice_left(better) > left => say!("farkle-fault-few-dice", risk = self.farkle_percent(left)),
            _ => say!("farkle-fault-few-points"),
        };
        Some(Explanation { fault, merit: Some(self.reason(&mistake.better)) })
    }

    fn remarks(plies: &[Ply<Self>], view: &View) -> Vec<Text> {
        Vec::from_iter(last_round_mistake(plies, view))
    }
}

impl Farkle {
    /// Keeps every die that scores, and banks if `should_bank` says so for the points and dice left.
    fn by_rule_of_thumb(&self, should_bank: impl FnOnce(u32, usize) -> bool) -> Move {
        let keep = self.keeps().into_iter().next();
        let wants_to_bank = |points: u32| match &keep {
            _ if self.roster.is_ending() => self.takes_the_lead(points),
            _ if self.reaches_target(points) => true,
            Some(keep) => should_bank(points, self.turn.dice_left_after(keep)),
            // Dice were kept in order to roll the rest.
            None => false,
        };
        if self.bankable().is_ok_and(wants_to_bank) { Move::Bank } else { keep.as_ref().map_or(Move::Roll, Move::keep) }
    }

    /// The move most likely to win. A solo game is played for points until the target is in hand.
    fn for_the_win(&self) -> Option<Move> {
        if self.score_to_beat().is_some() {
            self.best(&self.plan_for_the_win())
        } else if self.bankable().is_ok_and(|points| self.reaches_target(points)) {
            Some(Move::Bank)
        } else {
            self.best(self.plan_for_points())
        }
    }

    fn plan_for_points(&self) -> &'static Plan {
        Plan::for_points(self.scoring, self.least_to_bank())
    }

    fn plan_for_the_win(&self) -> Plan {
        let in_hand = self.turn.points() + self.keeps().first().and_then(|keep| keep.score()).unwrap_or(0);
        let deficit = self.score_to_beat().unwrap_or(0).saturating_sub(self.movers_score());
        let span = steps(self.turn.points())..steps(in_hand.max(deficit)) + HORIZON;
        let value = |points: u32| self.winning_chance(points) + TIE_BREAK * f64::from(points);
        Plan::new(self.scoring, span, self.least_to_bank(), value)
    }

    /// If the turn ends with `points` banked. Each rival is taken as a race of its own.
    fn winning_chance(&self, points: u32) -> f64 {
        let (race, own) = (Race::of(self.scoring), self.movers_score() + points);
        let least = |score: u32| if score == 0 { self.scoring.least_first_bank() } else { 0 };
        let to_go = |score: u32| self.target - score + least(score).min(FIRST_BANK_HANDICAP);
        let against = |seat: Seat| match self.scores[seat] {
            rival if !self.roster.has_turn_left(seat) => 0.5 + 0.5 * f64::from(own.cmp(&rival) as i8),
            rival if self.roster.is_ending() || own >= self.target => race.against_last_turn(own, rival, least(rival)),
            rival => race.against_next_mover(to_go(own), to_go(rival)),
        };
        self.roster.rivals().map(against).product()
    }

    /// Of equal moves the last is taken, which banks at once rather than keep and then bank. Advice names its dice.
    fn best(&self, plan: &Plan) -> Option<Move> {
        let valued =
            self.moves().into_iter().filter(|mv| *mv != Move::KeepAndRoll).map(|mv| (self.value(&mv, plan), mv));
        valued.max_by(|(first, _), (second, _)| first.total_cmp(second)).map(|(_, mv)| mv)
    }

    fn value(&self, mv: &Move, plan: &Plan) -> f64 {
        let points = self.turn.points();
        match mv {
            Move::Roll => plan.rolling(points, self.turn.dice_left()),
            Move::Keep(dice) => {
                plan.best(points + self.scoring.points(dice).unwrap_or(0), self.turn.dice_left_after(dice))
            }
            Move::KeepAndRoll => {
                let best = self.best_keep().unwrap_or_default();
                plan.rolling(points + best.score().unwrap_or(0), self.turn.dice_left_after(&best))
            }
            Move::Bank => plan.banking(self.bankable().unwrap_or(points)),
        }
    }

    fn reaches_target(&self, points: u32) -> bool {
        self.movers_score() + points >= self.target
    }

    fn takes_the_lead(&self, points: u32) -> bool {
        Some(self.movers_score() + points) > self.score_to_beat()
    }

    fn reason(&self, mv: &Move) -> Text {
        let (for_points, bankable) = (self.plan_for_points(), self.bankable().ok());
        let mean = grouped(self.value(mv, for_points).round() as u32);
        let is_for_points = !self.roster.is_ending() && self.best(for_points).as_ref() == Some(mv);
        let left = match mv {
            Move::Keep(dice) => self.turn.dice_left_after(dice),
            _ => self.turn.dice_left(),
        };
        let risk = self.farkle_percent(left);
        match (mv, bankable.map(grouped)) {
            _ if !is_for_points && self.score_to_beat().is_none() => say!("farkle-hint-reaches-target"),
            _ if !is_for_points => {
                say!("farkle-hint-for-the-win", chance = decimal(100.0 * self.value(mv, &self.plan_for_the_win()), 0))
            }
            (Move::Roll | Move::KeepAndRoll, None) => say!("farkle-hint-roll", left, risk, mean),
            (Move::Roll | Move::KeepAndRoll, Some(sure)) => say!("farkle-hint-roll-against", left, risk, mean, sure),
            (Move::Keep(_), None) => say!("farkle-hint-keep", left, risk, mean),
            (Move::Keep(_), Some(sure)) => say!("farkle-hint-keep-against", left, risk, mean, sure),
            (Move::Bank, _) => say!("farkle-hint-bank", sure = mean),
        }
    }
}

/// In the last round points no longer matter, only the chance of winning.
fn last_round_mistake(plies: &[Ply<Farkle>], view: &View) -> Option<Text> {
    let judged = plies.iter().filter(|ply| ply.before.roster.is_ending()).filter_map(|ply| {
        let (game, played) = (&ply.before, ply.mv.as_ref()?);
        let plan = game.plan_for_the_win();
        let better = game.best(&plan)?;
        let [best, chance] = [&better, played].map(|mv| (100.0 * game.value(mv, &plan)).round() as u32);
        let [better, played] = [&better, played].map(|mv| WORDS.shown(&mv.to_string()));
        let line = say!("farkle-review-last-round", name = view.name(ply.seat), played, chance, better, best);
        (best > chance).then(|| (best - chance, line))
    });
    judged.max_by_key(|(lost, _)| *lost).map(|(_, line)| line)
}
