//! What a pet's portrait shows. `art/` draws it when it is sent.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Portrait {
    pub species: Species,
    pub stage: Stage,
    pub mood: Mood,
    /// None until it has settled.
    pub character: Option<Character>,
    pub wearing: Option<Garment>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    #[default]
    Dog,
    Cat,
    Dragon,
    Parrot,
    Frog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    Baby,
    Young,
    Teenage,
    Grown,
    Venerable,
    Legendary,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mood {
    Proud,
    Happy,
    Content,
    /// It has misbehaved, and knows it.
    Sheepish,
    Restless,
    Grumpy,
    Mad,
    /// Its feelings are hurt.
    Sulking,
    /// It is too independent to talk.
    Aloof,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    Cosy,
    Bold,
    Playful,
    Gentle,
    Wild,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Garment {
    Cap,
    Daisy,
    Leaf,
    Sock,
    Feather,
    Bow,
    Crown,
    StrawHat,
    TopHat,
    Bell,
    Gem,
    Medal,
    Scarf,
    Glasses,
    Sunglasses,
    Garland,
    BobbleHat,
    PartyHat,
    Goggles,
    PirateHat,
    Neckerchief,
    SailorCap,
    Helmet,
    WizardHat,
}

impl Species {
    pub const ALL: [Species; 5] = [Species::Dog, Species::Cat, Species::Dragon, Species::Parrot, Species::Frog];
}

impl Stage {
    pub const ALL: [Stage; 6] =
        [Stage::Baby, Stage::Young, Stage::Teenage, Stage::Grown, Stage::Venerable, Stage::Legendary];
}

impl Mood {
    pub const ALL: [Mood; 9] = {
        use Mood::*;
        [Proud, Happy, Content, Sheepish, Restless, Grumpy, Mad, Sulking, Aloof]
    };
}

impl Character {
    pub const ALL: [Character; 5] =
        [Character::Cosy, Character::Bold, Character::Playful, Character::Gentle, Character::Wild];
}

impl Garment {
    pub const ALL: [Garment; 24] = {
        use Garment::*;
        [
            Cap,
            Daisy,
            Leaf,
            Sock,
            Feather,
            Bow,
            Crown,
            StrawHat,
            TopHat,
            Bell,
            Gem,
            Medal,
            Scarf,
            Glasses,
            Sunglasses,
            Garland,
            BobbleHat,
            PartyHat,
            Goggles,
            PirateHat,
            Neckerchief,
            SailorCap,
            Helmet,
            WizardHat,
        ]
    };
}
