//! What is to be said, in no language yet. A front end turns it into [`Span`]s.

use super::span::unstyled;
use super::wording::{self, Number};
use super::{Emphasis, Key, Language, Message, MessageId, Place, Span, Tile, Time, UserText};

/// Sets things side by side: `text![tile, " ", bold(name)]`. A sentence is one message instead: see [`say!`](crate::say).
#[macro_export]
#[doc(hidden)]
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::chat::Text::default()$(.then($part))*
    };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub(super) Vec<Part>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    /// It is the same in every language.
    Span(Span),
    Message(Message),
    Number(Number),

    List(Conjunction, Vec<Text>),
    Styled(Emphasis, Text),
    Code(Text),
    Link {
        label: Text,
        place: Place,
        message: Option<MessageId>,
    },
    Shortened(Text, usize),
    FirstLetters(Text, usize),
    Capitalised(Text),
    Sentence(Text),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Conjunction {
    And,
    Or,
}

impl Text {
    pub fn then(mut self, next: impl Into<Text>) -> Text {
        self.0.extend(next.into().0);
        self
    }

    pub fn join<T: Into<Text>>(parts: impl IntoIterator<Item = T>, separator: &str) -> Text {
        let parts = parts.into_iter().map(Into::into);
        parts.reduce(|all, next| all.then(separator).then(next)).unwrap_or_default()
    }

    /// For a name: unstyled, and [shortened](UserText::shortened).
    pub fn shortened(&self, limit: usize) -> Text {
        match &self.0[..] {
            [Part::Span(Span::User(name))] => name.shortened(limit).into(),
            _ => Part::Shortened(self.clone(), limit).into(),
        }
    }

    /// For a name in a table: as many of its letters and digits as fit that many columns.
    pub fn first_letters(&self, width: usize) -> Text {
        Part::FirstLetters(self.clone(), width).into()
    }

    pub fn spans(&self, language: Language) -> Vec<Span> {
        wording::word(self, language)
    }

    /// The words alone, for places where no markup is read, such as labels.
    pub fn unstyled(&self, language: Language) -> String {
        unstyled(&self.spans(language))
    }

    /// For what no player reads: the operator's log and commands, exports and tests.
    pub fn english(&self) -> String {
        self.unstyled(Language::ENGLISH)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// [`Text::english`] of anything that can be said, such as an error.
pub fn english(text: impl Into<Text>) -> String {
    text.into().english()
}

pub fn bold(text: impl Into<Text>) -> Text {
    Part::Styled(Emphasis::Bold, text.into()).into()
}

pub fn italic(text: impl Into<Text>) -> Text {
    Part::Styled(Emphasis::Italic, text.into()).into()
}

pub fn struck(text: impl Into<Text>) -> Text {
    Part::Styled(Emphasis::Struck, text.into()).into()
}

pub fn spoiler(text: impl Into<Text>) -> Text {
    Part::Styled(Emphasis::Spoiler, text.into()).into()
}

/// Something to type, such as a command.
pub fn code(text: impl Into<Text>) -> Text {
    Part::Code(text.into()).into()
}

pub fn link(label: impl Into<Text>, place: Place, message: Option<MessageId>) -> Text {
    Part::Link { label: label.into(), place, message }.into()
}

/// "a, b and c".
pub fn all_of<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Text {
    Part::List(Conjunction::And, items.into_iter().map(Into::into).collect()).into()
}

/// The same, but of a long list only the first few: "a, b and 7 more".
pub fn some_of<T: Into<Text>>(items: impl ExactSizeIterator<Item = T>, most: usize) -> Text {
    let shown = if items.len() > most { most.saturating_sub(1) } else { most };
    let rest = (items.len() > shown).then(|| crate::say!("common-more", count = items.len() - shown));
    all_of(items.take(shown).map(Into::into).chain(rest))
}

/// "a, b or c".
pub fn one_of<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Text {
    Part::List(Conjunction::Or, items.into_iter().map(Into::into).collect()).into()
}

/// With a capital, unless it begins with somebody's own text, or with a square or a move such as "b2".
pub fn capitalised(text: impl Into<Text>) -> Text {
    Part::Capitalised(text.into()).into()
}

/// A clause such as "that column is full", standing alone: with a capital and a full stop.
pub fn sentence(clause: impl Into<Text>) -> Text {
    Part::Sentence(capitalised(clause)).into()
}

/// "10,000". Other whole numbers, such as ratings, are written without separators.
pub fn grouped(number: impl Into<i64>) -> Text {
    Part::Number(Number::whole(number.into().into(), true)).into()
}

/// "2.5", rounded to exactly that many decimal places.
pub fn decimal(number: impl Into<f64>, decimals: u8) -> Text {
    let number = number.into();
    Number::rounded(number, decimals).map_or_else(|| number.to_string().into(), |number| Part::Number(number).into())
}

impl From<Part> for Text {
    fn from(part: Part) -> Text {
        Text(vec![part])
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Text {
        Part::Span(span).into()
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Text {
        Part::Message(message).into()
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Text {
        key.with([])
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Text {
        text.clone()
    }
}

impl From<&UserText> for Text {
    fn from(text: &UserText) -> Text {
        Span::User(text.clone()).into()
    }
}

impl From<UserText> for Text {
    fn from(text: UserText) -> Text {
        Span::User(text).into()
    }
}

impl From<Tile> for Text {
    fn from(tile: Tile) -> Text {
        Span::Tile(tile).into()
    }
}

impl From<Time> for Text {
    fn from(time: Time) -> Text {
        Span::When(time).into()
    }
}

impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Text {
        text.map(Into::into).unwrap_or_default()
    }
}

/// A string must hold no words: it is for squares, moves, commands and punctuation.
impl From<String> for Text {
    fn from(plain: String) -> Text {
        if plain.is_empty() { Text::default() } else { Span::Plain(plain).into() }
    }
}

macro_rules! from_strings {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Text {
                value.to_string().into()
            }
        }
    )*};
}

macro_rules! from_whole_numbers {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(number: $source) -> Text {
                Part::Number(Number::whole(number as i128, false)).into()
            }
        }
    )*};
}

from_strings!(&str, &String, char);
from_whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        english(self) == *other
    }
}
