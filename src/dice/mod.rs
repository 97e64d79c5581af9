//! Six-sided dice, which the dice games are built on.

mod combinations;
#[doc(hidden)]
pub mod faces;
pub(crate) mod notation;
#[doc(hidden)]
#[cfg(test)]
pub(crate) mod tests;
mod text;

use std::{iter, slice};

use crate::chance::Chance;
use crate::chat::Text;
use crate::say;

pub(crate) use text::split_verb;

/// Some six-sided dice, in order, and an optional score.
///
/// ```
/// use parlor::Dice;
///
/// let rolled = Dice::new([6, 2, 6, 6, 3])?;
/// let kept: Dice = "[6, 6, 6] = 600".parse()?;
///
/// assert!(rolled.contains(&kept));
/// assert_eq!(rolled.remove(&kept).to_string(), "[2, 3]");
/// assert_eq!(kept.score(), Some(600));
/// # Ok::<(), parlor::dice::Error>(())
/// ```
///
/// Dice are equal when their values, order and score are; [`sorted`](Dice::sorted) dice compare by
/// value alone. With serde they are stored as their text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice {
    values: Vec<u8>,
    score: Option<u32>,
}

/// Why dice could not be made, read or scored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value, quoted here, is not a whole number from 1 to 6.
    #[error("a die shows 1 to 6, not \"{0}\"")]
    NotAFace(String),
    /// The dice have this score already.
    #[error("these dice already have a score of {0}")]
    AlreadyScored(u32),
    /// The text lacks this bracket.
    #[error("\"{0}\" is missing: dice are written like [1, 1, 3]")]
    MissingBracket(char),
    /// A comma has no value on one side.
    #[error("a value is missing beside a comma")]
    MissingValue,
    /// Two values have only space between them.
    #[error("a comma is missing in \"{0}\"")]
    MissingComma(String),
    /// What follows `=` is not a score.
    #[error("a score is a whole number from 0 to {most}, or -1 for none, not \"{0}\"", most = u32::MAX)]
    NotAScore(String),
    /// Something other than a score follows the closing bracket.
    #[error("only a score, such as \"= 600\", may follow the dice, not \"{0}\"")]
    Trailing(String),
}

impl From<Error> for Text {
    fn from(error: Error) -> Text {
        match error {
            Error::NotAFace(typed) => say!("notation-not-a-face", typed),
            // `Dice::typed` gives no other, so only programmers read these.
            other => other.to_string().into(),
        }
    }
}

impl Dice {
    /// Unscored dice that show these values.
    ///
    /// # Errors
    ///
    /// [`Error::NotAFace`] if a value is outside 1 to 6.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([1, 1, 3])?.to_string(), "[1, 1, 3]");
    /// assert!(Dice::new([7]).is_err());
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn new(values: impl IntoIterator<Item = u8>) -> Result<Dice, Error> {
        let checked = |value: u8| if is_face(value) { Ok(value) } else { Err(Error::NotAFace(value.to_string())) };
        values.into_iter().map(checked).collect::<Result<_, _>>().map(Dice::unscored)
    }

    /// Rolls `count` fair dice.
    ///
    /// ```
    /// use parlor::{Chance, Dice};
    ///
    /// let dice = Dice::roll(5, &mut Chance::fresh());
    /// assert_eq!(dice.len(), 5);
    /// assert!(dice.iter().all(|value| (1..=6).contains(&value)));
    /// ```
    pub fn roll(count: usize, chance: &mut Chance) -> Dice {
        Dice::unscored((0..count).map(|_| chance.below(6) as u8 + 1).collect())
    }

    /// New dice with the same values as these, and this score.
    ///
    /// ```
    /// # use parlor::Dice;
    /// let dice = Dice::new([6, 6, 6])?;
    /// assert_eq!(dice.with_score(600).to_string(), "[6, 6, 6] = 600");
    /// assert_eq!(dice.score(), None);
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    #[must_use]
    pub fn with_score(&self, score: u32) -> Dice {
        Dice { values: self.values.clone(), score: Some(score) }
    }

    /// The score, if one has been given. 0 is a score.
    pub fn score(&self) -> Option<u32> {
        self.score
    }

    /// Scores these dice, once.
    ///
    /// # Errors
    ///
    /// [`Error::AlreadyScored`] if they have a score, which stays as it was.
    ///
    /// ```
    /// # use parlor::Dice;
    /// let mut dice = Dice::new([2, 3])?;
    /// dice.set_score(0)?;
    /// assert!(dice.set_score(50).is_err());
    /// assert_eq!(dice.score(), Some(0));
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn set_score(&mut self, score: u32) -> Result<(), Error> {
        if let Some(earlier) = self.score {
            return Err(Error::AlreadyScored(earlier));
        }
        self.score = Some(score);
        Ok(())
    }

    /// The number of dice.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are no dice.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The value of one die, counting from 0, if there are that many.
    ///
    /// ```
    /// # use parlor::Dice;
    /// let dice = Dice::new([4, 2])?;
    /// assert_eq!((dice.get(0), dice.get(2)), (Some(4), None));
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn get(&self, index: usize) -> Option<u8> {
        self.values.get(index).copied()
    }

    /// How many dice show `face`.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([1, 3, 1])?.count(1), 2);
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn count(&self, face: u8) -> usize {
        self.iter().filter(|&value| value == face).count()
    }

    /// The values, in order. `&Dice` can also be used in a `for` loop.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([2, 6, 3])?.iter().max(), Some(6));
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, u8>> {
        self.values.iter().copied()
    }

    /// Whether there is a die here for each die of `other`, in any order.
    ///
    /// ```
    /// # use parlor::Dice;
    /// let dice = Dice::new([1, 5, 1])?;
    /// assert!(dice.contains(&Dice::new([1, 1])?));
    /// assert!(!dice.contains(&Dice::new([5, 5])?));
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    pub fn contains(&self, other: &Dice) -> bool {
        (1..=6).all(|face| self.count(face) >= other.count(face))
    }

    /// New, unscored dice: these, then `other`.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([1, 2])?.add(&Dice::new([1, 4])?), Dice::new([1, 2, 1, 4])?);
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    #[must_use]
    pub fn add(&self, other: &Dice) -> Dice {
        Dice::unscored(self.iter().chain(other).collect())
    }

    /// New, unscored dice: these, less the first match for each die of `other`. Dice that are not
    /// here are ignored.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([1, 1, 2])?.remove(&Dice::new([1, 4])?), Dice::new([1, 2])?);
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    #[must_use]
    pub fn remove(&self, other: &Dice) -> Dice {
        let mut to_remove = [1, 2, 3, 4, 5, 6].map(|face| other.count(face));
        let stays = |&value: &u8| {
            let wanted = &mut to_remove[usize::from(value) - 1];
            let stays = *wanted == 0;
            *wanted = wanted.saturating_sub(1);
            stays
        };
        Dice::unscored(self.iter().filter(stays).collect())
    }

    /// New, unscored dice: these, lowest first.
    ///
    /// ```
    /// # use parlor::Dice;
    /// assert_eq!(Dice::new([5, 1, 3])?.sorted(), Dice::new([1, 3, 5])?);
    /// # Ok::<(), parlor::dice::Error>(())
    /// ```
    #[must_use]
    pub fn sorted(&self) -> Dice {
        let mut values = self.values.clone();
        values.sort_unstable();
        Dice::unscored(values)
    }

    fn unscored(values: Vec<u8>) -> Dice {
        Dice { values, score: None }
    }
}

impl<'a> IntoIterator for &'a Dice {
    type Item = u8;
    type IntoIter = iter::Copied<slice::Iter<'a, u8>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

fn is_face(value: u8) -> bool {
    (1..=6).contains(&value)
}
