//! The subcommands of `/pet`.

use super::rules::Care;
use super::species::Species;
use crate::chat::{Kind, Parameter, SlashCommand, UserText};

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
    let name = Parameter::required("name", "Its name, of 1 to 32 characters", Kind::Text(UserText::LIMIT));
    let species = Kind::choice(Species::ALL.map(|species| species.voice().name));
    let species = Parameter::optional("species", "What it is; without this, a surprise", species);
    let user = Parameter::optional("user", "Whose pet to visit; without this, yours", Kind::User);
    vec![
        (Command::Adopt, SlashCommand::public("pet adopt", "Adopt a pet of your own", [name, species])),
        (Command::Show, SlashCommand::public("pet show", "Open your pet's card, or visit a friend's pet", [user])),
        (Command::Care(Care::Talk), SlashCommand::public("pet talk", "Hear how your pet feels and what it wants", [])),
        (Command::Care(Care::Feed), SlashCommand::public("pet feed", "Give your pet a meal", [])),
        (Command::Care(Care::Walk), SlashCommand::public("pet walk", "Walk a mile, and see what turns up", [])),
        (Command::Care(Care::Play), SlashCommand::public("pet play", "Play a game, and practise a trick", [])),
        (Command::Discipline, SlashCommand::public("pet discipline", "Tell your pet off for its latest misdeed", [])),
        (Command::Rename, SlashCommand::public("pet rename", "Give your pet a new name", [name])),
        (Command::Sitter, SlashCommand::public("pet sitter", "Pause time for your pet until your next care", [])),
        (Command::Release, SlashCommand::private("pet release", "Find your pet a new home", [])),
    ]
}
