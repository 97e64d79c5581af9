//! Dice as text: `[1, 1, 3]`, or `[6, 6, 6] = 600` when scored.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Dice, Error, is_face};
use crate::chat::UserText;

/// The most characters of the input that an error repeats.
const QUOTED: usize = 20;

/// Writes `[1, 1, 3]`, or `[6, 6, 6] = 600` when scored.
impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.iter().map(|value| value.to_string()).collect();
        let score = self.score.map(|score| format!(" = {score}")).unwrap_or_default();
        f.pad(&format!("[{}]{score}", values.join(", ")))
    }
}

/// Reads what `Display` writes, with any spacing. A score of -1 means none.
///
/// ```
/// use parlor::Dice;
///
/// assert_eq!(" [6,6, 6]=600".parse::<Dice>()?.score(), Some(600));
/// assert_eq!("[] = -1".parse::<Dice>()?, Dice::default());
/// assert_eq!("[1, 7]".parse::<Dice>().unwrap_err().to_string(), "a die shows 1 to 6, not \"7\"");
/// # Ok::<(), parlor::dice::Error>(())
/// ```
impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Dice, Error> {
        let opened = text.trim().strip_prefix('[').ok_or(Error::MissingBracket('['))?;
        let (list, rest) = opened.split_once(']').ok_or(Error::MissingBracket(']'))?;
        let values = match list.trim() {
            "" => Vec::new(),
            list => list.split(',').map(|item| value(item.trim())).collect::<Result<_, _>>()?,
        };
        Ok(Dice { values, score: score(rest.trim())? })
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Dice, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Dice {
    /// Reads the dice of a move, in any order: `1 1 5`, `115` or `[1, 1, 5]`.
    pub(crate) fn typed(text: &str) -> Result<Dice, Error> {
        let words = text.split(|c: char| c.is_whitespace() || "[],".contains(c));
        let values = words.flat_map(|word| {
            let face = move |c: char| value(c.encode_utf8(&mut [0; 4])).map_err(|_| Error::NotAFace(quoted(word)));
            word.chars().map(face)
        });
        Ok(Dice::unscored(values.collect::<Result<_, _>>()?).sorted())
    }

    /// As a move names them: `1 1 5`.
    pub(crate) fn spaced(&self) -> String {
        self.iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// A move's first word, in lower case, and the rest: `Keep115` is "keep" and "115".
pub(crate) fn split_verb(typed: &str) -> (String, &str) {
    let typed = typed.trim();
    let (verb, rest) = typed.split_at(typed.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(typed.len()));
    (verb.to_ascii_lowercase(), rest.trim())
}

fn value(item: &str) -> Result<u8, Error> {
    match item.parse() {
        Ok(value) if is_face(value) => Ok(value),
        _ if item.is_empty() => Err(Error::MissingValue),
        _ if item.split_whitespace().all(|word| word.parse().is_ok_and(is_face)) => {
            Err(Error::MissingComma(quoted(item)))
        }
        _ => Err(Error::NotAFace(quoted(item))),
    }
}

fn score(rest: &str) -> Result<Option<u32>, Error> {
    if rest.is_empty() {
        return Ok(None);
    }
    let number = rest.strip_prefix('=').ok_or_else(|| Error::Trailing(quoted(rest)))?.trim();
    match number.strip_prefix('-').map(str::trim) {
        Some("1") => Ok(None),
        _ => number.parse().map(Some).map_err(|_| Error::NotAScore(quoted(number))),
    }
}

/// Input, made fit to repeat in an error.
pub(super) fn quoted(text: &str) -> String {
    UserText::new(text).shortened(QUOTED).unescaped().to_owned()
}
