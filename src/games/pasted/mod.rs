//! What people paste as a `position`, whatever the game: a record in the manner of PGN, a list of moves or a link.
//!
//! The PGN libraries at hand are under the GPL, or depend on one that is.

mod link;
mod record;
mod tags;
#[cfg(test)]
mod tests;
mod wrapping;

use crate::chat::{Text, UserText};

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

/// A string is a piece of what was pasted.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPaste {
    #[error("a {0} in that position is never closed")]
    Unclosed(char),
    #[error("that holds more than one game or position. Paste one at a time")]
    SeveralGames,
    #[error("that game's Variant is \"{0}\", which Parlor does not play")]
    Variant(String),
    #[error("that game's GameType is \"{0}\", which Parlor does not play")]
    GameType(String),
    #[error("the tag \"{0}\" seems to hold a position, but only a FEN tag sets one up")]
    PositionInTag(String),
    #[error("that game says that it starts from a set position, but has no FEN tag")]
    MissingPosition,
    #[error("this game starts from a list of moves, and not from a FEN tag")]
    UnwantedPosition,
    #[error("that holds only tags, comments, variations or signs. Give moves or a position, or leave the option out")]
    NoMoves,
    #[error("what is in brackets there could be moves or a variation. Take the brackets out")]
    Brackets,
    #[error("moves are missing before number {0}. Give the whole game, or the position that it goes on from")]
    MissingMoves(u32),
    #[error("that link's own text holds no position, and Parlor fetches nothing. Paste the moves or the position")]
    EmptyLink,
}

// TRANSITION: replace with a match whose arms are messages.
impl From<BadPaste> for Text {
    fn from(error: BadPaste) -> Text {
        error.to_string().into()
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

fn quoted(text: &str) -> String {
    UserText::new(text).shortened(QUOTED).unescaped().to_owned()
}
