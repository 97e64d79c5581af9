//! Skirmish: two squads of miniatures fight over three flags.

mod battle;
mod engine;
mod evaluation;
mod field;
mod kind;
mod notation;
mod opponent;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod weights;

pub use battle::{Battle, Order};
pub use rules::Skirmish;

use super::About;
use crate::chat::Tile;
use crate::key;

const ABOUT: About = About {
    name: "skirmish",
    title: key!("skirmish-title"),
    icon: Tile::new("⚔️", ""),
    summary: key!("command-skirmish"),
    rules: &[key!("skirmish-rules")],
    options: &[],
    has_chance: true,
    ..About::BOARD_GAME
};
