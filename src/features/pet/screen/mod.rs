//! The screens that show a pet, and the words on them.

pub mod card;
pub mod journal;
pub mod news;
pub mod playdate;
pub mod release;
pub mod scene;
pub mod scores;
pub mod things;
pub mod voice;

use super::content::finds::Find;
use super::content::lines::message;
use super::control::{Action, Control};
use super::rules::Pet;
use crate::chat::{Button, ControlId, Screen, Text, capitalised};
use crate::{say, text};

fn control(pet: &Pet, action: impl Into<Action>) -> ControlId {
    Control { pet: pet.id, action: action.into() }.id()
}

fn button(pet: &Pet, label: impl Into<Text>, action: impl Into<Action>) -> Button<ControlId> {
    Button::new(label, control(pet, action))
}

fn with_portrait(screen: Screen, pet: &Pet) -> Screen {
    let life = &pet.life;
    let kind = say!("pet-title", stage = life.stage().name(), species = life.species.name());
    let description = [kind, life.mood().name().into()].into_iter().chain(life.worn().map(find_name));
    screen.portrait(life.portrait(), Text::join(description, ", "))
}

fn find_name(find: &Find) -> Text {
    message(&format!("find-{}", find.id), &[])
}

fn find_with_emoji(find: &Find) -> Text {
    text![&find.emoji, " ", capitalised(find_name(find))]
}
