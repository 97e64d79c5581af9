//! The thirteen boxes, and what dice score in each.

use serde::{Deserialize, Serialize};

use super::DICE;
use crate::chat::Key;
use crate::dice::Dice;
use crate::key;

pub const YAHTZEE: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Yahtzee,
    Chance,
}

/// For each box: its title, its name in a move, and what else players type for it in English.
const NAMES: [(Key, &str, &[&str]); 13] = [
    (key!("yahtzee-box-ones"), "ones", &["1", "1s", "one", "aces"]),
    (key!("yahtzee-box-twos"), "twos", &["2", "2s", "two"]),
    (key!("yahtzee-box-threes"), "threes", &["3", "3s", "three"]),
    (key!("yahtzee-box-fours"), "fours", &["4", "4s", "four"]),
    (key!("yahtzee-box-fives"), "fives", &["5", "5s", "five"]),
    (key!("yahtzee-box-sixes"), "sixes", &["6", "6s", "six"]),
    (key!("yahtzee-box-three-of-a-kind"), "three-of-a-kind", &["3ofakind", "threekind", "3kind", "3k"]),
    (key!("yahtzee-box-four-of-a-kind"), "four-of-a-kind", &["4ofakind", "fourkind", "4kind", "4k"]),
    (key!("yahtzee-box-full-house"), "full-house", &["house", "fh"]),
    (key!("yahtzee-box-small-straight"), "small-straight", &["small", "smstraight", "smstr", "ss"]),
    (key!("yahtzee-box-large-straight"), "large-straight", &["large", "lgstraight", "lgstr", "ls"]),
    (key!("yahtzee-box-yahtzee"), "yahtzee", &["yahtz"]),
    (key!("yahtzee-box-chance"), "chance", &[]),
];

impl Category {
    pub const ALL: [Category; 13] = {
        use Category::*;
        [
            Ones,
            Twos,
            Threes,
            Fours,
            Fives,
            Sixes,
            ThreeOfAKind,
            FourOfAKind,
            FullHouse,
            SmallStraight,
            LargeStraight,
            Yahtzee,
            Chance,
        ]
    };

    /// Ignores case, spaces and hyphens.
    pub fn named(typed: &str) -> Option<Category> {
        let letters = |text: &str| text.replace([' ', '-', '_'], "").to_lowercase();
        let typed = letters(typed);
        Category::ALL.into_iter().find(|&category| {
            let (_, name, others) = NAMES[category as usize];
            typed == letters(name) || others.contains(&typed.as_str())
        })
    }

    /// As a move names it: "full-house".
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn title(self) -> Key {
        NAMES[self as usize].0
    }

    /// The face that an upper box counts.
    pub fn face(self) -> Option<u8> {
        Some(self as u8 + 1).filter(|&face| face <= 6)
    }

    /// A Joker stands for a full house or a straight.
    pub fn points(self, dice: &Dice, is_joker: bool) -> u32 {
        let counts = [1, 2, 3, 4, 5, 6].map(|face| dice.count(face));
        let alike = |wanted: usize| counts.iter().any(|&count| count >= wanted);
        let run = |length: usize| counts.windows(length).any(|faces| !faces.contains(&0));
        let sum = || dice.iter().map(u32::from).sum();
        match self {
            Category::ThreeOfAKind if alike(3) => sum(),
            Category::FourOfAKind if alike(4) => sum(),
            Category::FullHouse if is_joker || (counts.contains(&3) && counts.contains(&2)) => 25,
            Category::SmallStraight if is_joker || run(4) => 30,
            Category::LargeStraight if is_joker || run(5) => 40,
            Category::Yahtzee if alike(DICE) => YAHTZEE,
            Category::Chance => sum(),
            _ => self.face().map_or(0, |face| u32::from(face) * dice.count(face) as u32),
        }
    }
}
