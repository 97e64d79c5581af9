//! How a pet feels, and what it wants.

use crate::chat::Key;
use crate::key;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Happy,
    Content,
    Restless,
    Grumpy,
    Mad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Food,
    Fun,
    Company,
}

impl Mood {
    /// The greater need counts double, so that no amount of play makes up for an empty bowl.
    pub fn of(hunger: f64, boredom: f64, hurt: f64) -> Mood {
        match (hunger + boredom + hunger.max(boredom)) / 3.0 + hurt {
            ..25.0 => Mood::Happy,
            ..50.0 => Mood::Content,
            ..65.0 => Mood::Restless,
            ..85.0 => Mood::Grumpy,
            _ => Mood::Mad,
        }
    }

    pub fn name(self) -> Key {
        match self {
            Mood::Happy => key!("pet-mood-happy"),
            Mood::Content => key!("pet-mood-content"),
            Mood::Restless => key!("pet-mood-restless"),
            Mood::Grumpy => key!("pet-mood-grumpy"),
            Mood::Mad => key!("pet-mood-mad"),
        }
    }

    pub fn emoji(self) -> &'static str {
        ["😄", "🙂", "😕", "😒", "😡"][self as usize]
    }
}

impl Want {
    pub fn of(hunger: f64, boredom: f64) -> Want {
        match hunger.max(boredom) {
            ..25.0 => Want::Company,
            _ if hunger >= boredom => Want::Food,
            _ => Want::Fun,
        }
    }
}
