//! The players and the rounds. All of it is a stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::arena::Sheet;
use super::sides::Sides;
use super::{News, Pairing, Stage};
use crate::chat::{DAY, Downtime, InteractionId, MINUTE, Person, Time, UserId};
use crate::features::matches::SessionId;
use crate::games::TimeControl;

pub const MOST_PLAYERS: usize = 256;
pub const MOST_ROUNDS: i64 = 15;
pub const MOST_MINUTES: i64 = 720;
/// How long one without a starting time waits for its organiser.
const OPEN_FOR: Duration = Duration::from_secs(14 * DAY.as_secs());

/// A player's number. From the start it is their seed, counted from 0, and late entries follow.
pub type Entrant = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contest {
    pub format: Format,
    /// How long a player has to press Play.
    pub wait: Duration,
    pub phase: Phase,
    pub players: Vec<Player>,
    /// An arena has one, which holds only the games that are being played.
    pub rounds: Vec<Vec<Pairing>>,
    /// Parlor's total downtime and the sum of the clock's jumps, in milliseconds, when its times were last corrected.
    pub(super) corrected_for: (i64, i64),
    /// To be put in the outbox when it is saved.
    #[serde(skip)]
    pub news: Vec<(News, Vec<Entrant>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Knockout,
    /// The start settles the rounds, if the organiser has not.
    Swiss {
        rounds: Option<usize>,
    },
    Arena {
        minutes: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// At `until` it starts if it is scheduled, and otherwise expires.
    Open {
        until: Time,
        is_scheduled: bool,
    },
    Running {
        /// For an arena.
        ends: Option<Time>,
    },
    Over {
        champion: Option<Entrant>,
    },
    Closed(CloseReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CloseReason {
    Cancelled,
    Expired,
    TooFewPlayers,
    Moderated,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// It is stored in a column, and is None for somebody who has been erased.
    #[serde(skip)]
    pub person: Option<Person>,
    pub rating: i32,
    /// They have left or failed to come, and are not paired until they return.
    #[serde(skip_serializing_if = "is_default")]
    pub is_away: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub check_in: Option<CheckIn>,
    /// The round of a Swiss in which they entered late, and for which they have half a point.
    #[serde(skip_serializing_if = "is_default")]
    pub entered_in: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub sides: Sides,
    #[serde(skip_serializing_if = "is_default")]
    pub sheet: Sheet,
}

/// A press of Play that has yet to lead to a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckIn {
    pub at: Time,
    /// Its reply becomes the player's board.
    pub interaction: InteractionId,
}

impl Format {
    pub const NAMES: &[&str] = &["knockout", "swiss", "arena"];

    pub fn name(self) -> &'static str {
        match self {
            Format::Knockout => Format::NAMES[0],
            Format::Swiss { .. } => Format::NAMES[1],
            Format::Arena { .. } => Format::NAMES[2],
        }
    }
}

impl Contest {
    pub fn new(format: Format, clock: TimeControl, starts: Option<Time>, now: Time, downtime: Downtime) -> Contest {
        let wait = match clock {
            TimeControl::Blitz => 2 * MINUTE,
            TimeControl::Slow => 2 * DAY,
            _ => 5 * MINUTE,
        };
        Contest {
            format,
            wait,
            phase: Phase::Open { until: starts.unwrap_or(now + OPEN_FOR), is_scheduled: starts.is_some() },
            players: Vec::new(),
            rounds: Vec::new(),
            corrected_for: (downtime.total.as_millis() as i64, downtime.clock_jumps),
            news: Vec::new(),
        }
    }

    /// Whether it is open or running.
    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Open { .. } | Phase::Running { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running { .. })
    }

    pub fn is_arena(&self) -> bool {
        matches!(self.format, Format::Arena { .. })
    }

    pub fn entrant(&self, user: UserId) -> Option<Entrant> {
        self.players.iter().position(|player| player.person.as_ref().is_some_and(|person| person.id == user))
    }

    /// The latest round's.
    pub fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    pub(super) fn pairings_mut(&mut self) -> &mut [Pairing] {
        self.rounds.last_mut().map_or(&mut [], Vec::as_mut_slice)
    }

    pub fn pairing_of(&self, entrant: Entrant) -> Option<&Pairing> {
        self.pairings().iter().find(|pairing| pairing.has(entrant))
    }

    pub fn game_of(&self, entrant: Entrant) -> Option<SessionId> {
        self.pairing_of(entrant)?.game()
    }

    /// When they forfeit, if they are paired and have not pressed Play.
    pub fn deadline_of(&self, entrant: Entrant) -> Option<Time> {
        let is_awaited = self.is_running() && self.players.get(entrant)?.check_in.is_none();
        match self.pairing_of(entrant)?.stage {
            Stage::Waiting { deadline, .. } if is_awaited => Some(deadline),
            _ => None,
        }
    }

    pub fn planned_rounds(&self) -> usize {
        self.rounds_for(self.players.len().max(2))
    }

    /// A Swiss cannot have more than it takes for that many players all to meet.
    pub(super) fn rounds_for(&self, count: usize) -> usize {
        match self.format {
            Format::Knockout => rounds_to_find_a_winner(count),
            Format::Swiss { rounds } => rounds.unwrap_or(usual_swiss_rounds(count)).min(count - 1 + count % 2),
            Format::Arena { .. } => 1,
        }
    }
}

pub(super) fn usual_swiss_rounds(players: usize) -> usize {
    rounds_to_find_a_winner(players).max(3)
}

fn rounds_to_find_a_winner(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
