//! High-Low with guess-fuel.

mod opponent;
mod rules;
mod screen;

pub use rules::HighLow;

use super::{About, SoloRanking};
use crate::chat::{Kind, Parameter, Tile, Vocabulary};
use crate::key;

const MODES: &[&str] = &["classic", "tight", "hundred"];

const ABOUT: About = About {
    name: "highlow",
    title: key!("highlow-title"),
    icon: Tile::new("⛽", ""),
    summary: key!("command-highlow"),
    rules: &[key!("highlow-rules")],
    seats: 1..=1,
    options: &[Parameter::optional("mode", key!("command-highlow-mode"), Kind::Choice(MODES))],
    has_chance: true,
    is_simultaneous: false,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    words: Vocabulary::NONE,
    solo_ranking: Some(SoloRanking::RecentMean {
        unit: key!("highlow-ranking-unit"),
        modes: MODES,
        lost_score: |mode| rules::Mode::named(mode).penalty() as i64,
        penalty: key!("highlow-ranking-penalty"),
    }),
    coaching: None,
    daily: None,
};
