//! The scores, the turns before, and this turn with its risks.

use super::odds::farkle_chance;
use super::rules::{Farkle, Illegal, Move, Turn};
use super::scoring::{DICE, Scoring};
use crate::chat::{Block, Button, Choice, Row, Screen, Style, Text, Tone, choice, code, decimal, grouped};
use crate::dice::{Dice, faces};
use crate::games::{Draw, Seat, Tap, View};
use crate::{say, text};

/// A lucky turn has no limit, but a message has.
const KEEPS_SHOWN: usize = 6;

impl Draw for Farkle {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let player = |(seat, &score): (Seat, &u32)| self.roster.line(seat, view, grouped(score));
        let mut screen = Screen::new((self.scoring == Scoring::Doubling).then(|| choice("doubling")))
            .line(self.goal())
            .lines(self.scores.iter().enumerate().map(player));
        for (seat, turn) in self.earlier.iter().chain(&self.previous) {
            screen = screen.gap().block(recap(view.name(*seat), turn));
        }
        let Some(seat) = self.roster.mover() else { return screen };
        let kept =
            (!self.turn.kept.is_empty()).then(|| say!("farkle-kept", name = view.name(seat), kept = kept(&self.turn)));
        let screen = screen.gap().line(kept);
        let bank =
            Button::new(say!("farkle-bank"), tap(&Move::Bank)).style(Style::Success).enabled(self.bankable().is_ok());
        match &self.turn.rolled {
            Some(rolled) => screen
                .line(say!("farkle-rolled", name = view.name(seat), dice = faces::row(rolled)))
                .line(self.stake())
                .line(self.best_keep().ok().map(|best| self.offer(&best)))
                .buttons([
                    Button::new(say!("farkle-keep-best-and-roll"), tap(&Move::KeepAndRoll)).style(Style::Primary),
                    bank,
                ])
                .row(Row::select(say!("farkle-keep-menu"), self.keeps().iter().map(|keep| self.choice(keep)))),
            None => screen
                .line(self.stake())
                .line(self.risk())
                .buttons([Button::new(say!("farkle-roll"), tap(&Move::Roll)).style(Style::Primary), bank]),
        }
    }
}

impl Farkle {
    fn goal(&self) -> Text {
        match self.score_to_beat().filter(|_| self.roster.is_ending() && self.roster.mover().is_some()) {
            Some(score) => say!("farkle-last-round", score = grouped(score)),
            None => say!("farkle-target", target = grouped(self.target)),
        }
    }

    fn stake(&self) -> Text {
        let banking = match self.bankable() {
            Ok(points) if self.turn.rolled.is_some() => Some(say!("farkle-banking-takes", points = grouped(points))),
            Err(Illegal::BelowOpening { .. } | Illegal::NotRolled) if self.least_to_bank() > 0 => {
                Some(say!("farkle-opening", needed = self.least_to_bank()))
            }
            _ => None,
        };
        let so_far = say!("farkle-this-turn", points = grouped(self.turn.points()));
        Text::join([so_far].into_iter().chain(banking), " ")
    }

    fn risk(&self) -> Text {
        let left = self.turn.dice_left();
        let hot = (left == DICE && !self.turn.kept.is_empty()).then(|| text![say!("farkle-all-scored"), " "]);
        text![hot, say!("farkle-risk", left, risk = self.farkle_percent(left))]
    }

    fn offer(&self, best: &Dice) -> Text {
        say!("farkle-best", kept = code(best.to_string()), outlook = self.outlook_after(best))
    }

    fn choice(&self, keep: &Dice) -> Choice<Tap> {
        let (points, outlook) = (grouped(keep.score().unwrap_or(0)), self.outlook_after(keep));
        Choice::new(say!("farkle-keep", dice = keep.spaced()), tap(&Move::keep(keep))).detail(say!(
            "farkle-keep-detail",
            points,
            outlook
        ))
    }

    fn outlook_after(&self, keep: &Dice) -> Text {
        let left = self.turn.dice_left_after(keep);
        let risk = self.farkle_percent(left);
        if left == DICE { say!("farkle-outlook-all-dice", risk) } else { say!("farkle-outlook", left, risk) }
    }

    pub(super) fn farkle_percent(&self, dice: usize) -> Text {
        decimal(100.0 * farkle_chance(self.scoring, dice), 0)
    }
}

fn recap(name: Text, turn: &Turn) -> Block {
    let (points, kept) = (grouped(turn.points()), kept(turn));
    match turn.rolled.as_ref().map(faces::row) {
        None => Block::Toned(Tone::Good, say!("farkle-banked", name, points, kept)),
        Some(dice) if turn.kept.is_empty() => Block::Toned(Tone::Bad, say!("farkle-farkled", name, dice)),
        Some(dice) => Block::Toned(Tone::Bad, say!("farkle-farkled-and-lost", name, dice, points, kept)),
    }
}

fn kept(turn: &Turn) -> Text {
    let hidden = turn.kept.len().saturating_sub(KEEPS_SHOWN);
    let keeps = turn.kept.iter().skip(hidden).map(|keep| code(keep.to_string()));
    text![(hidden > 0).then_some("… "), Text::join(keeps, ", ")]
}

fn tap(mv: &Move) -> Tap {
    Tap::Move(mv.to_string())
}
