//! A pet: its rules, its voice and its card.

mod card;
mod commands;
mod finds;
mod mood;
mod news;
mod rules;
mod species;
mod stage;
#[cfg(test)]
mod tests;

pub use card::{Card, leaderboard};
pub use commands::{Action, Control, GUIDE, commands};
pub use news::LatestGame;
pub use rules::{Care, Event, Life};
pub use species::Species;

use crate::chat::UserText;

/// The command, the leaderboard, the server's switch and the first word of every control.
pub const NAME: &str = "pet";
const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Pet {
    pub id: PetId,
    pub name: UserText,
    pub life: Life,
}

/// Never reused, so that an old card cannot act on a later pet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PetId(pub i64);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("that name would be invisible. Choose one of 1 to {LONGEST_NAME} characters that can be seen")]
    Invisible,
    #[error("that name has {0} characters. Choose one of at most {LONGEST_NAME}")]
    TooLong(usize),
}

/// Characters are counted as a reader counts them, so that no script gets fewer.
pub fn name(typed: &str) -> Result<UserText, BadName> {
    match UserText::new(typed) {
        name if name.is_invisible() => Err(BadName::Invisible),
        name if name.length() > LONGEST_NAME => Err(BadName::TooLong(name.length())),
        name => Ok(name),
    }
}
