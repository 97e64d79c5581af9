//! The royale: one question for everybody at once, until one player is left.

mod choices;
mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

pub use rules::Royale;

use super::About;
use crate::chat::{Tile, Vocabulary};
use crate::key;

const ABOUT: About = About {
    name: "royale",
    title: key!("royale-title"),
    icon: Tile::new("👑", ""),
    summary: key!("command-royale"),
    rules: &[key!("royale-rules")],
    seats: 2..=50,
    options: &[],
    has_chance: true,
    is_simultaneous: true,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: false,
    has_hints: false,
    words: Vocabulary::NONE,
    solo_ranking: None,
    coaching: None,
    daily: None,
};
