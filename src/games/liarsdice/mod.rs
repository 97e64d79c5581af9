//! Liar's Dice, for two to six players, by the rules of Perudo.

mod bid;
mod odds;
mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod words;

pub use rules::LiarsDice;

use super::About;
use crate::chat::{Kind, Parameter, Tile};
use crate::key;

const ABOUT: About = About {
    name: "liarsdice",
    title: key!("liarsdice-title"),
    icon: Tile::new("🤥", ""),
    summary: key!("command-liarsdice"),
    rules: &[key!("liarsdice-rules")],
    seats: 2..=6,
    options: &[Parameter::optional("rules", key!("command-liarsdice-rules"), Kind::Choice(&["standard", "calza"]))],
    has_chance: true,
    is_simultaneous: false,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    words: words::ALL,
    solo_ranking: None,
    coaching: None,
    daily: None,
};
