//! Adopting by tapping, from the front page of `/help`.

use super::NAME;
use crate::chat::{Button, ControlId, Field, Form, Item, Language, Refusal, Species, Text, UserText, Vocabulary};
use crate::{key, say};

/// What follows the prefix in its control's id. This is a released format.
pub const CONTROL: &str = "adopt";
const SPECIES_LENGTH: usize = 20;
const WORDS: Vocabulary = Vocabulary(&[
    key!("pet-word-dog"),
    key!("pet-word-cat"),
    key!("pet-word-dragon"),
    key!("pet-word-parrot"),
    key!("pet-word-frog"),
]);

pub fn offer() -> Item<ControlId> {
    Item { text: say!("pet-offer"), button: Button::new(say!("pet-button-adopt"), id()) }
}

pub fn id() -> ControlId {
    ControlId(format!("{NAME}:{CONTROL}"))
}

pub fn form() -> Form {
    let name = Field::new(say!("pet-form-name"), say!("pet-form-name-hint"), UserText::LIMIT);
    let hint = say!("pet-form-species-hint", species = species_names());
    let species = Field::new(say!("pet-form-species"), hint, SPECIES_LENGTH).optional();
    Form { title: say!("pet-form-title"), fields: vec![name, species] }
}

/// Reads English, or the language of the form. None, for a surprise, if nothing was typed.
pub fn species(typed: &str, language: Language) -> Result<Option<Species>, Refusal> {
    let named = |name: &str| Species::named(&name.trim().to_lowercase());
    match named(typed).or_else(|| named(&WORDS.to_english(typed, language)?)) {
        None if !typed.trim().is_empty() => {
            Err(Refusal::new(say!("pet-no-such-species", typed = &UserText::new(typed), species = species_names())))
        }
        species => Ok(species),
    }
}

fn species_names() -> Text {
    Text::join(Species::ALL.map(Species::name), ", ")
}
