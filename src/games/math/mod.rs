//! The math duel.

mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use rules::MathDuel;

use super::About;
use crate::chat::{Kind, Parameter, Tile, Vocabulary};
use crate::key;

const ABOUT: About = About {
    name: "math",
    title: key!("math-title"),
    icon: Tile::new("🧮", ""),
    summary: key!("command-math"),
    rules: &[key!("math-rules")],
    seats: 2..=2,
    options: &[Parameter::optional("questions", key!("command-math-questions"), Kind::Choice(&["mixed", "addition"]))],
    has_chance: true,
    is_simultaneous: false,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: false,
    has_hints: false,
    words: Vocabulary::NONE,
    solo_ranking: None,
    coaching: None,
    daily: None,
};
