//! The notation that tabletop players type, such as `4d6kh3+2`.

mod parse;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::chance::Chance;
use crate::chat::grouped;

/// The most characters once written out without spaces, so that a button can carry them.
pub const LONGEST: usize = 90;
const MOST_DICE: u32 = 1000;
/// This also limits the sides of a die.
const LARGEST_NUMBER: u32 = 1_000_000;
const DEEPEST: usize = 5;
/// The limit for each die, which even a d2 will not reach in practice.
const MOST_EXPLOSIONS: usize = 100;

/// A sum or product. Its dice are a [`Pool`] until it is rolled, and then a list of [`Die`].
#[derive(Clone, Debug, PartialEq)]
pub enum Expression<D = Pool> {
    Number(u32),
    Dice(D),
    Bracketed(Box<Self>),
    Negated(Box<Self>),
    Operation(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
}

/// Dice of one kind, such as `4d6!kh3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    count: u32,
    sides: u32,
    /// Whether the highest face adds another die to the pool.
    explodes: bool,
    selection: Option<Selection>,
}

/// Which dice count: `kh3` keeps the highest three, and `dl1` drops the lowest one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Selection {
    keeps: bool,
    highest: bool,
    count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub value: u32,
    pub exploded: bool,
    pub dropped: bool,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("expected {wanted} but found {found}. Try d20, 2d6+3, 4d6kh3, 3d6! or d%")]
    Unexpected { wanted: &'static str, found: String },
    #[error("a roll has from 1 to {} dice", grouped(MOST_DICE))]
    DiceCount,
    #[error("there are no dice in that. Try d20 or 2d6+3")]
    NoDice,
    #[error("a die has from 1 to {} sides", grouped(LARGEST_NUMBER))]
    Sides,
    #[error("a number can be at most {}", grouped(LARGEST_NUMBER))]
    Number,
    #[error("a d1 would explode for ever: an exploding die needs at least 2 sides")]
    EndlessExplosion,
    #[error("keep at least 1 die, and keep or drop no more than the {0} rolled")]
    Selection(u32),
    #[error("brackets can be nested at most {DEEPEST} deep")]
    Depth,
    #[error("a roll can be at most {LONGEST} characters long, written out in full without spaces")]
    Length,
    #[error("a total can be at most {} either side of zero", grouped(i64::MAX))]
    Total,
}

impl Expression {
    pub fn roll(&self, chance: &mut Chance) -> Expression<Vec<Die>> {
        let mut roll = |inner: &Expression| Box::new(inner.roll(chance));
        match self {
            Expression::Number(number) => Expression::Number(*number),
            Expression::Bracketed(inner) => Expression::Bracketed(roll(inner)),
            Expression::Negated(inner) => Expression::Negated(roll(inner)),
            Expression::Operation(left, operator, right) => Expression::Operation(roll(left), *operator, roll(right)),
            Expression::Dice(pool) => Expression::Dice(pool.roll(chance)),
        }
    }
}

impl Expression<Vec<Die>> {
    pub fn total(&self) -> Result<i64, Error> {
        let total = match self {
            Expression::Number(number) => Some(i64::from(*number)),
            Expression::Dice(dice) => {
                Some(dice.iter().filter(|die| !die.dropped).map(|die| i64::from(die.value)).sum())
            }
            Expression::Bracketed(inner) => Some(inner.total()?),
            Expression::Negated(inner) => inner.total()?.checked_neg(),
            Expression::Operation(left, Operator::Plus, right) => left.total()?.checked_add(right.total()?),
            Expression::Operation(left, Operator::Minus, right) => left.total()?.checked_sub(right.total()?),
            Expression::Operation(left, Operator::Times, right) => left.total()?.checked_mul(right.total()?),
        };
        total.ok_or(Error::Total)
    }
}

impl<D> Expression<D> {
    /// From left to right.
    pub fn pools(&self) -> Vec<&D> {
        match self {
            Expression::Number(_) => Vec::new(),
            Expression::Dice(pool) => vec![pool],
            Expression::Bracketed(inner) | Expression::Negated(inner) => inner.pools(),
            Expression::Operation(left, _, right) => [left.pools(), right.pools()].concat(),
        }
    }
}

impl Pool {
    fn roll(self, chance: &mut Chance) -> Vec<Die> {
        let mut dice = Vec::new();
        for _ in 0..self.count {
            for explosions in 0..=MOST_EXPLOSIONS {
                let value = chance.below(self.sides) + 1;
                let exploded = self.explodes && value == self.sides && explosions < MOST_EXPLOSIONS;
                dice.push(Die { value, exploded, dropped: false });
                if !exploded {
                    break;
                }
            }
        }
        if let Some(Selection { keeps, highest, count }) = self.selection {
            let mut ranked: Vec<&mut Die> = dice.iter_mut().collect();
            ranked.sort_by_key(|die| if highest { self.sides - die.value } else { die.value });
            for (rank, die) in (0..).zip(ranked) {
                die.dropped = (rank < count) != keeps;
            }
        }
        dice
    }
}

/// The canonical form, which reads back as the same expression.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expression::Number(number) => write!(f, "{number}"),
            Expression::Dice(pool) => write!(f, "{pool}"),
            Expression::Bracketed(inner) => write!(f, "({inner})"),
            Expression::Negated(inner) => write!(f, "-{inner}"),
            Expression::Operation(left, Operator::Plus, right) => write!(f, "{left}+{right}"),
            Expression::Operation(left, Operator::Minus, right) => write!(f, "{left}-{right}"),
            Expression::Operation(left, Operator::Times, right) => write!(f, "{left}*{right}"),
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}{}", self.count, self.sides, if self.explodes { "!" } else { "" })?;
        let Some(Selection { keeps, highest, count }) = self.selection else { return Ok(()) };
        write!(f, "{}{}{count}", if keeps { 'k' } else { 'd' }, if highest { 'h' } else { 'l' })
    }
}
