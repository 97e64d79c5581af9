//! One person's attempt at a challenge.

use serde::{Deserialize, Serialize};

use super::challenge::{Aim, Challenge, score_in};
use crate::chat::{Language, Refusal, Time};
use crate::games::{Drafted, Position, Seat, Status};
use crate::say;

pub const TRIES: usize = 3;
/// For a game of dice: for finishing it, and for doing as well as the computer.
const FINISHED: i64 = 1;
const MATCHED: i64 = 3;

#[derive(Clone)]
pub struct Attempt {
    pub challenge: Challenge,
    pub position: Position,
    pub progress: Progress,
    /// None until it is over.
    pub points: Option<i64>,
}

/// Part of a stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The moves made by both sides. Controls carry it, so that a stale one plays nothing.
    pub step: usize,
    /// Each in notation, with the step at which it was tried.
    pub wrong_moves: Vec<(usize, String)>,
    pub draft: String,
    pub is_flipped: bool,
}

impl Attempt {
    pub fn new(challenge: Challenge) -> Attempt {
        let progress = Progress { is_flipped: challenge.opening.status().turn() == Some(1), ..Progress::default() };
        Attempt { position: challenge.opening.clone(), challenge, progress, points: None }
    }

    pub fn seat(&self) -> Seat {
        self.challenge.opening.status().turn().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.points.is_some()
    }

    pub fn tries_left(&self) -> usize {
        TRIES.saturating_sub(self.progress.wrong_moves.len())
    }

    pub fn score(&self) -> Option<i64> {
        score_in(&self.position)
    }

    /// A try is too dear to spend on a misreading, so a move that means two things is refused.
    pub fn play_typed(&mut self, typed: &str, language: Language, now: Time) -> Result<(), Refusal> {
        if let Some((mv, squares)) = self.position.doubtful_reading(typed, &[language]) {
            return Err(Refusal::new(say!("daily-doubtful-move", mv, squares)));
        }
        self.play(&self.position.to_english(typed, &[language])?, now)
    }

    /// An illegal move is refused, and costs nothing.
    pub fn play(&mut self, mv: &str, now: Time) -> Result<(), Refusal> {
        let played = self.challenge.play(&self.position, mv)?;
        let (step, has_ended) = (self.progress.step, played.after.status().turn().is_none());
        let has_won = matches!(played.after.status(), Status::Over(ending) if ending.winner() == Some(played.seat));
        self.progress.draft.clear();
        let points = match &self.challenge.aim {
            &Aim::Score { computers, .. } => {
                self.advance(played.after);
                has_ended.then(|| if self.score() >= Some(computers) { MATCHED } else { FINISHED })
            }
            Aim::Goal(_) if has_won || self.challenge.solution.get(step) == Some(&played.notation) => {
                let reply = self.challenge.solution.get(step + 1).filter(|_| !has_ended);
                let answered = reply.map(|reply| self.challenge.play(&played.after, reply)).transpose()?;
                self.advance(played.after);
                answered.iter().for_each(|answered| self.advance(answered.after.clone()));
                answered.is_none().then(|| self.tries_left() as i64)
            }
            Aim::Goal(_) => {
                let wrong = (step, played.notation);
                if self.progress.wrong_moves.contains(&wrong) {
                    return Err(Refusal::new(say!(
                        "daily-tried-already",
                        mv = self.position.about().words.shown(&wrong.1)
                    )));
                }
                self.progress.wrong_moves.push(wrong);
                (self.tries_left() == 0).then_some(0)
            }
        };
        self.points = points.map(|points| if self.challenge.id.still_scores(now) { points } else { 0 });
        Ok(())
    }

    /// Takes one tap of a move that needs several.
    pub fn add_to_draft(&mut self, tap: &str, now: Time) -> Result<(), Refusal> {
        match self.position.draft(&self.progress.draft, tap) {
            Drafted::Draft(draft) => self.progress.draft = draft,
            Drafted::Move(mv) => self.play(&mv, now)?,
        }
        Ok(())
    }

    fn advance(&mut self, position: Position) {
        self.position = position;
        self.progress.step += 1;
    }
}
