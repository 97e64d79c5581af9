//! Farkle, for one to six players.

mod odds;
mod opponent;
mod race;
mod rules;
mod scoring;
mod screen;
#[cfg(test)]
mod tests;

pub use odds::best_mean_turn;
pub use rules::Farkle;
pub use scoring::Scoring;

use super::coach::Coaching;
use super::{About, roster};
use crate::chat::{Kind, Parameter, Tile, Vocabulary};
use crate::key;

const WORDS: Vocabulary = Vocabulary(&[
    key!("farkle-word-roll"),
    key!("farkle-word-keep"),
    key!("farkle-word-keep-best"),
    key!("farkle-word-keep-best-and-roll"),
    key!("farkle-word-bank"),
]);

const ABOUT: About = About {
    name: "farkle",
    title: key!("farkle-title"),
    icon: Tile::new("🎲", ""),
    summary: key!("command-farkle"),
    rules: &[key!("farkle-rules"), roster::RULES, key!("farkle-rules-typing")],
    seats: 1..=6,
    options: &[
        Parameter::optional("rules", key!("command-farkle-rules"), Kind::Choice(&["standard", "doubling"])),
        Parameter::optional("target", key!("command-farkle-target"), Kind::Integer { min: 100, max: 100_000 }),
    ],
    has_chance: true,
    is_simultaneous: false,
    recaps_turns: true,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    words: WORDS,
    solo_ranking: None,
    coaching: Coaching::in_points(10.0),
    daily: None,
};
