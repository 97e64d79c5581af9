//! Puzzles: positions from the computer's own games in which only one line reaches a goal.

pub(super) mod tactics;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Level, Opponent, Options};
use crate::chance::Chance;
use crate::chat::Text;
use crate::search::Budget;
use crate::versioned::Format;

/// The weaker player opens every game, because the better one would open them all alike.
const VARIED_PLIES: usize = 8;
/// How often, in a hundred moves, a game goes on with the weaker player's move, as real games do.
const WEAKER_PERCENT: u32 = 25;

/// A game's puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Puzzles {
    /// Plays one game, and gives the first puzzle of this level in it. The same chance gives the same on any machine.
    pub try_to_make: fn(Level, &mut Chance) -> Option<Puzzle>,
    /// A sentence that tells the solver what to do.
    pub word_goal: fn(Goal) -> Text,
}

/// Part of a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// As the `position` option reads it.
    pub position: String,
    /// The same with the move that led to it.
    pub snapshot: String,
    pub goal: Goal,
    /// The solver's moves and the replies between them, in notation. Any move that wins at once does for the last.
    pub solution: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Win { moves: usize },
    Material { moves: usize },
}

pub(super) trait HasPuzzles: Opponent {
    /// Later positions have too little in them.
    const LAST_PLY: usize;

    /// None abandons the game.
    fn next_move(&self, ply: usize, chance: &mut Chance) -> Option<Self::Move> {
        let player = if ply < VARIED_PLIES || chance.percent(WEAKER_PERCENT) { Level::Medium } else { Level::Hard };
        Some(self.choose(player, &thousands_of_nodes(1), chance)?.mv)
    }

    /// The moves that a person might make here.
    fn slips(&self, chance: &mut Chance) -> Vec<Self::Move> {
        let mut moves = self.moves();
        chance.shuffle(&mut moves);
        moves
    }

    /// The only line to a goal, if there is one here that suits the level.
    fn puzzle_here(&self, level: Level) -> Option<(Goal, Vec<Self::Move>)>;

    fn word_goal(goal: Goal) -> Text;
}

impl Puzzles {
    pub(super) const fn of<G: HasPuzzles>() -> Puzzles {
        Puzzles { try_to_make: try_to_make::<G>, word_goal: G::word_goal }
    }

    pub fn make(self, level: Level, chance: &mut Chance) -> Puzzle {
        loop {
            if let Some(puzzle) = (self.try_to_make)(level, &mut chance.split()) {
                return puzzle;
            }
        }
    }
}

impl Goal {
    /// How many moves the solver has to find.
    pub fn moves(self) -> usize {
        let (Goal::Win { moves } | Goal::Material { moves }) = self;
        moves
    }
}

/// From Monday.
pub const WEEK: [Level; 7] =
    [Level::Easy, Level::Easy, Level::Medium, Level::Medium, Level::Hard, Level::Hard, Level::Expert];

/// Work is counted, not timed, so that a proof never depends on how busy the machine is.
pub(super) fn thousands_of_nodes(thousands: u64) -> Budget {
    Budget::counted(Duration::from_millis(thousands))
}

/// Puzzles come of the slips that could have been made in a good player's game.
fn try_to_make<G: HasPuzzles>(level: Level, chance: &mut Chance) -> Option<Puzzle> {
    let (mut game, mut transcript) = (G::start(&Options::default(), 2, chance).ok()?, String::new());
    for ply in 0..G::LAST_PLY {
        for slip in if ply < VARIED_PLIES { Vec::new() } else { game.slips(chance) } {
            let position = game.play(&slip, chance).ok()?;
            if let Some((goal, line)) = position.puzzle_here(level) {
                return Some(Puzzle {
                    position: position.written().unwrap_or_else(|| transcript + &game.notation(&slip)),
                    snapshot: Format::new(G::UPGRADES).write(&position).ok()?,
                    goal,
                    solution: in_notation(position, &line)?,
                });
            }
        }
        let mv = game.next_move(ply, chance)?;
        transcript += &game.notation(&mv);
        game = game.play(&mv, chance).ok()?;
    }
    None
}

fn in_notation<G: Opponent>(mut game: G, line: &[G::Move]) -> Option<Vec<String>> {
    let write = |mv: &G::Move| {
        let notation = game.notation(mv);
        game = game.play(mv, &mut Chance::replay(&[])).ok()?;
        Some(notation)
    };
    line.iter().map(write).collect()
}
