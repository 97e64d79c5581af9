//! Why a roll is refused.

use super::pool::{RAREST_END, Sides};
use super::{Condition, DEEPEST, LARGEST_NUMBER, LONGEST, LONGEST_TYPED, MOST_DICE, MOST_TOTALS};
use crate::chat::{Text, UserText, choice, grouped};
use crate::say;

/// A string is a piece of what was typed.
#[derive(Debug, PartialEq)]
pub enum Error {
    Unexpected(Wanted, String),
    Unfinished(Wanted),
    UnknownModifier(String),
    ModifierOrLabel(String),
    SumOrLabel(String),
    MissingSign(String),
    TotalOrDice,
    Advantage,
    NotWhole,
    DiceCount,
    NoDice,
    Totals,
    Sides,
    Number,
    EndlessExplosion,
    EndlessReroll,
    SecondExplosion,
    ExplodingFudge,
    NoSuchFace(Sides, Condition),
    SecondTarget,
    OnlyFailures,
    Selection(u32),
    DivisionByZero,
    Depth,
    TypedLength,
    Length,
    LabelLength,
    Total,
}

#[derive(Debug, PartialEq)]
pub enum Wanted {
    Term,
    Sides,
    Operator,
    ClosingBracket,
}

impl From<Error> for Text {
    fn from(error: Error) -> Text {
        match error {
            Error::Unexpected(wanted, typed) => say!("notation-unexpected", wanted, typed),
            Error::Unfinished(wanted) => say!("notation-unfinished", wanted),
            Error::UnknownModifier(typed) => say!("notation-unknown-modifier", typed, topic = choice("roll")),
            Error::ModifierOrLabel(typed) => say!("notation-modifier-or-label", typed),
            Error::SumOrLabel(typed) => say!("notation-sum-or-label", typed),
            Error::MissingSign(typed) => say!("notation-missing-sign", typed),
            Error::TotalOrDice => say!("notation-total-or-dice"),
            Error::Advantage => say!("notation-misplaced-advantage"),
            Error::NotWhole => say!("notation-not-whole"),
            Error::DiceCount => say!("notation-dice-limit", most = grouped(MOST_DICE)),
            Error::NoDice => say!("notation-no-dice"),
            Error::Totals => say!("notation-totals-limit", most = MOST_TOTALS),
            Error::Sides => say!("notation-sides-limit", most = grouped(LARGEST_NUMBER)),
            Error::Number => say!("notation-number-limit", most = grouped(LARGEST_NUMBER)),
            Error::EndlessExplosion => say!("notation-endless-explosion", faces = RAREST_END),
            Error::EndlessReroll => say!("notation-endless-reroll"),
            Error::SecondExplosion => say!("notation-second-explosion"),
            Error::ExplodingFudge => say!("notation-exploding-fudge"),
            Error::NoSuchFace(sides, condition) => {
                say!("notation-no-such-face", die = format!("d{sides}"), condition = condition.to_string())
            }
            Error::SecondTarget => say!("notation-second-target"),
            Error::OnlyFailures => say!("notation-only-failures"),
            Error::Selection(count) => say!("notation-selection-limit", count),
            Error::DivisionByZero => say!("notation-division-by-zero"),
            Error::Depth => say!("notation-depth-limit", most = DEEPEST),
            Error::TypedLength => say!("notation-typed-limit", most = LONGEST_TYPED),
            Error::Length => say!("notation-written-limit", most = LONGEST),
            Error::LabelLength => say!("notation-label-limit", most = UserText::LIMIT),
            Error::Total => say!("notation-total-limit", most = grouped(i64::MAX)),
        }
    }
}

impl From<Wanted> for Text {
    fn from(wanted: Wanted) -> Text {
        match wanted {
            Wanted::Term => say!("notation-wanted-term"),
            Wanted::Sides => say!("notation-wanted-sides"),
            Wanted::Operator => say!("notation-wanted-operator"),
            Wanted::ClosingBracket => say!("notation-wanted-closing-bracket"),
        }
    }
}
