//! The buttons on a pet's card, and their ids.

use super::NAME;
use super::rules::{Care, PetId};
use crate::chat::{ControlId, Key};
use crate::key;

/// A button, written `pet:7:feed`. This is a released format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub pet: PetId,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Care(Care),
    Discipline,
    Bye,
    Release,
    Keep,
}

impl Control {
    /// Reads what follows the prefix.
    pub fn parse(text: &str) -> Option<Control> {
        let (pet, word) = text.split_once(':')?;
        Some(Control { pet: PetId(pet.parse().ok()?), action: Action::named(word)? })
    }

    pub(super) fn id(self) -> ControlId {
        ControlId(format!("{NAME}:{}:{}", self.pet.0, self.action.names().0))
    }
}

impl Action {
    pub(super) const ON_CARD: [Action; 6] = [
        Action::Care(Care::Talk),
        Action::Care(Care::Feed),
        Action::Care(Care::Walk),
        Action::Care(Care::Play),
        Action::Discipline,
        Action::Bye,
    ];

    fn named(word: &str) -> Option<Action> {
        Action::ON_CARD.into_iter().chain([Action::Release, Action::Keep]).find(|action| action.names().0 == word)
    }

    pub(super) fn label(self) -> Key {
        self.names().1
    }

    /// The word in its id, and the label.
    fn names(self) -> (&'static str, Key) {
        match self {
            Action::Care(Care::Talk) => ("talk", key!("pet-button-talk")),
            Action::Care(Care::Feed) => ("feed", key!("pet-button-feed")),
            Action::Care(Care::Walk) => ("walk", key!("pet-button-walk")),
            Action::Care(Care::Play) => ("play", key!("pet-button-play")),
            Action::Discipline => ("discipline", key!("pet-button-discipline")),
            Action::Bye => ("bye", key!("pet-button-bye")),
            Action::Release => ("release", key!("common-confirm")),
            Action::Keep => ("keep", key!("common-cancel")),
        }
    }
}
