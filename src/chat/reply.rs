//! What Parlor answers, and what it says unasked.

use std::error::Error;

use super::{ChannelId, ControlId, Form, InteractionId, MessageId, Person, Place, Screen, Text};

/// A request's one answer.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that everyone sees.
    Public(Screen),
    /// The same, notifying one person.
    Challenge(Screen, Person),
    /// A new message that only the caller sees.
    Private(Screen),
    /// Replaces the message that holds the control.
    Update(Screen),
    /// A private message with a file.
    Attach(Screen, File),
    Refuse(Refusal),
    Form(ControlId, Form),
    Suggest(Vec<Suggestion>),
}

/// Why nothing was done, and what to do instead. Always told privately.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal(pub Text);

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub contents: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// A message that Parlor posted, and the ways to reach it again.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// The latest interaction on it, while that is young enough to use.
    pub token: Option<String>,
    /// Whether Parlor can reach the channel without a token.
    pub bot_can_post: bool,
}

/// The message that an interaction's answer became.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub interaction: InteractionId,
    pub message: MessageId,
    /// False for a follow-up, which the interaction's token does not edit.
    pub is_original: bool,
}

/// Something said unasked: after a computer's move, a timeout or a reminder.
#[derive(Clone, Debug)]
pub enum Notice {
    Redraw(Post, Screen),
    /// Removes a board that has been posted afresh.
    Remove(Post),
    /// A new message that notifies `people`, with a link to `board`.
    Ping {
        board: Post,
        place: Place,
        people: Vec<Person>,
        text: Text,
    },
}

impl Refusal {
    pub fn new(reason: impl Into<Text>) -> Refusal {
        Refusal(reason.into())
    }

    /// For a control that no release made, or that names something long gone.
    pub fn unknown_control() -> Refusal {
        Refusal::new("That control no longer works. See /help to start afresh.")
    }
}

/// Errors read "a capture is available"; a refusal makes that a sentence.
impl<E: Error> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        let reason = error.to_string();
        let mut letters = reason.chars();
        let first_word = reason.split(' ').next().unwrap_or_default();
        // A square or a move, such as "b2", must keep its case.
        let is_word = first_word.chars().all(|c| !c.is_ascii_digit());
        let mut sentence: String = match letters.next() {
            Some(first) if is_word => first.to_uppercase().chain(letters).collect(),
            _ => reason.clone(),
        };
        if !sentence.ends_with(['.', '?', '!']) {
            sentence.push('.');
        }
        Refusal::new(sentence)
    }
}
