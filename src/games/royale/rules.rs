//! Collecting a round's answers, losing lives, and going out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::choices;
use crate::chance::Chance;
use crate::chat::{Text, one_of, whole_number};
use crate::games::arithmetic::{LEVELS, Question, Questions};
use crate::games::{About, Ending, Forfeit, Forfeited, Game, Options, Seat, Standing, Status, TimeControl};
use crate::{reason, say};

pub const LIVES: u8 = 3;
/// From this round somebody always loses a life, so that two calculators cannot play for ever.
pub const SUDDEN_DEATH: usize = 20;
const ROUNDS_AT_EACH_LEVEL: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Royale {
    pub(super) players: Vec<Player>,
    pub(super) round: Round,
    pub(super) previous: Option<Reveal>,
    #[serde(skip)]
    mover: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub lives: u8,
    pub right: u32,
    /// The rounds that they saw to the end, including the one that put them out.
    pub rounds: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub question: Question,
    pub choices: [i64; 4],
    /// In the order in which they came. None is for running out of time.
    pub answers: Vec<(Seat, Option<i64>)>,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    pub round: Round,
    /// Those who lost a life.
    pub losers: Vec<Seat>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NotOffered([i64; 4]),
    Over,
}

impl From<Illegal> for Text {
    fn from(error: Illegal) -> Text {
        match error {
            Illegal::NotOffered(choices) => say!("royale-not-offered", choices = one_of(choices)),
            Illegal::Over => say!("math-over"),
        }
    }
}

impl Game for Royale {
    const ABOUT: &'static About = &super::ABOUT;

    type Move = i64;
    type Illegal = Illegal;

    fn start(_: &Options, seats: usize, chance: &mut Chance) -> Result<Self, Illegal> {
        let players = vec![Player { lives: LIVES, right: 0, rounds: 0 }; seats];
        Ok(Royale { players, round: Round::ask(1, chance), previous: None, mover: None })
    }

    fn status(&self) -> Status {
        match self.mover.or_else(|| self.movers().first().copied()) {
            Some(seat) => Status::Turn(seat),
            None => Status::Over(self.ending()),
        }
    }

    fn movers(&self) -> Vec<Seat> {
        let is_on = self.survivors().count() > 1;
        self.survivors().filter(|&seat| is_on && self.round.answer_of(seat).is_none()).collect()
    }

    fn with_mover(&self, seat: Seat) -> Self {
        Royale { mover: Some(seat), ..self.clone() }
    }

    fn moves(&self) -> Vec<i64> {
        if self.status().turn().is_some() { self.round.choices.to_vec() } else { Vec::new() }
    }

    fn parse(&self, text: &str) -> Result<i64, Illegal> {
        whole_number(text).ok_or(Illegal::NotOffered(self.round.choices))
    }

    fn play(&self, &given: &i64, chance: &mut Chance) -> Result<Self, Illegal> {
        let seat = self.status().turn().ok_or(Illegal::Over)?;
        if !self.round.choices.contains(&given) {
            return Err(Illegal::NotOffered(self.round.choices));
        }
        Ok(self.changed(chance, |next| next.round.answers.push((seat, Some(given)))))
    }

    fn allowance(&self, control: TimeControl) -> Duration {
        // The first question waits for people to come back from the lobby.
        let live =
            Duration::from_secs(if self.round.number == 1 { 30 } else { 21 - (self.round.number as u64 / 2).min(9) });
        match control {
            TimeControl::Blitz => live / 2,
            TimeControl::Live => live,
            _ => control.time(),
        }
    }

    fn forfeit(&self, seat: Seat, why: Forfeit, chance: &mut Chance) -> Forfeited<Self> {
        Forfeited::Becomes(self.changed(chance, |next| match why {
            Forfeit::OutOfTime => next.round.answers.push((seat, None)),
            Forfeit::Resigned => {
                next.players[seat].lives = 0;
                next.round.answers.retain(|&(by, _)| by != seat);
            }
        }))
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.players.get(seat).is_some_and(|player| player.lives == 0)
    }

    #[cfg(test)]
    fn redeal(&self, viewer: Option<Seat>, chance: &mut Chance) -> Option<Self> {
        let mut other = self.clone();
        for (_, given) in other.round.answers.iter_mut().filter(|(seat, _)| Some(*seat) != viewer) {
            *given = chance.pick(&self.round.choices).copied();
        }
        Some(other)
    }
}

impl Royale {
    pub(super) fn survivors(&self) -> impl Iterator<Item = Seat> {
        (0..self.players.len()).filter(|&seat| !self.is_out(seat))
    }

    /// Those who lasted longest come first.
    pub(super) fn ranking(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> = (0..self.players.len()).collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse((self.players[seat].lives, self.players[seat].rounds)));
        seats
    }

    /// Ends the round, if the change leaves nobody to wait for.
    fn changed(&self, chance: &mut Chance, change: impl FnOnce(&mut Royale)) -> Royale {
        let mut next = Royale { mover: None, ..self.clone() };
        change(&mut next);
        if next.survivors().count() > 1 && next.movers().is_empty() {
            next.end_round(chance);
        }
        next
    }

    fn end_round(&mut self, chance: &mut Chance) {
        let (losers, next) = (self.losers(), Round::ask(self.round.number + 1, chance));
        let round = std::mem::replace(&mut self.round, next);
        for &(seat, given) in &round.answers {
            let player = &mut self.players[seat];
            player.rounds += 1;
            player.right += u32::from(round.is_right(given));
            player.lives -= u8::from(losers.contains(&seat));
        }
        self.previous = Some(Reveal { round, losers });
    }

    fn losers(&self) -> Vec<Seat> {
        let Round { number, answers, .. } = &self.round;
        let goes_out = |&(seat, given): &(Seat, _)| !self.round.is_right(given) && self.players[seat].lives == 1;
        // There must be a champion, so those who answered are spared if they would all go out together.
        let are_spared = answers.iter().all(goes_out);
        let has_lost = |given: Option<i64>| if are_spared { given.is_none() } else { !self.round.is_right(given) };
        let losers: Vec<Seat> = answers.iter().filter(|(_, given)| has_lost(*given)).map(|&(seat, _)| seat).collect();
        let slowest = answers.last().filter(|_| losers.is_empty() && *number >= SUDDEN_DEATH);
        slowest.map_or(losers, |&(seat, _)| vec![seat])
    }

    fn ending(&self) -> Ending {
        let rank = |player: &Player| (player.lives > 0, player.rounds);
        let standing = |own: &Player| Standing {
            place: self.players.iter().filter(|other| rank(other) > rank(own)).count(),
            score: Some(own.right.into()),
        };
        let reason = match self.survivors().count() {
            0 => reason!("ending-nobody-answered"),
            _ => reason!("ending-last-left", players = self.players.len()),
        };
        Ending { standings: self.players.iter().map(standing).collect(), reason }
    }
}

impl Round {
    fn ask(number: usize, chance: &mut Chance) -> Round {
        let question = Questions::Mixed.draw(&LEVELS[level(number)], chance);
        Round { number, question, choices: choices::offer(question, level(number), chance), answers: Vec::new() }
    }

    /// None while the seat may still answer.
    pub fn answer_of(&self, seat: Seat) -> Option<Option<i64>> {
        self.answers.iter().find(|&&(by, _)| by == seat).map(|&(_, given)| given)
    }

    pub fn is_right(&self, given: Option<i64>) -> bool {
        given == Some(self.question.answer())
    }
}

/// A round's index in [`LEVELS`].
pub fn level(round: usize) -> usize {
    (round.saturating_sub(1) / ROUNDS_AT_EACH_LEVEL).min(LEVELS.len() - 1)
}
