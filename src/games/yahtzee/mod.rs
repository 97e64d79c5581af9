//! Yahtzee, for one to six players, with the forced Joker rule.

mod card;
mod category;
mod opponent;
mod optimum;
mod rerolls;
mod rules;
mod scorecard;
mod screen;
#[cfg(test)]
mod tests;

pub use optimum::best_mean_score;
pub use rules::Yahtzee;

use super::coach::Coaching;
use super::{About, Daily, SoloRanking, roster};
use crate::chat::{Tile, Vocabulary};
use crate::key;

const DICE: usize = 5;
const ROLLS: usize = 3;

const WORDS: Vocabulary = Vocabulary(&[
    key!("yahtzee-word-roll"),
    key!("yahtzee-word-keep"),
    key!("yahtzee-word-none"),
    key!("yahtzee-word-score"),
    key!("yahtzee-word-ones"),
    key!("yahtzee-word-twos"),
    key!("yahtzee-word-threes"),
    key!("yahtzee-word-fours"),
    key!("yahtzee-word-fives"),
    key!("yahtzee-word-sixes"),
    key!("yahtzee-word-three-of-a-kind"),
    key!("yahtzee-word-four-of-a-kind"),
    key!("yahtzee-word-full-house"),
    key!("yahtzee-word-small-straight"),
    key!("yahtzee-word-large-straight"),
    key!("yahtzee-word-yahtzee"),
    key!("yahtzee-word-chance"),
]);

const ABOUT: About = About {
    name: "yahtzee",
    title: key!("yahtzee-title"),
    icon: Tile::new("📝", ""),
    summary: key!("command-yahtzee"),
    rules: &[key!("yahtzee-rules"), roster::RULES, key!("yahtzee-rules-typing")],
    seats: 1..=6,
    options: &[],
    has_chance: true,
    is_simultaneous: false,
    recaps_turns: false,
    has_fischer_clocks: false,
    rated_when_slow: true,
    has_hints: true,
    words: WORDS,
    solo_ranking: Some(SoloRanking::Best),
    coaching: Coaching::in_points(0.5),
    daily: Some(Daily::SameDice { rolls: category::Category::ALL.len() * ROLLS, dice: DICE }),
};
