//! Why a roll is refused.

use super::pool::{RAREST_END, Sides};
use super::{Condition, DEEPEST, LARGEST_NUMBER, LONGEST, LONGEST_TYPED, MOST_DICE, MOST_TOTALS};
use crate::chat::{Text, UserText, grouped};

const EXAMPLES: &str = "Try d20, 2d6+3, 4d6kh3, 3d6! or d%";

/// A string is a piece of what was typed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("expected {0} but found \"{1}\". {EXAMPLES}")]
    Unexpected(Wanted, String),
    #[error("expected {0} but found nothing more. {EXAMPLES}")]
    Unfinished(Wanted),
    #[error("there is no modifier \"{0}\": see /help roll. If it is a label, put # before it")]
    UnknownModifier(String),
    #[error("\"{0}\" could be a modifier or begin a label. Write it without the space, or put # before it")]
    ModifierOrLabel(String),
    #[error("\"{0}\" could belong to the roll or to its label. Put it before the label, or begin the label with #")]
    SumOrLabel(String),
    #[error("\"{0}\" needs a + before it to be added, or a ; to be rolled apart. To drop dice, write dl2")]
    MissingSign(String),
    #[error(
        "that could compare the total or the last dice. Write (d20+d4)>=15 for the one, or 2+(6d10>=7) for the other"
    )]
    TotalOrDice,
    #[error("adv or dis goes once with one die, as in d20+5 adv. With more, write 3d6kh2 or {{2d6,2d6}}kh1")]
    Advantage,
    #[error("numbers in a roll are whole and have no separators: write 1000, or *3/2 for one and a half")]
    NotWhole,
    #[error("a roll has from 1 to {} dice", grouped(MOST_DICE))]
    DiceCount,
    #[error("there are no dice in that. Try d20 or 2d6+3")]
    NoDice,
    #[error("repeats and lists give from 1 to {MOST_TOTALS} totals. To multiply, use *, as in 100*2d6")]
    Totals,
    #[error("a die has from 1 to {} sides", grouped(LARGEST_NUMBER))]
    Sides,
    #[error("a number can be at most {}", grouped(LARGEST_NUMBER))]
    Number,
    #[error("that die could explode for ever: at least one face in {RAREST_END} must not explode")]
    EndlessExplosion,
    #[error("that die would be rerolled for ever: leave it a face to stop on, or reroll once with ro")]
    EndlessReroll,
    #[error("dice can explode in only one way, with either ! or !!")]
    SecondExplosion,
    #[error("Fudge dice do not explode")]
    ExplodingFudge,
    #[error("no face of a d{0} is {1}. Conditions are literal, so <2 leaves out 2 and <=2 takes it in")]
    NoSuchFace(Sides, Condition),
    #[error("dice are counted against one target, as in 6d10>=7")]
    SecondTarget,
    #[error("failures are taken from successes, so give a target too, as in 6d10>=7f1")]
    OnlyFailures,
    #[error("keep at least 1 die, and keep or drop no more than the {0} rolled")]
    Selection(u32),
    #[error("that could divide by zero")]
    DivisionByZero,
    #[error("brackets can be nested at most {DEEPEST} deep")]
    Depth,
    #[error("a roll can be at most {LONGEST_TYPED} characters long")]
    TypedLength,
    #[error("a roll can be at most {LONGEST} characters long, written out in full without spaces or labels")]
    Length,
    #[error("a label can be at most {} characters long", UserText::LIMIT)]
    LabelLength,
    #[error("a total can be at most {} either side of zero", grouped(i64::MAX))]
    Total,
}

// TRANSITION: replace with a match whose arms are messages.
impl From<Error> for Text {
    fn from(error: Error) -> Text {
        error.to_string().into()
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Wanted {
    #[error("dice or a number")]
    Term,
    #[error("the number of sides")]
    Sides,
    #[error("+, -, * or /, or # before a label,")]
    Operator,
    #[error("a closing bracket")]
    ClosingBracket,
}

// TRANSITION: replace with a match whose arms are messages.
impl From<Wanted> for Text {
    fn from(error: Wanted) -> Text {
        error.to_string().into()
    }
}
