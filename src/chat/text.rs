//! Styled text. Styles are spans, never markup, so front ends escape every string that they meet.

use super::{ChannelId, MessageId, Person, Place, Tile, Time, UserText};

/// Joins anything that converts to [`Text`]: `text![bold(name), " wins in ", moves, " moves"]`.
#[macro_export]
#[doc(hidden)]
macro_rules! text {
    ($($part:expr),* $(,)?) => {
        $crate::chat::Text::default()$(.then($part))*
    };
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Plain(String),
    User(UserText),
    Bold(Text),
    Italic(Text),
    Struck(Text),
    /// Something to type, such as a command.
    Code(String),
    Tile(Tile),
    /// Shown relative to the present: "in 5 minutes".
    When(Time),
    /// Pings only in a notice that names the same person.
    Mention(Person),
    Channel(ChannelId),
    Link {
        label: String,
        place: Place,
        message: Option<MessageId>,
    },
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

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// The words alone, for places where no markup is read: labels and files.
    pub fn unstyled(&self) -> String {
        let words = |span: &Span| match span {
            Span::Plain(words) | Span::Code(words) | Span::Link { label: words, .. } => words.clone(),
            Span::User(typed) | Span::Mention(Person { name: typed, .. }) => typed.unescaped().to_owned(),
            Span::Bold(inner) | Span::Italic(inner) | Span::Struck(inner) => inner.unstyled(),
            Span::Tile(_) | Span::When(_) | Span::Channel(_) => String::new(),
        };
        self.0.iter().map(words).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn bold(text: impl Into<Text>) -> Text {
    Span::Bold(text.into()).into()
}

pub fn italic(text: impl Into<Text>) -> Text {
    Span::Italic(text.into()).into()
}

pub fn struck(text: impl Into<Text>) -> Text {
    Span::Struck(text.into()).into()
}

pub fn code(text: impl Into<String>) -> Text {
    Span::Code(text.into()).into()
}

/// "1 guess", "3 guesses".
pub fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// "10,000".
pub fn grouped(number: impl Into<i64>) -> String {
    match number.into() {
        small @ -999..=999 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), (large % 1000).abs()),
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Text {
        Text(vec![span])
    }
}

impl From<&UserText> for Text {
    fn from(text: &UserText) -> Text {
        Span::User(text.clone()).into()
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

macro_rules! plain {
    ($($source:ty),*) => {$(
        impl From<$source> for Text {
            fn from(value: $source) -> Text {
                Span::Plain(value.to_string()).into()
            }
        }
    )*};
}

plain!(&str, String, &String, u8, u16, u32, u64, usize, i32, i64);
