//! One day's challenge in one game, and making it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::{HOUR, Refusal, Time};
use crate::games::puzzle::{Goal, Puzzle, WEEK};
use crate::games::{self, Daily, GameKind, Level, Options, Played, Position, Status};
use crate::search::Budget;

/// How long after its day an attempt that is under way still scores.
const GRACE: Duration = HOUR;

#[derive(Clone, Copy)]
pub struct ChallengeId {
    pub day: i64,
    pub kind: &'static GameKind,
}

#[derive(Clone)]
pub struct Challenge {
    pub id: ChallengeId,
    pub opening: Position,
    pub aim: Aim,
    /// A puzzle's moves for both sides, or the computer's with the same dice.
    pub solution: Vec<String>,
}

/// Part of a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Goal(Goal),
    /// Each roll has its own draws, of which it takes as many as it has dice.
    Score {
        computers: i64,
        rolls: Vec<Vec<u32>>,
    },
}

/// The games that have one, with those for dice last.
pub fn kinds() -> impl Iterator<Item = &'static GameKind> {
    games::ALL.iter().filter(|kind| kind.about.daily.is_some())
}

impl ChallengeId {
    pub fn level(self) -> Level {
        level_of(self.day)
    }

    pub fn ends(self) -> Time {
        Time::of_day(self.day.saturating_add(1))
    }

    pub fn still_scores(self, now: Time) -> bool {
        now < self.ends() + GRACE
    }
}

pub fn level_of(day: i64) -> Level {
    WEEK[Time::of_day(day).weekday()]
}

impl Challenge {
    /// It takes a moment, and may find nothing: most games have no puzzle in them.
    pub fn try_to_make(id: ChallengeId, chance: &mut Chance) -> Option<Challenge> {
        match id.kind.about.daily? {
            Daily::Puzzle(puzzles) => {
                let Puzzle { snapshot, goal, solution, .. } = (puzzles.try_to_make)(id.level(), chance)?;
                Some(Challenge { id, opening: (id.kind.load)(&snapshot).ok()?, aim: Aim::Goal(goal), solution })
            }
            Daily::SameDice { rolls, dice } => {
                let rolls = Vec::from_iter((0..rolls).map(|_| Vec::from_iter((0..dice).map(|_| chance.below(6)))));
                let opening = (id.kind.start)(&Options::default(), 1, chance).ok()?;
                let (mut position, mut solution) = (opening.clone(), Vec::new());
                while let Some(decision) = position.choose(Level::Expert, &Budget::counted(Duration::ZERO), chance) {
                    position = play_with(&rolls, &position, &decision.mv).ok()?.after;
                    solution.push(decision.mv);
                }
                Some(Challenge { id, opening, aim: Aim::Score { computers: score_in(&position)?, rolls }, solution })
            }
        }
    }

    pub fn play(&self, position: &Position, mv: &str) -> Result<Played, Refusal> {
        match &self.aim {
            Aim::Goal(_) => play_with(&[], position, mv),
            Aim::Score { rolls, .. } => play_with(rolls, position, mv),
        }
    }

    /// From the opening to the end of the solution.
    pub fn positions(&self) -> Vec<Position> {
        let mut moves = self.solution.iter();
        let next = |position: &Position| Some(self.play(position, moves.next()?).ok()?.after);
        std::iter::successors(Some(self.opening.clone()), next).collect()
    }
}

/// Of a game alone that is over.
pub fn score_in(position: &Position) -> Option<i64> {
    let Status::Over(ending) = position.status() else { return None };
    ending.standings.first()?.score
}

fn play_with(rolls: &[Vec<u32>], position: &Position, mv: &str) -> Result<Played, Refusal> {
    position.play(mv, &mut Chance::replay(rolls.get(position.rolls_passed()).map_or(&[], Vec::as_slice)))
}
