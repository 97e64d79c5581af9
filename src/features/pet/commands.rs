//! The subcommands of `/pet`.

use super::rules::Care;
use super::species::Species;
use crate::chat::{Kind, Parameter, SlashCommand, UserText};
use crate::key;

#[derive(Clone, Copy)]
pub enum Command {
    Adopt,
    Show,
    Care(Care),
    Discipline,
    Rename,
    Sitter,
    Release,
}

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    // One character may take several code points, which are what this limit counts.
    let name = Parameter::required("name", key!("command-pet-name"), Kind::Text(UserText::LIMIT));
    let species = Kind::choice(Species::ALL.map(|species| species.voice().id));
    let species = Parameter::optional("species", key!("command-pet-species"), species);
    let user = Parameter::optional("user", key!("command-pet-user"), Kind::User);
    vec![
        (Command::Adopt, SlashCommand::public("pet adopt", key!("command-pet-adopt"), [name, species])),
        (Command::Show, SlashCommand::public("pet show", key!("command-pet-show"), [user])),
        (Command::Care(Care::Talk), SlashCommand::public("pet talk", key!("command-pet-talk"), [])),
        (Command::Care(Care::Feed), SlashCommand::public("pet feed", key!("command-pet-feed"), [])),
        (Command::Care(Care::Walk), SlashCommand::public("pet walk", key!("command-pet-walk"), [])),
        (Command::Care(Care::Play), SlashCommand::public("pet play", key!("command-pet-play"), [])),
        (Command::Discipline, SlashCommand::public("pet discipline", key!("command-pet-discipline"), [])),
        (Command::Rename, SlashCommand::public("pet rename", key!("command-pet-rename"), [name])),
        (Command::Sitter, SlashCommand::public("pet sitter", key!("command-pet-sitter"), [])),
        (Command::Release, SlashCommand::private("pet release", key!("command-pet-release"), [])),
    ]
}
