//! What the games of mental arithmetic share: the sums that are asked, lives, and how often the computer errs.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Level;
use crate::chance::Chance;
use crate::chat::{Ink, Text, Tile};
use crate::say;

pub const RIGHT: Tile = Tile::new("✅", "+").inked(Ink::Green);
pub const WRONG: Tile = Tile::new("❌", "x").inked(Ink::Red);
const LIFE: Tile = Tile::new("❤️", "*").inked(Ink::Red);
const LOST_LIFE: Tile = Tile::new("🖤", ".").inked(Ink::Faint);

/// The numbers that a level's questions are made of.
pub struct Difficulty {
    terms: RangeInclusive<u16>,
    factors: [RangeInclusive<u16>; 2],
}

/// Logs replay the draws from these, so a released one must never change.
pub static LEVELS: [Difficulty; 5] = [
    Difficulty { terms: 1..=20, factors: [1..=20, 1..=20] },
    Difficulty { terms: 21..=99, factors: [12..=25, 6..=19] },
    Difficulty { terms: 101..=499, factors: [21..=49, 6..=19] },
    Difficulty { terms: 201..=999, factors: [21..=69, 12..=39] },
    Difficulty { terms: 1001..=4999, factors: [31..=99, 23..=99] },
];

/// Which questions a duel asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Questions {
    Mixed,
    Addition,
}

/// Stored as it is read: `[5, "plus", 3]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question(pub u16, pub Operation, pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Plus,
    Minus,
    Times,
}

impl Questions {
    pub fn draw(self, difficulty: &Difficulty, chance: &mut Chance) -> Question {
        let Difficulty { terms, factors } = difficulty;
        let mut number = |range: &RangeInclusive<u16>| range.start() + chance.below(range.len() as _) as u16;
        let [left, right] = [terms; 2].map(&mut number);
        // The first level draws nothing more for a product, as the first release's logs require.
        let [multiplicand, multiplier] =
            if factors.iter().all(|range| range == terms) { [left, right] } else { factors.each_ref().map(number) };
        match chance.below(if self == Questions::Mixed { 3 } else { 1 }) {
            0 => Question(left, Operation::Plus, right),
            1 => Question(left.max(right), Operation::Minus, left.min(right)),
            _ => Question(multiplicand, Operation::Times, multiplier),
        }
    }
}

impl Difficulty {
    pub fn highest_answer(&self) -> i64 {
        let [term, multiplicand, multiplier] =
            [&self.terms, &self.factors[0], &self.factors[1]].map(|it| i64::from(*it.end()));
        (2 * term).max(multiplicand * multiplier)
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

impl From<Question> for Text {
    fn from(Question(left, operation, right): Question) -> Text {
        match operation {
            Operation::Plus => say!("math-plus", left, right),
            Operation::Minus => say!("math-minus", left, right),
            Operation::Times => say!("math-times", left, right),
        }
    }
}

pub fn error_percent(level: Level) -> u32 {
    match level {
        Level::Easy => 45,
        Level::Medium => 25,
        Level::Hard => 12,
        Level::Expert => 4,
    }
}

pub fn hearts(lives: u8, most: u8) -> Text {
    Text::join((0..most).map(|life| if life < lives { LIFE } else { LOST_LIFE }), "")
}
