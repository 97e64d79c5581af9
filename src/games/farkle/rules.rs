//! Rolling, keeping and banking.

use std::{fmt, mem};

use serde::{Deserialize, Serialize};

use super::scoring::{Scoring, dice_left};
use crate::chance::Chance;
use crate::chat::Text;
use crate::dice::{self, Dice, split_verb};
use crate::games::roster::{Interruption, Roster};
use crate::games::{About, Forfeit, Forfeited, Game, Options, Seat, Status};
use crate::{reason, say};

const USUAL_TARGET: u32 = 10_000;
/// A race to less is over in a handful of turns.
const LEAST_RATED_TARGET: u32 = 3000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Farkle {
    pub(super) scoring: Scoring,
    pub(super) target: u32,
    pub(super) roster: Roster,
    pub(super) scores: Vec<u32>,
    pub(super) turn: Turn,
    pub(super) previous: Option<(Seat, Turn)>,
    /// Another player's turn before that, which the computer's quick answer would otherwise hide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) earlier: Option<(Seat, Turn)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Turn {
    /// What was kept from each roll, with its score.
    pub kept: Vec<Dice>,
    /// A roll that nothing has been kept from. In a finished turn, that is a farkle.
    pub rolled: Option<Dice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Roll,
    /// Sorted and unscored.
    Keep(Dice),
    /// Keeps every scoring die, and rolls the rest.
    KeepAndRoll,
    /// Straight after a roll, this keeps every scoring die first.
    Bank,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    Dice(dice::Error),
    NotRolled,
    NothingKept,
    AlreadyKept,
    NotThere(Dice),
    Scoreless(Dice),
    BelowOpening { needed: u32, points: u32 },
    Over,
}

impl From<dice::Error> for Illegal {
    fn from(error: dice::Error) -> Illegal {
        Illegal::Dice(error)
    }
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::Unreadable => say!("farkle-unreadable"),
            Illegal::Dice(error) => error.into(),
            Illegal::NotRolled => say!("farkle-not-rolled"),
            Illegal::NothingKept => say!("farkle-nothing-kept"),
            Illegal::AlreadyKept => say!("farkle-already-kept"),
            Illegal::NotThere(rolled) => say!("farkle-dice-not-there", dice = rolled.spaced()),
            Illegal::Scoreless(dice) if dice.len() == 1 => say!("farkle-scoreless-die", die = dice.spaced()),
            Illegal::Scoreless(dice) => say!("farkle-scoreless-dice", dice = dice.spaced()),
            Illegal::BelowOpening { needed, points } => say!("farkle-below-opening", needed, points),
            Illegal::Over => say!("farkle-over"),
        }
    }
}

impl Game for Farkle {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = Move;
    type Illegal = Illegal;

    fn start(options: &Options, seats: usize, _chance: &mut Chance) -> Result<Self, Illegal> {
        Ok(Farkle {
            scoring: if options.get("rules") == Some("doubling") { Scoring::Doubling } else { Scoring::Standard },
            target: options.get("target").and_then(|target| target.parse().ok()).unwrap_or(USUAL_TARGET),
            roster: Roster::new(seats, None),
            scores: vec![0; seats],
            turn: Turn::default(),
            previous: None,
            earlier: None,
        })
    }

    fn status(&self) -> Status {
        if let Some(seat) = self.roster.mover() {
            return Status::Turn(seat);
        }
        let points = self.roster.top_score(&self.scores);
        let reason = match self.scores[..] {
            [_] => reason!("ending-points-in-turns", points, turns = self.roster.round() - 1),
            _ => reason!("ending-points", points),
        };
        Status::Over(self.roster.ending(&self.scores, reason))
    }

    fn moves(&self) -> Vec<Move> {
        if self.roster.mover().is_none() {
            return Vec::new();
        }
        let mut moves = match self.turn.rolled {
            Some(_) => self.keeps().iter().map(Move::keep).chain([Move::KeepAndRoll]).collect(),
            None => vec![Move::Roll],
        };
        moves.extend(self.bankable().ok().map(|_| Move::Bank));
        moves
    }

    fn parse(&self, text: &str) -> Result<Move, Illegal> {
        let (verb, rest) = split_verb(text);
        let words = rest.to_lowercase();
        let words: Vec<&str> = words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        match (verb.as_str(), rest) {
            ("keep" | "hold", _) if matches!(words[..], ["best" | "all", "and", "roll"] | ["best" | "all", "roll"]) => {
                Ok(Move::KeepAndRoll)
            }
            ("keep" | "hold", _) if words == ["best"] => self.best_keep().map(|best| Move::keep(&best)),
            ("roll", "") => Ok(Move::Roll),
            ("bank", "") => Ok(Move::Bank),
            ("keep" | "hold" | "", dice) => match Dice::typed(dice)? {
                none if none.is_empty() => Err(Illegal::Unreadable),
                dice => Ok(Move::Keep(dice)),
            },
            _ => Err(Illegal::Unreadable),
        }
    }

    fn play(&self, mv: &Move, chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.roster.mover().ok_or(Illegal::Over)?;
        let mut next = self.clone();
        match mv {
            Move::Roll if self.turn.rolled.is_some() => return Err(Illegal::NothingKept),
            Move::Roll => next.roll(seat, chance),
            Move::Keep(dice) => next.turn.keep(self.scored(dice)?),
            Move::KeepAndRoll => {
                next.turn.keep(self.best_keep()?);
                next.roll(seat, chance);
            }
            Move::Bank => next.bank(seat, self.bankable()?),
        }
        Ok(next)
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Self> {
        let mut next = self.clone();
        match next.roster.forfeit(seat, why) {
            Interruption::CarryOn => {}
            Interruption::PlayOut => next.play_out(seat, chance),
            Interruption::Discard => next.turn = Turn::default(),
        }
        Forfeited::Becomes(next)
    }

    fn is_coin_toss(&self) -> bool {
        self.target < LEAST_RATED_TARGET
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.roster.is_out(seat)
    }
}

impl Farkle {
    /// The valid keeps from the dice on the table, scored, highest first.
    pub(super) fn keeps(&self) -> Vec<Dice> {
        self.turn.rolled.as_ref().map(|rolled| self.scoring.keeps(rolled)).unwrap_or_default()
    }

    /// The keep with the most points.
    pub(super) fn best_keep(&self) -> Result<Dice, Illegal> {
        self.keeps().into_iter().next().ok_or_else(|| self.why_no_roll())
    }

    /// What banking now would add to the mover's score.
    pub(super) fn bankable(&self) -> Result<u32, Illegal> {
        let on_the_table = self.keeps().first().and_then(Dice::score).unwrap_or(0);
        match (self.turn.points() + on_the_table, self.least_to_bank()) {
            (0, _) => Err(Illegal::NotRolled),
            (points, needed) if points < needed => Err(Illegal::BelowOpening { needed, points }),
            (points, _) => Ok(points),
        }
    }

    pub(super) fn least_to_bank(&self) -> u32 {
        if self.movers_score() == 0 { self.scoring.least_first_bank() } else { 0 }
    }

    pub(super) fn movers_score(&self) -> u32 {
        self.roster.mover().map_or(0, |seat| self.scores[seat])
    }

    /// The highest score among the mover's rivals.
    pub(super) fn score_to_beat(&self) -> Option<u32> {
        self.roster.rivals().map(|seat| self.scores[seat]).max()
    }

    fn why_no_roll(&self) -> Illegal {
        if self.turn.kept.is_empty() { Illegal::NotRolled } else { Illegal::AlreadyKept }
    }

    fn scored(&self, dice: &Dice) -> Result<Dice, Illegal> {
        let rolled = self.turn.rolled.as_ref().ok_or_else(|| self.why_no_roll())?;
        if !rolled.contains(dice) {
            return Err(Illegal::NotThere(rolled.clone()));
        }
        self.scoring.points(dice).map(|points| dice.with_score(points)).ok_or_else(|| {
            Illegal::Scoreless(dice.remove(self.scoring.keeps(dice).first().unwrap_or(&Dice::default())))
        })
    }

    fn roll(&mut self, seat: Seat, chance: &mut Chance) {
        self.turn.rolled = Some(Dice::roll(self.turn.dice_left(), chance).sorted());
        if self.keeps().is_empty() {
            self.end_turn(seat);
        }
    }

    fn bank(&mut self, seat: Seat, points: u32) {
        self.keep_all_that_score();
        self.scores[seat] += points;
        if self.scores[seat] >= self.target {
            self.roster.call_last_round();
        }
        self.end_turn(seat);
    }

    fn keep_all_that_score(&mut self) {
        if let Ok(best) = self.best_keep() {
            self.turn.keep(best);
        }
    }

    fn end_turn(&mut self, seat: Seat) {
        self.earlier = self.previous.replace((seat, mem::take(&mut self.turn))).filter(|(other, _)| *other != seat);
        self.roster.end_turn();
    }

    /// Banks as soon as the rules allow. Logs replay this, so it must never change.
    fn play_out(&mut self, seat: Seat, chance: &mut Chance) {
        loop {
            if let Ok(points) = self.bankable() {
                return self.bank(seat, points);
            }
            self.keep_all_that_score();
            self.roll(seat, chance);
            let has_farkled = self.turn.rolled.is_none();
            if has_farkled {
                return;
            }
        }
    }
}

impl Turn {
    pub fn points(&self) -> u32 {
        self.kept.iter().filter_map(Dice::score).sum()
    }

    pub fn dice_left(&self) -> usize {
        self.dice_left_after(&Dice::default())
    }

    pub fn dice_left_after(&self, keep: &Dice) -> usize {
        dice_left(self.kept.iter().map(Dice::len).sum::<usize>() + keep.len())
    }

    fn keep(&mut self, scored: Dice) {
        self.kept.push(scored);
        self.rolled = None;
    }
}

impl Move {
    pub fn keep(dice: &Dice) -> Move {
        Move::Keep(dice.sorted())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Roll => f.write_str("roll"),
            Move::Keep(dice) => write!(f, "keep {}", dice.spaced()),
            Move::KeepAndRoll => f.write_str("keep best and roll"),
            Move::Bank => f.write_str("bank"),
        }
    }
}
