//! The thirteen boxes, and what dice score in each.

use serde::{Deserialize, Serialize};

use super::DICE;
use crate::dice::Dice;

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

/// For each box: its title, its title on a narrow card, and what else players call it.
const NAMES: [(&str, &str, &[&str]); 13] = [
    ("Ones", "1s", &["1", "one", "aces"]),
    ("Twos", "2s", &["2", "two"]),
    ("Threes", "3s", &["3", "three"]),
    ("Fours", "4s", &["4", "four"]),
    ("Fives", "5s", &["5", "five"]),
    ("Sixes", "6s", &["6", "six"]),
    ("Three of a kind", "3 kind", &["3ofakind", "threekind", "3k"]),
    ("Four of a kind", "4 kind", &["4ofakind", "fourkind", "4k"]),
    ("Full house", "House", &["fh"]),
    ("Small straight", "Sm str", &["small", "smstraight", "ss"]),
    ("Large straight", "Lg str", &["large", "lgstraight", "ls"]),
    ("Yahtzee", "Yahtz", &[]),
    ("Chance", "Chance", &[]),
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
            let (title, short, others) = NAMES[category as usize];
            typed == letters(title) || typed == letters(short) || others.contains(&typed.as_str())
        })
    }

    /// As a move names it: "full-house".
    pub fn name(self) -> String {
        self.title().to_lowercase().replace(' ', "-")
    }

    pub fn title(self) -> &'static str {
        NAMES[self as usize].0
    }

    pub fn short_title(self) -> &'static str {
        NAMES[self as usize].1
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
