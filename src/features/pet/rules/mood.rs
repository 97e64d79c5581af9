//! How a pet feels, and what it wants. Its portrait and its words all follow from these, so they cannot disagree.

use super::Life;
use crate::chat::{Mood, Portrait};

/// The independence at which it stops talking.
pub const ALOOF: f64 = 60.0;
/// A need below this goes unfelt.
const SATISFIED: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Food,
    Fun,
    Company,
}

impl Life {
    pub fn mood(&self) -> Mood {
        // The greater need counts double, so that no amount of play makes up for an empty bowl.
        match (self.hunger + self.boredom + self.hunger.max(self.boredom)) / 3.0 {
            _ if self.is_aloof() => Mood::Aloof,
            _ if self.hurt > 0.0 => Mood::Sulking,
            85.0.. => Mood::Mad,
            65.0.. => Mood::Grumpy,
            50.0.. => Mood::Restless,
            _ if self.in_disgrace => Mood::Sheepish,
            _ if self.want() != Want::Company => Mood::Content,
            _ if self.proud_on == Some(self.as_of.day()) => Mood::Proud,
            _ => Mood::Happy,
        }
    }

    pub fn want(&self) -> Want {
        match self.hunger.max(self.boredom) {
            ..SATISFIED => Want::Company,
            _ if self.hunger >= self.boredom => Want::Food,
            _ => Want::Fun,
        }
    }

    pub fn is_aloof(&self) -> bool {
        self.independence >= ALOOF
    }

    /// Whether it would say something cheerful.
    pub fn is_chatty(&self) -> bool {
        self.mood() <= Mood::Restless
    }

    pub fn portrait(&self) -> Portrait {
        Portrait {
            species: self.species,
            stage: self.stage(),
            mood: self.mood(),
            character: self.upbringing.settled(),
            wearing: self.worn().and_then(|find| find.garment),
        }
    }
}
