//! High-Low with guess-fuel.

mod opponent;
mod rules;
mod screen;

pub use rules::HighLow;

use super::{About, SoloRanking};
use crate::chat::{Kind, Parameter, Tile};

const MODES: &[&str] = &["classic", "tight", "hundred"];

const ABOUT: About = About {
    name: "highlow",
    title: "High-Low",
    icon: Tile::new("⛽", ""),
    summary: "Guess the secret number before your guess-fuel runs out",
    rules: &[
        "Guess a secret number from 1 to 10. Each guess is answered too high or too low, and costs its own value in guess-fuel. You start with 27.",
        "A guess may cost more than you have left: it still counts, and can win. The game ends on the right guess, or when the fuel is gone.",
        "In tight mode you have 17 fuel. In hundred mode the secret is 1 to 100 and you have 401. Each is just enough for perfect play to win every time.",
    ],
    seats: 1..=1,
    options: &[Parameter::optional(
        "mode",
        "classic: 1 to 10, 27 fuel; tight: 17 fuel; hundred: 1 to 100, 401 fuel",
        Kind::Choice(MODES),
    )],
    has_chance: true,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    solo_ranking: Some(SoloRanking::RecentMean {
        unit: "guesses",
        modes: MODES,
        penalty: "A lost or abandoned game counts as 10 guesses (20 in hundred).",
    }),
};
