//! What a pet may be called.

use crate::chat::{Text, UserText};
use crate::say;

const LONGEST: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum BadName {
    Invisible,
    TooLong(usize),
    CustomEmoji,
}

impl From<BadName> for Text {
    fn from(error: BadName) -> Text {
        match error {
            BadName::Invisible => say!("pet-name-invisible", most = LONGEST),
            BadName::TooLong(length) => say!("pet-name-too-long", length, most = LONGEST),
            BadName::CustomEmoji => say!("pet-name-has-custom-emoji"),
        }
    }
}

/// Characters are counted as a reader counts them, so that no script gets fewer.
pub fn check(typed: &str) -> Result<UserText, BadName> {
    match UserText::new(typed) {
        name if name.is_invisible() => Err(BadName::Invisible),
        name if name.has_custom_emoji() => Err(BadName::CustomEmoji),
        name if name.length() > LONGEST => Err(BadName::TooLong(name.length())),
        name => Ok(name),
    }
}
