//! What the rest of Parlor needs to know about a game before one is played.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{DAY, Kind, MINUTE, Parameter, Tile};

#[derive(Debug)]
pub struct About {
    /// Its command, and its name in the database.
    pub name: &'static str,
    pub title: &'static str,
    pub icon: Tile,
    /// The command's description.
    pub summary: &'static str,
    /// One help screen, a paragraph each.
    pub rules: &'static [&'static str],
    /// More than two seats make a lobby.
    pub seats: RangeInclusive<usize>,
    /// Its own options, after the ones that every match has.
    pub options: &'static [Parameter],
    /// A game with chance has no take-backs, and its computer moves slowly enough to be followed.
    pub has_chance: bool,
    /// False where a slow time control would leave time to look up the answer.
    pub rated_when_slow: bool,
    /// False where a hint would be the answer.
    pub has_hints: bool,
    pub solo_ranking: Option<SoloRanking>,
}

/// How the scores of games played alone make a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoloRanking {
    /// The highest score.
    Best,
    /// The lowest mean of recent scores, in each mode.
    RecentMean { unit: &'static str, modes: &'static [&'static str], penalty: &'static str },
}

/// The option of games that can start from a position, which makes them unrated.
pub const POSITION: Parameter =
    Parameter::optional("position", "Start an unrated game from a position or a list of moves", Kind::Text(4000));

/// The values given for a game's own options. Each has passed its [`Parameter`]'s check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(pub BTreeMap<String, String>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    Blitz,
    #[default]
    Live,
    Slow,
}

impl About {
    /// Defaults for a game of two players, no chance and a `position` option.
    pub const BOARD_GAME: About = About {
        name: "",
        title: "",
        icon: Tile::CORNER,
        summary: "",
        rules: &[],
        seats: 2..=2,
        options: &[POSITION],
        has_chance: false,
        rated_when_slow: true,
        has_hints: true,
        solo_ranking: None,
    };

    pub fn has_lobby(&self) -> bool {
        *self.seats.end() > 2
    }

    pub fn takes_position(&self) -> bool {
        self.options.iter().any(|option| option.name == POSITION.name)
    }
}

impl Options {
    pub fn of(name: &str, value: &str) -> Options {
        Options(BTreeMap::from([(name.to_owned(), value.to_owned())]))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Empty for the usual start.
    pub fn position(&self) -> &str {
        self.get(POSITION.name).unwrap_or_default().trim()
    }
}

impl TimeControl {
    pub const ALL: [TimeControl; 3] = [TimeControl::Blitz, TimeControl::Live, TimeControl::Slow];
    pub const NAMES: &[&str] = &["blitz", "live", "slow"];

    pub fn named(name: &str) -> Option<TimeControl> {
        TimeControl::ALL.into_iter().find(|control| control.name() == name)
    }

    pub fn name(self) -> &'static str {
        TimeControl::NAMES[self as usize]
    }

    pub fn per_move(self) -> Duration {
        match self {
            TimeControl::Blitz => Duration::from_secs(30),
            TimeControl::Live => 5 * MINUTE,
            TimeControl::Slow => 3 * DAY,
        }
    }
}
