//! The kinds of pet. They differ in voice, and not in rules.

mod cat;
mod dog;
mod dragon;
mod frog;
mod parrot;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    #[default]
    Dog,
    Cat,
    Dragon,
    Parrot,
    Frog,
}

pub type Lines = &'static [&'static str];

/// Everything that a species says and does. Lists that are used at every visit have at least a week of lines.
pub struct Voice {
    pub name: &'static str,
    pub emoji: &'static str,
    pub hello: &'static str,
    /// By mood, from happy to mad.
    pub feelings: [Lines; 5],
    pub hungry: Lines,
    pub bored: Lines,
    pub meals: Lines,
    pub walks: Lines,
    pub games: Lines,
    /// `{game}` stands for the game's title, here and in `losses`.
    pub wins: Lines,
    pub losses: Lines,
    pub apologies: Lines,
    /// On being disciplined for nothing.
    pub protest: &'static str,
    /// On going to the sitter.
    pub packing: &'static str,
    pub goodbyes: Lines,
    /// These, `snub` and `new_home` finish a sentence that begins with the pet's name.
    pub misdeeds: Lines,
    pub snub: &'static str,
    pub new_home: &'static str,
    /// In the order that they are learned.
    pub tricks: Lines,
}

impl Species {
    pub const ALL: [Species; 5] = [Species::Dog, Species::Cat, Species::Dragon, Species::Parrot, Species::Frog];

    pub fn named(name: &str) -> Option<Species> {
        Species::ALL.into_iter().find(|species| species.voice().name == name)
    }

    pub fn surprise(chance: &mut Chance) -> Species {
        chance.pick(&Species::ALL).copied().unwrap_or_default()
    }

    pub(super) fn voice(self) -> &'static Voice {
        match self {
            Species::Dog => &dog::VOICE,
            Species::Cat => &cat::VOICE,
            Species::Dragon => &dragon::VOICE,
            Species::Parrot => &parrot::VOICE,
            Species::Frog => &frog::VOICE,
        }
    }
}
