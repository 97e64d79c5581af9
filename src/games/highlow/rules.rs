//! Guessing and paying for it. Only this file can see the secret while the game is on.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::{Text, whole_number};
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Options, Seat, Standing, Status};
use crate::{reason, say};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HighLow {
    mode: Mode,
    secret: u32,
    guesses: Vec<u32>,
    abandoned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    Tight,
    Hundred,
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub guess: u32,
    /// The guess against the secret.
    pub was: Ordering,
    pub fuel_left: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    /// With the highest guess allowed.
    NotInRange(u32),
    Over,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NotInRange(highest) => say!("highlow-not-in-range", highest),
            Illegal::Over => say!("highlow-over"),
        }
    }
}

impl Mode {
    pub fn named(name: &str) -> Mode {
        match name {
            "tight" => Mode::Tight,
            "hundred" => Mode::Hundred,
            _ => Mode::Classic,
        }
    }

    pub fn highest(self) -> u32 {
        if self == Mode::Hundred { 100 } else { 10 }
    }

    pub fn fuel(self) -> u32 {
        match self {
            Mode::Classic => (1..=self.highest()).sum::<u32>() / 2,
            Mode::Tight => 17,
            Mode::Hundred => 401,
        }
    }

    /// The score of a game that was not won. No win scores worse.
    pub fn penalty(self) -> usize {
        if self == Mode::Hundred { 20 } else { 10 }
    }
}

impl Game for HighLow {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = u32;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, chance: &mut Chance) -> Result<Self, Illegal> {
        let mode = Mode::named(options.get("mode").unwrap_or_default());
        Ok(HighLow { mode, secret: chance.below(mode.highest()) + 1, guesses: Vec::new(), abandoned: false })
    }

    fn status(&self) -> Status {
        let won = self.guesses.last() == Some(&self.secret);
        if !won && !self.abandoned && self.fuel() > 0 {
            return Status::Turn(0);
        }
        let (guesses, secret, penalty) = (self.guesses.len(), self.secret, self.mode.penalty());
        let (place, score, reason) = match (won, self.abandoned) {
            (true, _) => (0, guesses.min(penalty), reason!("ending-guessed", guesses, secret)),
            (false, true) => (1, penalty, reason!("ending-gave-up-guessing", guesses, secret)),
            (false, false) => (1, penalty, reason!("ending-out-of-fuel", guesses, secret)),
        };
        Status::Over(Ending { standings: vec![Standing { place, score: Some(score as i64) }], reason })
    }

    fn moves(&self) -> Vec<u32> {
        (1..=self.mode.highest()).filter(|_| self.status().turn().is_some()).collect()
    }

    fn parse(&self, text: &str) -> Result<u32, Illegal> {
        let number = whole_number(text).and_then(|number| u32::try_from(number).ok());
        number.ok_or(Illegal::NotInRange(self.mode.highest()))
    }

    fn play(&self, &guess: &u32, _chance: &mut Chance) -> Result<Self, Illegal> {
        self.status().turn().ok_or(Illegal::Over)?;
        if !(1..=self.mode.highest()).contains(&guess) {
            return Err(Illegal::NotInRange(self.mode.highest()));
        }
        let mut next = self.clone();
        next.guesses.push(guess);
        Ok(next)
    }

    fn forfeit(&self, _seat: Seat, _why: Forfeit, _chance: &mut Chance) -> Forfeited<Self> {
        Forfeited::Becomes(HighLow { abandoned: true, ..self.clone() })
    }

    fn mode(&self) -> &'static str {
        super::MODES[self.mode as usize]
    }

    /// This does not use `possible`, so that a leak there cannot hide itself.
    #[cfg(test)]
    fn redeal(&self, _: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        let fits = |secret: &u32| self.guesses.iter().all(|guess| guess.cmp(secret) == guess.cmp(&self.secret));
        let secrets: Vec<u32> = (1..=self.mode.highest()).filter(fits).collect();
        Some(HighLow { secret: *chance.pick(&secrets)?, ..self.clone() })
    }
}

impl HighLow {
    pub(super) fn setting(&self) -> Mode {
        self.mode
    }

    pub(super) fn fuel(&self) -> u32 {
        self.mode.fuel().saturating_sub(self.guesses.iter().sum())
    }

    pub(super) fn clues(&self) -> Vec<Clue> {
        let mut fuel_left = self.mode.fuel();
        let clue = |&guess: &u32| {
            fuel_left = fuel_left.saturating_sub(guess);
            Clue { guess, was: guess.cmp(&self.secret), fuel_left }
        };
        self.guesses.iter().map(clue).collect()
    }

    /// Where the clues so far put the secret.
    pub(super) fn possible(&self) -> RangeInclusive<u32> {
        let narrow = |(low, high): (u32, u32), clue: &Clue| match clue.was {
            Ordering::Less => (low.max(clue.guess + 1), high),
            Ordering::Equal => (clue.guess, clue.guess),
            Ordering::Greater => (low, high.min(clue.guess - 1)),
        };
        let (low, high) = self.clues().iter().fold((1, self.mode.highest()), narrow);
        low..=high
    }

    /// The secret, once the game is over.
    pub(super) fn revealed(&self) -> Option<u32> {
        self.status().turn().is_none().then_some(self.secret)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(secret: u32, guesses: &[u32]) -> HighLow {
        let chance = &mut Chance::replay(&[secret - 1]);
        let game = HighLow::start(&Options::default(), 1, chance).unwrap();
        guesses.iter().fold(game, |game, guess| game.play(guess, chance).unwrap())
    }

    fn standing(game: &HighLow) -> Standing {
        let Status::Over(ending) = game.status() else { panic!("not over") };
        ending.standings[0]
    }

    #[test]
    fn a_guess_costs_its_value() {
        assert_eq!(after(3, &[]).fuel(), 27);
        assert_eq!(after(3, &[10]).fuel(), 17);
    }

    #[test]
    fn an_overdrawn_guess_can_win() {
        let game = after(8, &[10, 9, 7, 8]);
        assert_eq!((game.fuel(), standing(&game)), (0, Standing { place: 0, score: Some(4) }));
    }

    #[test]
    fn no_fuel_loses_with_the_penalty() {
        assert_eq!(standing(&after(1, &[10, 9, 8])), Standing { place: 1, score: Some(10) });
    }

    #[test]
    fn only_whole_numbers_in_range_are_guesses() {
        let game = after(3, &[]);
        for typed in ["0", "11", "-1", "2.5", "three", ""] {
            let played = game.parse(typed).and_then(|guess| game.play(&guess, &mut Chance::seeded(0)));
            assert_eq!(played.unwrap_err(), Illegal::NotInRange(10), "{typed:?}");
        }
    }
}
