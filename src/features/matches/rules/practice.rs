//! A game against the computer that takes up a mistake from a review.

use serde::{Deserialize, Serialize};

/// Part of a stored format. Moves are in notation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub mistake: String,
    good_moves: Vec<String>,
    /// The player's first move.
    tried: String,
    moves_made: u32,
}

/// How the player's first move compares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt<'a> {
    NotYet,
    Good(&'a str),
    Same,
    Other(&'a str),
}

impl Practice {
    pub fn new(mistake: String, good_moves: Vec<String>) -> Practice {
        Practice { mistake, good_moves, tried: String::new(), moves_made: 0 }
    }

    pub fn note_move(&mut self, notation: &str) {
        if self.moves_made == 0 {
            notation.clone_into(&mut self.tried);
        }
        self.moves_made += 1;
    }

    pub fn note_take_back(&mut self) {
        self.moves_made = self.moves_made.saturating_sub(1);
    }

    /// None once the player has played on.
    pub fn attempt(&self) -> Option<Attempt<'_>> {
        match self.moves_made {
            0 => Some(Attempt::NotYet),
            1 if self.good_moves.contains(&self.tried) => Some(Attempt::Good(&self.tried)),
            1 if self.tried == self.mistake => Some(Attempt::Same),
            1 => Some(Attempt::Other(&self.tried)),
            _ => None,
        }
    }
}
