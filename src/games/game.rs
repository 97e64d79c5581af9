//! A game's rules: a value that moves turn into other values. Rules know seats, never users.

use std::fmt::{Debug, Display};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{About, Layout, Line, Options, Reason, TimeControl};
use crate::chance::Chance;
use crate::chat::{File, Language, Text, Time, UserText};
use crate::versioned::Upgrade;

/// A player's place in the order of play, from 0.
pub type Seat = usize;

/// The serialised form is a stored format: later releases must go on reading it.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// One for each change that the serialised form has had since the game's first release.
    const UPGRADES: &'static [Upgrade] = &[];

    /// Its text is what controls carry and the log keeps, and `parse` reads it back.
    type Move: Clone + Debug + Display + PartialEq;
    /// The reason that a player reads, in lower case: "that column is full".
    type Illegal: Debug + Into<Text>;

    /// Fails for a `position` that is impossible. A finished one is returned as it stands.
    fn start(options: &Options, seats: usize, chance: &mut Chance) -> Result<Self, Self::Illegal>;

    /// Reads a `position`, with the moves that it lists. None for a game without that option.
    fn read_line(_position: &str) -> Option<Result<Line<Self>, Self::Illegal>> {
        None
    }

    /// This position without the past that has drawn it, for a line that plays on because nobody claimed the draw.
    fn resumed(self) -> Self {
        self
    }

    /// In a simultaneous turn, it names one of the [`Game::movers`].
    fn status(&self) -> Status;

    /// Every seat that may move now. Several make a simultaneous turn, which has one clock and lasts until each has
    /// moved, in any order. Until then their moves are secret, and the screen's controls stay as they are.
    fn movers(&self) -> Vec<Seat> {
        Vec::from_iter(self.status().turn())
    }

    /// This position with one of the [`Game::movers`] as the seat to move, for whom the other methods then act.
    fn with_mover(&self, _seat: Seat) -> Self {
        self.clone()
    }

    /// None once the game is over. The list never depends on a secret.
    fn moves(&self) -> Vec<Self::Move>;

    /// Reads a move as people type it.
    fn parse(&self, text: &str) -> Result<Self::Move, Self::Illegal>;

    /// Reads what `parse` could not, as a speaker of the language means it. None if it has nothing of that language.
    fn parse_in(&self, text: &str, language: Language) -> Option<Result<Self::Move, Self::Illegal>> {
        Self::ABOUT.words.to_english(text, language).map(|english| self.parse(&english))
    }

    fn play(&self, mv: &Self::Move, chance: &mut Chance) -> Result<Self, Self::Illegal>;

    /// How people write a move in this position, if that differs from its text. `parse` reads it too.
    fn notation(&self, mv: &Self::Move) -> String {
        mv.to_string()
    }

    /// The moves that `text` could mean, when `parse` refuses it as ambiguous.
    fn candidates(&self, _text: &str) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The position in its usual notation, where that says more than its board does. `start` reads it back.
    fn written(&self) -> Option<String> {
        None
    }

    /// Where the pieces stand, in a game that can start from a `position`.
    fn layout(&self) -> Option<Layout> {
        None
    }

    /// How many rolls of a game alone have been made or passed up. Each has its own dice in a daily game.
    fn rolls_passed(&self) -> usize {
        0
    }

    /// Whether a game that starts here is so short that luck decides it, and so is never rated.
    fn is_coin_toss(&self) -> bool {
        false
    }

    /// The time for the next move.
    fn allowance(&self, control: TimeControl) -> Duration {
        control.time()
    }

    /// Any seat may resign; only one that may move runs out of time.
    fn forfeit(&self, _seat: Seat, _why: Forfeit, _chance: &mut Chance) -> Forfeited<Self> {
        Forfeited::Loses
    }

    /// Whether `seat` has been dropped from a game that goes on.
    fn is_out(&self, _seat: Seat) -> bool {
        false
    }

    /// Which solo leaderboard this game counts on, if there are several.
    fn mode(&self) -> &'static str {
        ""
    }

    /// The game played from this position, as a file that other programs read, if it has such a format.
    fn export(&self, _moves: &[Self::Move], _header: &Header) -> Option<File> {
        None
    }

    /// This position with its secrets dealt again, in a way that fits all that `viewer`, or else a spectator, has seen.
    /// The conformance suite requires it of a game with a secret, and checks that nobody could tell.
    #[cfg(test)]
    fn redeal(&self, _viewer: Option<Seat>, _chance: &mut Chance) -> Option<Self> {
        None
    }

    /// The question on the screen and its answer, where that answer is the secret. `redeal` then
    /// asks another question.
    #[cfg(test)]
    fn question(&self) -> Option<(Text, String)> {
        None
    }

    /// The number of move sequences of length `depth`.
    fn perft(&self, depth: u32) -> u64 {
        let mut chance = Chance::replay(&[]);
        match depth {
            0 => 1,
            1 => self.moves().len() as u64,
            _ => {
                let children = self.moves().into_iter().filter_map(|mv| self.play(&mv, &mut chance).ok());
                children.map(|child| child.perft(depth - 1)).sum()
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Turn(Seat),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// One for each seat.
    pub standings: Vec<Standing>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// How many seats did better. In a solo game, 0 is a win and 1 a loss.
    pub place: usize,
    pub score: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    OutOfTime,
}

/// What a forfeit costs.
#[derive(Clone, Debug)]
pub enum Forfeited<G> {
    Loses,
    Draws(Reason),
    /// The rules deal with it: a life is lost, a turn is played out or a seat is dropped.
    Becomes(G),
}

/// What an exported game says besides the moves.
#[derive(Clone, Debug)]
pub struct Header {
    pub names: Vec<UserText>,
    pub started: Time,
    /// None for a game that is unfinished or was aborted.
    pub ending: Option<Ending>,
}

impl Status {
    pub fn turn(&self) -> Option<Seat> {
        match self {
            Status::Turn(seat) => Some(*seat),
            Status::Over(_) => None,
        }
    }
}

impl Ending {
    /// Of a game for two.
    pub fn won(winner: Seat, reason: Reason) -> Ending {
        Ending::placed([0, 1].map(|seat| usize::from(seat != winner)), reason)
    }

    /// Of a game for two.
    pub fn drawn(reason: Reason) -> Ending {
        Ending::placed([0, 0], reason)
    }

    pub fn placed(places: impl IntoIterator<Item = usize>, reason: Reason) -> Ending {
        let standings = places.into_iter().map(|place| Standing { place, score: None }).collect();
        Ending { standings, reason }
    }

    /// The seats in first place.
    pub fn leaders(&self) -> Vec<Seat> {
        let seats = 0..self.standings.len();
        seats.filter(|&seat| self.standings[seat].place == 0).collect()
    }

    /// The one seat in first place.
    pub fn winner(&self) -> Option<Seat> {
        match self.leaders()[..] {
            [seat] => Some(seat),
            _ => None,
        }
    }
}
