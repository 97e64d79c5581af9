//! Two players' meeting in a round, from their call to its result. It is a stored format.

use serde::{Deserialize, Serialize};

use super::Entrant;
use super::contest::is_default;
use crate::chat::Time;
use crate::features::matches::SessionId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    /// In a knockout they are in the bracket's order, and either may be missing.
    pub players: [Option<Entrant>; 2],
    /// The second of them moves first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_swapped: bool,
    /// A knockout's game had no winner, and this is the second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_replay: bool,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// For both to press Play.
    Waiting {
        deadline: Time,
        is_reminded: bool,
    },
    Playing(SessionId),
    Done(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Won(Entrant),
    Drawn,
    /// Its game ended without a result.
    Void,
    /// No game was played. It names the one who came or stayed, if either did.
    Forfeit(Option<Entrant>),
    /// There was nobody to play. In a knockout there may have been nobody at all.
    Bye(Option<Entrant>),
    /// Neither of a knockout's two games had a winner.
    HigherSeed(Entrant),
}

impl Pairing {
    /// Without two players it is a bye.
    pub fn new(players: [Option<Entrant>; 2], is_swapped: bool, deadline: Time) -> Pairing {
        let stage = match players {
            [Some(_), Some(_)] => Stage::Waiting { deadline, is_reminded: false },
            [one, other] => Stage::Done(Score::Bye(one.or(other))),
        };
        Pairing { players, is_swapped, is_replay: false, stage }
    }

    pub fn has(&self, entrant: Entrant) -> bool {
        self.players.contains(&Some(entrant))
    }

    pub fn entrants(&self) -> impl Iterator<Item = Entrant> + use<> {
        self.players.into_iter().flatten()
    }

    pub fn opponent_of(&self, entrant: Entrant) -> Option<Entrant> {
        self.entrants().find(|&other| other != entrant)
    }

    /// The first mover first. None for a bye.
    pub fn seats(&self) -> Option<[Entrant; 2]> {
        let (one, other) = self.players[0].zip(self.players[1])?;
        Some(if self.is_swapped { [other, one] } else { [one, other] })
    }

    pub fn game(&self) -> Option<SessionId> {
        if let Stage::Playing(game) = self.stage { Some(game) } else { None }
    }

    pub fn score(&self) -> Option<Score> {
        if let Stage::Done(score) = self.stage { Some(score) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Waiting { .. })
    }

    pub fn winner(&self) -> Option<Entrant> {
        match self.score()? {
            Score::Won(winner) | Score::HigherSeed(winner) => Some(winner),
            Score::Forfeit(winner) | Score::Bye(winner) => winner,
            Score::Drawn | Score::Void => None,
        }
    }
}
