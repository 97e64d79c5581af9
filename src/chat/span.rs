//! Text once it has been worded. Styles are spans, never markup, so front ends escape every string that they meet.

use super::{ChannelId, MessageId, Person, Place, Tile, Time, UserText};

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Plain(String),
    User(UserText),
    Styled(Emphasis, Vec<Span>),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Bold,
    Italic,
    Struck,
    /// Hidden until it is tapped.
    Spoiler,
}

pub(super) fn unstyled(spans: &[Span]) -> String {
    let mut words = String::new();
    for span in spans {
        match span {
            Span::Plain(own) | Span::Code(own) | Span::Link { label: own, .. } => words += own,
            Span::User(typed) | Span::Mention(Person { name: typed, .. }) => words += typed.unescaped(),
            Span::Styled(_, inner) => words += &unstyled(inner),
            Span::Tile(_) | Span::When(_) | Span::Channel(_) => {}
        }
    }
    words
}
