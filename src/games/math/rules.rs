//! Taking turns, losing lives, the rising level and the shrinking clock.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::{Text, whole_number};
use crate::games::arithmetic::{LEVELS, Question, Questions};
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Options, Seat, Status, TimeControl};
use crate::{reason, say};

pub const LIVES: u8 = 3;
const OPENING_ROUNDS: usize = 5;
const ROUNDS_AT_EACH_LEVEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MathDuel {
    pub(super) questions: Questions,
    /// False for addition, and in duels that the first release began.
    #[serde(default)]
    pub(super) gets_harder: bool,
    pub(super) question: Question,
    pub(super) turns: usize,
    pub(super) lives: [u8; 2],
    /// Each seat's latest.
    pub(super) attempts: [Option<Attempt>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub question: Question,
    /// None if the time ran out.
    pub given: Option<i64>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NotANumber,
    Over,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NotANumber => say!("math-not-a-number"),
            Illegal::Over => say!("math-over"),
        }
    }
}

impl Game for MathDuel {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = i64;
    type Illegal = Illegal;

    fn start(options: &Options, _seats: usize, chance: &mut Chance) -> Result<Self, Illegal> {
        let questions = match options.get("questions") {
            Some("addition") => Questions::Addition,
            _ => Questions::Mixed,
        };
        let (gets_harder, question) = (questions == Questions::Mixed, questions.draw(&LEVELS[0], chance));
        Ok(MathDuel { questions, gets_harder, question, turns: 0, lives: [LIVES; 2], attempts: [None; 2] })
    }

    fn status(&self) -> Status {
        let won = |seat, lives| Status::Over(Ending::won(seat, reason!("ending-lives", lives)));
        match self.lives {
            [lives, 0] => won(0, lives),
            [0, lives] => won(1, lives),
            _ => Status::Turn(self.turns % 2),
        }
    }

    /// Every answer that any question at this level has. A number outside these is not refused, only wrong.
    fn moves(&self) -> Vec<i64> {
        if self.status().turn().is_some() { (0..=LEVELS[self.level()].highest_answer()).collect() } else { Vec::new() }
    }

    fn parse(&self, text: &str) -> Result<i64, Illegal> {
        whole_number(text).ok_or(Illegal::NotANumber)
    }

    fn play(&self, &given: &i64, chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.status().turn().ok_or(Illegal::Over)?;
        Ok(self.after(seat, Some(given), chance))
    }

    fn allowance(&self, control: TimeControl) -> Duration {
        let live = Duration::from_secs(30 - 2 * (self.round() - 1).min(10) as u64);
        match control {
            TimeControl::Blitz => live / 2,
            TimeControl::Live => live,
            _ => control.time(),
        }
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Self> {
        match why {
            Forfeit::OutOfTime if self.status() == Status::Turn(seat) => {
                Forfeited::Becomes(self.after(seat, None, chance))
            }
            _ => Forfeited::Loses,
        }
    }

    #[cfg(test)]
    fn redeal(&self, _: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        Some(self.clone().with_new_question(chance))
    }

    #[cfg(test)]
    fn question(&self) -> Option<(Text, String)> {
        Some((self.question.into(), self.question.answer().to_string()))
    }
}

impl MathDuel {
    /// From 1. A round is a question for each.
    pub(super) fn round(&self) -> usize {
        self.turns / 2 + 1
    }

    /// An index of [`LEVELS`]. It rises between rounds, so both players always face the same one.
    pub(super) fn level(&self) -> usize {
        let rounds = if self.gets_harder { self.round().saturating_sub(OPENING_ROUNDS) } else { 0 };
        rounds.div_ceil(ROUNDS_AT_EACH_LEVEL).min(LEVELS.len() - 1)
    }

    fn with_new_question(self, chance: &mut Chance) -> MathDuel {
        MathDuel { question: self.questions.draw(&LEVELS[self.level()], chance), ..self }
    }

    fn after(&self, seat: Seat, given: Option<i64>, chance: &mut Chance) -> MathDuel {
        let attempt = Attempt { question: self.question, given };
        let mut next = MathDuel { turns: self.turns + 1, ..*self }.with_new_question(chance);
        next.attempts[seat] = Some(attempt);
        next.lives[seat] -= u8::from(!attempt.is_right());
        next
    }
}

impl Attempt {
    pub fn is_right(self) -> bool {
        self.given == Some(self.question.answer())
    }
}
