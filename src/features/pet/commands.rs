//! The subcommands of `/pet`.

use super::rules::Care;
use crate::chat::{Key, Kind, Parameter, SlashCommand, Species, UserText};
use crate::key;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Adopt,
    Show,
    Care(Care),
    Discipline,
    Journal,
    Playdate,
    Rename,
    Sitter,
    Release,
}

pub fn declarations() -> Vec<(Command, SlashCommand)> {
    // One character may take several code points, which are what this limit counts.
    let name = Parameter::required("name", key!("command-pet-name"), Kind::Text(UserText::LIMIT));
    let species = Kind::choice(Species::ALL.map(Species::id));
    let species = Parameter::optional("species", key!("command-pet-species"), species);
    let user = Parameter::optional("user", key!("command-pet-user"), Kind::User);
    let guest = Parameter::required("user", key!("command-pet-guest"), Kind::User);
    let private = Parameter::optional("private", key!("command-pet-private"), Kind::Flag);
    let care =
        |care: Care, name: &'static str, about: Key| (Command::Care(care), SlashCommand::public(name, about, []));
    vec![
        (Command::Adopt, SlashCommand::public("pet adopt", key!("command-pet-adopt"), [name, species])),
        (Command::Show, SlashCommand::public("pet show", key!("command-pet-show"), [user, private])),
        care(Care::Talk, "pet talk", key!("command-pet-talk")),
        care(Care::Feed, "pet feed", key!("command-pet-feed")),
        care(Care::Walk, "pet walk", key!("command-pet-walk")),
        care(Care::Play(None), "pet play", key!("command-pet-play")),
        (Command::Discipline, SlashCommand::public("pet discipline", key!("command-pet-discipline"), [])),
        (Command::Journal, SlashCommand::private("pet journal", key!("command-pet-journal"), [user])),
        (Command::Playdate, SlashCommand::public("pet playdate", key!("command-pet-playdate"), [guest])),
        (Command::Rename, SlashCommand::public("pet rename", key!("command-pet-rename"), [name])),
        (Command::Sitter, SlashCommand::public("pet sitter", key!("command-pet-sitter"), [])),
        (Command::Release, SlashCommand::private("pet release", key!("command-pet-release"), [])),
    ]
}
