//! The sums that are asked.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;

const HIGHEST_NUMBER: u8 = 20;
pub const HIGHEST_ANSWER: i64 = HIGHEST_NUMBER as i64 * HIGHEST_NUMBER as i64;

/// Which questions a duel asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Questions {
    Mixed,
    Addition,
}

/// Stored as it is read: `[5, "plus", 3]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question(pub u8, pub Operation, pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Plus,
    Minus,
    Times,
}

impl Questions {
    pub fn draw(self, chance: &mut Chance) -> Question {
        let [left, right] = [(); 2].map(|()| chance.below(HIGHEST_NUMBER.into()) as u8 + 1);
        match chance.below(if self == Questions::Mixed { 3 } else { 1 }) {
            0 => Question(left, Operation::Plus, right),
            1 => Question(left.max(right), Operation::Minus, left.min(right)),
            _ => Question(left, Operation::Times, right),
        }
    }
}

impl Question {
    pub fn answer(self) -> i64 {
        let (left, right) = (i64::from(self.0), i64::from(self.2));
        match self.1 {
            Operation::Plus => left + right,
            Operation::Minus => left - right,
            Operation::Times => left * right,
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Question(left, operation, right) = self;
        let word = match operation {
            Operation::Plus => "plus",
            Operation::Minus => "minus",
            Operation::Times => "times",
        };
        write!(f, "{left} {word} {right}")
    }
}
