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

use super::{About, roster};
use crate::chat::{Kind, Parameter, Tile};

const ABOUT: About = About {
    name: "farkle",
    title: "Farkle",
    icon: Tile::new("🎲", ""),
    summary: "Push your luck with six dice, for 1 to 6 players",
    rules: &[
        "Roll six dice and keep at least one that scores, then roll the rest or bank the turn's points. A roll with nothing that scores is a farkle, and loses them. When all six have scored, roll them all again.",
        "Every die that you keep must score, and a combination must come from one roll. Keep best and roll keeps every scoring die for you, and so does banking straight after a roll.",
        "Standard rules: a 1 is 100 and a 5 is 50. Three 1s are 300, other triples 100 times the face. Four, five and six of a kind are 1,000, 2,000 and 3,000. A straight, three pairs, or four and a pair is 1,500; two triples are 2,500. It takes 500 in one turn to get on the board.",
        "Doubling rules: a 1 is 100 and a 5 is 50. A triple is 100 times the face (1s are 1,000), doubled for each further die. Nothing else scores, and any score gets you on the board.",
        "When someone reaches the target, usually 10,000, each other player has one last turn. The highest score wins.",
        roster::RULES,
        "To type a move, use /move with roll, keep 1 1 5, keep best and roll, or bank.",
    ],
    seats: 1..=6,
    options: &[
        Parameter::optional(
            "rules",
            "standard: straights and pairs score, 500 to open; doubling: each die after a triple doubles it",
            Kind::Choice(&["standard", "doubling"]),
        ),
        Parameter::optional(
            "target",
            "The score to reach; 10,000 by default",
            Kind::Integer { min: 100, max: 100_000 },
        ),
    ],
    has_chance: true,
    recaps_turns: true,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    solo_ranking: None,
};
