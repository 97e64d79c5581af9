//! The computer. Above `easy` it rolls perfectly, and a level is how well it judges a card.

use super::card::{Card, Progress, UPPER_BONUS, UPPER_GOAL};
use super::category::Category;
use super::optimum;
use super::rerolls::Handfuls;
use super::rules::{Move, Yahtzee};
use super::{ROLLS, WORDS};
use crate::chance::Chance;
use crate::chat::decimal;
use crate::dice::Dice;
use crate::games::coach::{Assessment, Worth};
use crate::games::{Decision, Explanation, Game, Hint, Level, Mistake, Opponent, Seat, View};
use crate::say;
use crate::search::Budget;

/// Roughly what a good player makes of each box.
const PAR: [f64; 13] = [2.0, 5.0, 8.0, 11.0, 14.0, 17.0, 19.0, 11.0, 18.0, 26.0, 26.0, 14.0, 22.0];
/// The points for which `easy` stops rolling.
const GOOD_ENOUGH: u32 = 18;
/// The value of winning, which outweighs the points of any one turn.
const WIN: f64 = 100_000.0;

impl Opponent for Yahtzee {
    fn choose(&self, level: Level, _budget: &Budget, _chance: &mut Chance) -> Option<Decision<Move>> {
        self.roster.mover()?;
        let mv = match level {
            _ if self.turn.rolls == 0 => Move::Roll(Dice::default()),
            Level::Easy => self.beginner_move()?,
            Level::Medium => self.best(|card| 0.5 * par(card))?,
            Level::Hard => self.best(|card| par(card) + likely_bonus(card))?,
            Level::Expert => self.best(optimum::to_come)?,
        };
        Some(Decision { mv, proven: None })
    }

    fn hint(&self, budget: &Budget) -> Option<Hint<Move>> {
        let total = self.card()?.total() as f64;
        let mv = self.choose(Level::Expert, budget, &mut Chance::replay(&[]))?.mv;
        if self.turn.rolls == 0 {
            return Some(Hint { mv, reason: say!("yahtzee-hint-first-roll") });
        }
        let ranked = self.ranked(for_points(optimum::to_come));
        let (best, value) = ranked.first()?;
        let mean = decimal(total + value, 1);
        let reason = match ranked.iter().find(|(_, less)| value - less >= 0.1) {
            _ if *best != mv => say!("yahtzee-hint-for-the-win"),
            Some((other, less)) => {
                let other = WORDS.shown(&other.to_string());
                say!("yahtzee-hint-mean-against", mean, less = decimal(total + less, 1), other)
            }
            None => say!("yahtzee-hint-mean", mean),
        };
        Some(Hint { mv, reason })
    }

    fn stands_better(&self, seat: Seat, _budget: &Budget) -> bool {
        let likely = |card: &Card| f64::from(card.total()) + par(card.progress()) + likely_bonus(card.progress());
        self.cards.iter().enumerate().all(|(rival, card)| rival == seat || likely(&self.cards[seat]) > likely(card))
    }

    /// A move is worth the final score that it leads to, but no more than the expert's, so that playing the last turn
    /// for the win is no mistake.
    fn assess(&self, among: &[Move], _budget: &Budget) -> Option<Assessment<Move>> {
        let (ranked, best) = (self.ranked(for_points(optimum::to_come)), self.best(optimum::to_come)?);
        let ceiling = ranked.iter().find(|(mv, _)| *mv == best)?.1;
        let (mv, value) = match among.contains(&best) {
            true => (best, ceiling),
            false => ranked.into_iter().find(|(mv, _)| among.contains(mv))?,
        };
        Some(Assessment { mv, worth: Worth::estimated(self.card()?.total() as f32 + value.min(ceiling) as f32) })
    }

    fn explain(&self, mistake: &Mistake<Move>, _view: &View, _budget: &Budget) -> Option<Explanation> {
        let points = |wanted: Category| Some(self.choices().into_iter().find(|choice| choice.0 == wanted)?.1);
        let fault = match (&mistake.played, &mistake.better) {
            (Move::Roll(_), Move::Roll(_)) => say!("yahtzee-fault-wrong-dice"),
            (Move::Roll(_), Move::Score(_)) => say!("yahtzee-fault-rolls-on"),
            (Move::Score(_), Move::Roll(_)) => say!("yahtzee-fault-stops", rolls = ROLLS - self.turn.rolls),
            (&Move::Score(category), &Move::Score(better)) => {
                let (scored, usual) = (points(category)?, PAR[category as usize] as u32);
                match scored < usual && scored >= points(better)? {
                    true => say!("yahtzee-fault-wastes-box", category = category.title(), scored, usual),
                    false => say!("yahtzee-fault-wrong-box"),
                }
            }
        };
        Some(Explanation { fault, merit: None })
    }
}

impl Yahtzee {
    /// Chases the commonest face, and takes the most points on offer with no thought for later.
    fn beginner_move(&self) -> Option<Move> {
        let ((category, points), dice) = (self.highest_choice()?, &self.turn.dice);
        let commonest = dice.iter().max_by_key(|&face| (dice.count(face), face))?;
        let chase = Move::Roll(Dice::new(dice.iter().filter(|&face| face == commonest)).ok()?);
        Some(if points < GOOD_ENOUGH && self.moves().contains(&chase) { chase } else { Move::Score(category) })
    }

    /// `to_come` judges the points that a card will yet bring. The game's last turn is played for the win.
    fn best(&self, to_come: fn(Progress) -> f64) -> Option<Move> {
        let total = self.card()?.total();
        let ranked = match self.final_score_to_beat() {
            Some(rival) => self.ranked(|gain, _| gain as f64 + WIN * f64::from((total + gain).cmp(&rival) as i8)),
            None => self.ranked(for_points(to_come)),
        };
        ranked.into_iter().next().map(|(mv, _)| mv)
    }

    /// The best of the rivals' totals, once they have all finished.
    fn final_score_to_beat(&self) -> Option<u32> {
        let have_finished = self.roster.rivals().all(|seat| !self.roster.has_turn_left(seat));
        self.roster.rivals().map(|seat| self.cards[seat].total()).max().filter(|_| have_finished)
    }

    /// Every move with its mean value, best first. `value` scores the turn's gain and the card after it.
    fn ranked(&self, value: impl Fn(u32, Progress) -> f64) -> Vec<(Move, f64)> {
        let Some(card) = self.card().map(|card| card.progress()) else { return Vec::new() };
        let scoring = |category: Category, points: u32, extra: u32| {
            let (next, bonus) = card.after(category, points);
            value(points + bonus + extra, next)
        };
        let mut handfuls = Handfuls::scored(card, |category, points, extra| [scoring(category, points, extra)]);
        handfuls.rewind(ROLLS - self.turn.rolls);
        let (dice, is_joker) = (&self.turn.dice, card.is_joker(&self.turn.dice));
        let valued = |mv: Move| {
            let value = match &mv {
                Move::Roll(held) => handfuls.holding(held)[0],
                Move::Score(category) => scoring(*category, category.points(dice, is_joker), card.extra(dice)),
            };
            (mv, value)
        };
        // Reversed so that scoring, which is listed last, goes before a roll that gains nothing.
        let mut ranked: Vec<_> = self.moves().into_iter().rev().map(valued).collect();
        ranked.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        ranked
    }
}

fn for_points(to_come: fn(Progress) -> f64) -> impl Fn(u32, Progress) -> f64 {
    move |gain, card| gain as f64 + to_come(card)
}

fn par(card: Progress) -> f64 {
    card.open().map(|category| PAR[category as usize]).sum()
}

/// Three of each face just make the goal, so the bonus hangs on being above or below that pace.
fn likely_bonus(card: Progress) -> f64 {
    if card.upper == UPPER_GOAL || card.open_faces() == 0 {
        return 0.0;
    }
    let surplus = (card.upper + 3 * card.open_faces()) as f64 - UPPER_GOAL as f64;
    UPPER_BONUS as f64 / (1.0 + (-surplus / 5.0).exp())
}
