//! The kinds of pet. They differ in voice, and not in rules.

mod cat;
mod dog;
mod dragon;
mod frog;
mod parrot;

use serde::{Deserialize, Serialize};

use crate::chance::Chance;
use crate::chat::Key;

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

/// Messages that each take `N` values.
pub type Lines<const N: usize = 0> = &'static [Key<N>];

/// Everything that a species says and does. Lists that are used at every visit have at least a week of lines.
pub struct Voice {
    /// As commands give it, and as its name is spelt in English.
    pub id: &'static str,
    pub name: Key,
    pub emoji: &'static str,
    pub hello: Key,
    /// By mood, from happy to mad.
    pub feelings: [Lines; 5],
    pub hungry: Lines,
    pub bored: Lines,
    pub meals: Lines,
    pub walks: Lines,
    pub games: Lines,
    /// These and `losses` take the game's title.
    pub wins: Lines<1>,
    pub losses: Lines<1>,
    pub apologies: Lines,
    /// On being disciplined for nothing.
    pub protest: Key,
    /// On going to the sitter.
    pub packing: Key,
    pub goodbyes: Lines,
    /// These, `snub` and `new_home` take the pet's name.
    pub misdeeds: Lines<1>,
    pub snub: Key<1>,
    pub new_home: Key<1>,
    /// In the order that they are learned.
    pub tricks: Lines,
}

impl Species {
    pub const ALL: [Species; 5] = [Species::Dog, Species::Cat, Species::Dragon, Species::Parrot, Species::Frog];

    pub fn named(id: &str) -> Option<Species> {
        Species::ALL.into_iter().find(|species| species.voice().id == id)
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
