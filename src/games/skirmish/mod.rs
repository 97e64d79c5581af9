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
use super::coach::Coaching;
use crate::chat::{Tile, Vocabulary};
use crate::key;

const WORDS: Vocabulary = Vocabulary(&[
    key!("skirmish-word-guard"),
    key!("skirmish-word-captain"),
    key!("skirmish-word-rider"),
    key!("skirmish-word-archer"),
    key!("skirmish-word-mage"),
    key!("skirmish-word-stay"),
    key!("skirmish-word-move"),
    key!("skirmish-word-to"),
    key!("skirmish-word-and"),
    key!("skirmish-word-attack"),
]);

const ABOUT: About = About {
    name: "skirmish",
    title: key!("skirmish-title"),
    icon: Tile::new("⚔️", ""),
    summary: key!("command-skirmish"),
    rules: &[key!("skirmish-rules")],
    options: &[],
    has_chance: true,
    words: WORDS,
    coaching: Coaching::in_chances(150),
    ..About::BOARD_GAME
};
