//! What people paste as a `position`, whatever the game: a record in the manner of PGN, a list of moves or a link.
//!
//! The PGN libraries at hand are under the GPL, or depend on one that is.

mod line;
mod link;
mod record;
mod tags;
#[cfg(test)]
mod tests;
mod wrapping;

use crate::chat::{Text, UserText};
use crate::say;

pub use line::Line;
pub use link::Link;
pub use record::{Record, is_dash, without_bare_numbers};
pub use wrapping::unwrapped;

/// The most characters of the input that an error repeats.
const QUOTED: usize = 40;

/// What one game's records may say.
pub struct Dialect {
    /// The names of these rules in a `Variant` tag, besides "Standard", in lower case without spaces.
    pub variants: &'static [&'static str],
    /// PDN's description of these rules, of which a `GameType` tag may give only the first fields.
    pub game_type: &'static [&'static str],
    /// Whether a word is a result, besides `1-0`, `0-1`, `1/2-1/2` and `*`.
    pub is_result: fn(&str) -> bool,
}

impl Dialect {
    pub const PLAIN: Dialect = Dialect { variants: &[], game_type: &[], is_result: |_| false };
}

/// Any text in it is a piece of what was pasted.
#[derive(Debug, PartialEq, Eq)]
pub enum BadPaste {
    Unclosed(char),
    SeveralGames,
    Variant(UserText),
    GameType(UserText),
    PositionInTag(UserText),
    MissingPosition,
    UnwantedPosition,
    NoMoves,
    Brackets,
    MissingMoves(u32),
    EmptyLink,
}

impl From<BadPaste> for Text {
    fn from(error: BadPaste) -> Text {
        match error {
            BadPaste::Unclosed(bracket) => say!("pasted-unclosed", bracket),
            BadPaste::SeveralGames => say!("pasted-several-games"),
            BadPaste::Variant(variant) => say!("pasted-other-variant", variant = &variant),
            BadPaste::GameType(kind) => say!("pasted-other-game-type", kind = &kind),
            BadPaste::PositionInTag(tag) => say!("pasted-position-in-tag", tag = &tag),
            BadPaste::MissingPosition => say!("pasted-missing-position"),
            BadPaste::UnwantedPosition => say!("pasted-unwanted-position"),
            BadPaste::NoMoves => say!("pasted-no-moves"),
            BadPaste::Brackets => say!("pasted-brackets"),
            BadPaste::MissingMoves(number) => say!("pasted-missing-moves", number),
            BadPaste::EmptyLink => say!("pasted-empty-link"),
        }
    }
}

/// The moves of a game where each ends in its only digit, run together: `4-4-3` gives `443`.
pub fn short_moves(text: &str, dialect: &Dialect) -> Result<String, BadPaste> {
    // Among bare digits a dot separates moves, unless the list is numbered.
    let is_numbered = text.starts_with("1.") && text.split_once(' ').is_some_and(|(word, _)| !word[2..].contains('.'));
    let has_only_separators = !is_numbered && !text.contains(char::is_alphabetic);
    if has_only_separators && text.contains('(') {
        return Err(BadPaste::Brackets);
    }
    let record = Record::read(&text.replace('.', if has_only_separators { " " } else { "." }), None, dialect)?;
    if record.position.is_some() {
        return Err(BadPaste::UnwantedPosition);
    }
    Ok(run_together(&record.words))
}

/// Without the separators that a [`Record`] leaves in its words, since other games' moves have them inside.
pub fn run_together(words: &[String]) -> String {
    words.concat().replace(|c: char| "-–—.:_>→·•".contains(c), "")
}

fn quoted(text: &str) -> UserText {
    UserText::new(text).shortened(QUOTED)
}
