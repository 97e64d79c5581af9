//! A game's log, replayed.

use super::{Entry, Played, Position};

#[derive(Clone)]
pub struct Record {
    pub opening: Position,
    /// Empty for a game that was played elsewhere.
    pub log: Vec<Entry>,
    /// Without those that were taken back.
    pub moves: Vec<Played>,
}

impl Record {
    /// None if the log does not fit today's rules.
    pub fn new(opening: Position, log: Vec<Entry>) -> Option<Record> {
        let moves = opening.replay(&log)?;
        Some(Record { opening, log, moves })
    }

    pub fn last_position(&self) -> Position {
        self.position(self.moves.len())
    }

    /// After this many moves.
    pub fn position(&self, moves: usize) -> Position {
        let played = moves.checked_sub(1).and_then(|index| self.moves.get(index));
        played.map_or(&self.opening, |played| &played.after).clone()
    }
}
