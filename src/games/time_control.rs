//! How much time the players have.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{DAY, MINUTE};

/// Its names are a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    Blitz,
    #[default]
    Live,
    Slow,
    #[serde(rename = "3+2")]
    ThreePlusTwo,
    #[serde(rename = "5+3")]
    FivePlusThree,
    #[serde(rename = "10+5")]
    TenPlusFive,
    #[serde(rename = "15+10")]
    FifteenPlusTen,
}

impl TimeControl {
    /// Those that allow the same time for each move, which every game has.
    pub const PER_MOVE: [TimeControl; 3] = [TimeControl::Blitz, TimeControl::Live, TimeControl::Slow];
    /// Those that give each player a bank of time for the whole game.
    pub const FISCHER: [TimeControl; 4] =
        [TimeControl::ThreePlusTwo, TimeControl::FivePlusThree, TimeControl::TenPlusFive, TimeControl::FifteenPlusTen];

    pub fn named(name: &str) -> Option<TimeControl> {
        TimeControl::PER_MOVE.into_iter().chain(TimeControl::FISCHER).find(|control| control.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["blitz", "live", "slow", "3+2", "5+3", "10+5", "15+10"][self as usize]
    }

    /// The time for each move, or what a Fischer clock's bank starts with.
    pub fn time(self) -> Duration {
        match self {
            TimeControl::Blitz => Duration::from_secs(30),
            TimeControl::Live | TimeControl::FivePlusThree => 5 * MINUTE,
            TimeControl::Slow => 3 * DAY,
            TimeControl::ThreePlusTwo => 3 * MINUTE,
            TimeControl::TenPlusFive => 10 * MINUTE,
            TimeControl::FifteenPlusTen => 15 * MINUTE,
        }
    }

    /// All that one player may take over a game that others are waiting for.
    pub fn total(self) -> Duration {
        match self {
            TimeControl::Blitz => 10 * MINUTE,
            TimeControl::Live => 20 * MINUTE,
            TimeControl::Slow => 14 * DAY,
            fischer => fischer.time(),
        }
    }

    /// What each move adds to its player's bank. None unless it is a Fischer clock.
    pub fn increment(self) -> Option<Duration> {
        Some(Duration::from_secs(match self {
            TimeControl::Blitz | TimeControl::Live | TimeControl::Slow => return None,
            TimeControl::ThreePlusTwo => 2,
            TimeControl::FivePlusThree => 3,
            TimeControl::TenPlusFive => 5,
            TimeControl::FifteenPlusTen => 10,
        }))
    }
}
