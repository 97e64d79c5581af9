//! What the rest of Parlor needs to know about a game before one is played.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::coach::Coaching;
use super::puzzle::Puzzles;
use crate::chat::{Key, Kind, Parameter, Tile, Vocabulary};
use crate::key;

#[derive(Debug)]
pub struct About {
    /// Its command, and its name in the database.
    pub name: &'static str,
    pub title: Key,
    pub icon: Tile,
    /// The command's description.
    pub summary: Key,
    /// One help screen, with a gap between these.
    pub rules: &'static [Key],
    /// More than two seats make a lobby.
    pub seats: RangeInclusive<usize>,
    /// Its own options, after the ones that every match has.
    pub options: &'static [Parameter],
    /// A game with chance has no take-backs, and its computer pauses between moves so that they can be followed.
    pub has_chance: bool,
    /// Several seats move at once, in secret: see [`Game::movers`](super::Game::movers).
    pub is_simultaneous: bool,
    /// The computer makes all the moves of its turn at once, because the screen recaps the turn.
    pub recaps_turns: bool,
    pub has_fischer_clocks: bool,
    /// False where a slow time control would leave time to look up the answer.
    pub rated_when_slow: bool,
    /// False where a hint would be the answer.
    pub has_hints: bool,
    /// The words in its moves, which other languages have their own for.
    pub words: Vocabulary,
    pub solo_ranking: Option<SoloRanking>,
    /// None where a review does not grade the moves.
    pub coaching: Option<Coaching>,
    pub daily: Option<Daily>,
}

/// What a game offers everybody each day.
#[derive(Clone, Copy, Debug)]
pub enum Daily {
    Puzzle(Puzzles),
    /// A game alone, of up to this many rolls of up to this many dice. See [`Game::rolls_passed`](super::Game::rolls_passed).
    SameDice {
        rolls: usize,
        dice: usize,
    },
}

/// How the scores of games played alone make a leaderboard.
#[derive(Clone, Copy, Debug)]
pub enum SoloRanking {
    /// The highest score.
    Best,
    /// The lowest mean of recent scores, in each mode. `penalty` tells what `lost_score` gives.
    RecentMean { unit: Key, modes: &'static [&'static str], lost_score: fn(&str) -> i64, penalty: Key },
}

/// The option of games that can start from a position, which makes them unrated.
pub const POSITION: Parameter = Parameter::optional("position", key!("command-match-position"), Kind::Text(6000));

/// The option of games whose board, between people, faces whoever is to move.
pub const BOARD: Parameter =
    Parameter::optional("board", key!("command-match-board"), Kind::Choice(&["turning", "fixed"]));

/// The values given for a game's own options. Each has passed its [`Parameter`]'s check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(pub BTreeMap<String, String>);

impl About {
    /// Defaults for a game of two players, no chance and a `position` option.
    pub const BOARD_GAME: About = About {
        name: "",
        title: Key::unchecked("", []),
        icon: Tile::CORNER,
        summary: Key::unchecked("", []),
        rules: &[],
        seats: 2..=2,
        options: &[POSITION],
        has_chance: false,
        is_simultaneous: false,
        recaps_turns: false,
        has_fischer_clocks: true,
        rated_when_slow: true,
        has_hints: true,
        words: Vocabulary::NONE,
        solo_ranking: None,
        coaching: None,
        daily: None,
    };

    pub fn has_lobby(&self) -> bool {
        *self.seats.end() > 2
    }

    pub fn has_opponents(&self) -> bool {
        *self.seats.end() > 1
    }

    pub fn puzzles(&self) -> Option<Puzzles> {
        if let Some(Daily::Puzzle(puzzles)) = self.daily { Some(puzzles) } else { None }
    }

    pub fn takes(&self, option: Parameter) -> bool {
        self.options.iter().any(|own| own.name == option.name)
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

    pub fn without_position(mut self) -> Options {
        self.0.remove(POSITION.name);
        self
    }

    pub fn is_board_fixed(&self) -> bool {
        self.get(BOARD.name) == Some("fixed")
    }

    pub fn set_board_fixed(&mut self, is_fixed: bool) {
        self.0.insert(BOARD.name.to_owned(), if is_fixed { "fixed" } else { "turning" }.to_owned());
    }
}
