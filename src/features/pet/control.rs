//! The buttons on a pet's card, and their ids.

use super::NAME;
use super::rules::{Care, PetId};
use crate::chat::ControlId;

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

    pub(super) fn label(self) -> &'static str {
        self.names().1
    }

    /// The word in its id, and the label.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Action::Care(Care::Talk) => ("talk", "Talk"),
            Action::Care(Care::Feed) => ("feed", "Feed"),
            Action::Care(Care::Walk) => ("walk", "Walk"),
            Action::Care(Care::Play) => ("play", "Play"),
            Action::Discipline => ("discipline", "Discipline"),
            Action::Bye => ("bye", "Bye"),
            Action::Release => ("release", "Confirm"),
            Action::Keep => ("keep", "Cancel"),
        }
    }
}
