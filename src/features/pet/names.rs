//! What species, stages, moods and characters are called: in commands, in keys and in words.

use crate::chat::{Character, Key, Mood, Species, Stage};
use crate::key;

impl Species {
    pub(super) fn named(id: &str) -> Option<Species> {
        Species::ALL.into_iter().find(|species| species.id() == id)
    }

    /// As commands give it. It also names the file of its lines.
    pub(super) fn id(self) -> &'static str {
        ["dog", "cat", "dragon", "parrot", "frog"][self as usize]
    }

    pub(super) fn emoji(self) -> &'static str {
        ["🐶", "🐱", "🐲", "🦜", "🐸"][self as usize]
    }

    pub(super) const fn name(self) -> Key {
        match self {
            Species::Dog => key!("pet-word-dog"),
            Species::Cat => key!("pet-word-cat"),
            Species::Dragon => key!("pet-word-dragon"),
            Species::Parrot => key!("pet-word-parrot"),
            Species::Frog => key!("pet-word-frog"),
        }
    }
}

impl Stage {
    pub(super) fn name(self) -> Key {
        match self {
            Stage::Baby => key!("pet-stage-baby"),
            Stage::Young => key!("pet-stage-young"),
            Stage::Teenage => key!("pet-stage-teenage"),
            Stage::Grown => key!("pet-stage-grown"),
            Stage::Venerable => key!("pet-stage-venerable"),
            Stage::Legendary => key!("pet-stage-legendary"),
        }
    }
}

impl Mood {
    pub(super) fn emoji(self) -> &'static str {
        ["😌", "😄", "🙂", "😅", "😕", "😒", "😡", "😢", "😑"][self as usize]
    }

    pub(super) fn name(self) -> Key {
        match self {
            Mood::Proud => key!("pet-mood-proud"),
            Mood::Happy => key!("pet-mood-happy"),
            Mood::Content => key!("pet-mood-content"),
            Mood::Sheepish => key!("pet-mood-sheepish"),
            Mood::Restless => key!("pet-mood-restless"),
            Mood::Grumpy => key!("pet-mood-grumpy"),
            Mood::Mad => key!("pet-mood-mad"),
            Mood::Sulking => key!("pet-mood-sulking"),
            Mood::Aloof => key!("pet-mood-aloof"),
        }
    }
}

impl Character {
    pub(super) fn id(self) -> &'static str {
        ["cosy", "bold", "playful", "gentle", "wild"][self as usize]
    }

    pub(super) fn emoji(self) -> &'static str {
        ["🛋️", "🎒", "🤹", "🦋", "🌪️"][self as usize]
    }

    pub(super) fn name(self) -> Key {
        match self {
            Character::Cosy => key!("pet-character-cosy"),
            Character::Bold => key!("pet-character-bold"),
            Character::Playful => key!("pet-character-playful"),
            Character::Gentle => key!("pet-character-gentle"),
            Character::Wild => key!("pet-character-wild"),
        }
    }

    /// What makes a pet so.
    pub(super) fn cause(self) -> Key {
        match self {
            Character::Cosy => key!("pet-cause-cosy"),
            Character::Bold => key!("pet-cause-bold"),
            Character::Playful => key!("pet-cause-playful"),
            Character::Gentle => key!("pet-cause-gentle"),
            Character::Wild => key!("pet-cause-wild"),
        }
    }
}
