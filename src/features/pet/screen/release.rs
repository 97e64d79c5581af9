//! Giving a pet up.

use super::button;
use super::voice::only_line;
use crate::chat::{Screen, Style};
use crate::features::pet::control::OwnerAction;
use crate::features::pet::rules::Pet;
use crate::{key, say};

pub fn prompt(pet: &Pet) -> Screen {
    Screen::new(say!("pet-release-title"))
        .line(say!("pet-release-good-home", name = &pet.name))
        .line(say!("pet-release-is-final"))
        .line(say!("pet-release-or-sitter"))
        .buttons([
            button(pet, key!("common-confirm"), OwnerAction::Release).style(Style::Danger),
            button(pet, key!("common-cancel"), OwnerAction::Keep),
        ])
}

pub fn done(pet: &Pet) -> Screen {
    Screen::new(say!("pet-released-title")).line(only_line(pet, "new-home")).line(say!("pet-released-thanks"))
}

pub fn kept(pet: &Pet) -> Screen {
    Screen::new(say!("pet-kept-title")).line(say!("pet-kept", name = &pet.name))
}
