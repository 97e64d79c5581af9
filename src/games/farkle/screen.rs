//! The scores, the turns before, and this turn with its risks.

use super::odds::farkle_chance;
use super::rules::{Farkle, Illegal, Move, Turn};
use super::scoring::{DICE, Scoring};
use crate::chat::{Block, Button, Choice, Row, Screen, Style, Text, Tone, bold, code, counted, grouped};
use crate::dice::{Dice, faces};
use crate::games::{Draw, Seat, Tap, View};
use crate::text;

/// A lucky turn has no limit, but a message has.
const KEEPS_SHOWN: usize = 6;

impl Draw for Farkle {
    const LISTS_PLAYERS: bool = true;

    fn draw(&self, view: &View) -> Screen<Tap> {
        let player = |(seat, &score): (Seat, &u32)| self.roster.line(seat, view, grouped(score).into());
        let mut screen = Screen::new(if self.scoring == Scoring::Doubling { "doubling" } else { "" })
            .line(self.goal())
            .lines(self.scores.iter().enumerate().map(player));
        for (seat, turn) in self.earlier.iter().chain(&self.previous) {
            screen = screen.gap().block(recap(view.name(*seat), turn));
        }
        let Some(seat) = self.roster.mover() else { return screen };
        let kept = (!self.turn.kept.is_empty()).then(|| text![view.name(seat), " kept ", kept(&self.turn)]);
        let screen = screen.gap().line(kept);
        let bank = Button::new("Bank", tap(&Move::Bank)).style(Style::Success).enabled(self.bankable().is_ok());
        match &self.turn.rolled {
            Some(rolled) => screen
                .line(text![view.name(seat), " rolled ", faces::row(rolled)])
                .line(self.stake())
                .line(self.best_keep().ok().map(|best| self.offer(&best)))
                .buttons([Button::new("Keep best and roll", tap(&Move::KeepAndRoll)).style(Style::Primary), bank])
                .row(Row::select("Keep dice", self.keeps().iter().map(|keep| self.choice(keep)))),
            None => screen
                .line(self.stake())
                .line(self.risk())
                .buttons([Button::new("Roll", tap(&Move::Roll)).style(Style::Primary), bank]),
        }
    }
}

impl Farkle {
    fn goal(&self) -> Text {
        match self.score_to_beat().filter(|_| self.roster.is_ending() && self.roster.mover().is_some()) {
            Some(score) => text![bold("Last round!"), format!(" The score to beat is {}.", grouped(score))],
            None => format!("Playing to {}.", grouped(self.target)).into(),
        }
    }

    fn stake(&self) -> Text {
        let banking = match self.bankable() {
            Ok(points) if self.turn.rolled.is_some() => Some(format!(" Banking now takes {}.", grouped(points))),
            Err(Illegal::BelowOpening { .. } | Illegal::NotRolled) if self.least_to_bank() > 0 => {
                Some(format!(" It takes {} to get on the board.", self.least_to_bank()))
            }
            _ => None,
        };
        text!["This turn: ", bold(grouped(self.turn.points())), " points.", banking]
    }

    fn risk(&self) -> String {
        let left = self.turn.dice_left();
        let hot = if left == DICE && !self.turn.kept.is_empty() { "All six scored! " } else { "" };
        format!("{hot}Rolling {} has a {} chance of a farkle.", counted(left, "die", "dice"), self.farkle_percent(left))
    }

    fn offer(&self, best: &Dice) -> Text {
        text!["Best: ", code(best.to_string()), format!(", {}.", self.after_keeping(best))]
    }

    fn choice(&self, keep: &Dice) -> Choice<Tap> {
        Choice::new(format!("Keep {}", keep.spaced()), tap(&Move::keep(keep))).detail(format!(
            "{} points, {}",
            grouped(keep.score().unwrap_or(0)),
            self.after_keeping(keep)
        ))
    }

    fn after_keeping(&self, keep: &Dice) -> String {
        let left = self.turn.dice_left_after(keep);
        let leaves = if left == DICE { "all 6 dice again".to_owned() } else { counted(left, "die left", "dice left") };
        format!("{leaves}, {} to farkle", self.farkle_percent(left))
    }

    pub(super) fn farkle_percent(&self, dice: usize) -> String {
        format!("{:.0}%", 100.0 * farkle_chance(self.scoring, dice))
    }
}

fn recap(name: Text, turn: &Turn) -> Block {
    let points = grouped(turn.points());
    match &turn.rolled {
        None => Block::Toned(Tone::Good, text![name, " banked ", bold(points), " with ", kept(turn)]),
        Some(rolled) => {
            let lost = (!turn.kept.is_empty()).then(|| text![format!(" and lost {points} from "), kept(turn)]);
            Block::Toned(Tone::Bad, text![name, " ", bold("farkled"), " with ", faces::row(rolled), lost])
        }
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
