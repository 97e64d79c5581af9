//! Adopting by tapping, from the front page of `/help`.

use super::NAME;
use super::species::Species;
use crate::chat::{Button, ControlId, Field, Form, Item, Refusal, UserText, bold};
use crate::text;

/// What follows the prefix in its control's id. This is a released format.
pub const CONTROL: &str = "adopt";

pub fn offer() -> Item<ControlId> {
    Item { text: text![bold("For keeps"), "\nOne visit a day is enough."], button: Button::new("Adopt a pet", id()) }
}

pub fn id() -> ControlId {
    ControlId(format!("{NAME}:{CONTROL}"))
}

pub fn form() -> Form {
    let species = Field::new("Species", format!("{}, or blank for a surprise", species_names()), 20).optional();
    let fields = vec![Field::new("Name", "1 to 32 characters", UserText::LIMIT), species];
    Form { title: "Adopt a pet".to_owned().into(), fields }
}

/// None, for a surprise, if nothing was typed.
pub fn species(typed: &str) -> Result<Option<Species>, Refusal> {
    match Species::named(&typed.trim().to_lowercase()) {
        None if !typed.trim().is_empty() => Err(Refusal::new(text![
            "There is no \"",
            &UserText::new(typed),
            format!("\" to adopt. Type one of {}, or leave it blank.", species_names())
        ])),
        species => Ok(species),
    }
}

fn species_names() -> String {
    Species::ALL.map(|species| species.voice().name).join(", ")
}
