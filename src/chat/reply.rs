//! The reply to a request, and the notices that Parlor sends without one.

use std::error::Error;

use super::{ChannelId, ControlId, Form, InteractionId, MessageId, Person, Place, Screen, Text};

/// Each request gets exactly one.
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
pub struct MessageRef {
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// The token of the latest interaction on it, unless that has expired.
    pub token: Option<String>,
    /// Whether Parlor can reach the channel without a token.
    pub bot_can_post: bool,
}

/// The message that Discord made of a reply.
#[derive(Clone, Copy, Debug)]
pub struct PostedMessage {
    pub interaction: InteractionId,
    pub message: MessageId,
    /// False for a follow-up, which the interaction's token does not edit.
    pub is_original: bool,
}

/// A change to a channel other than the reply: after a computer's move, a timeout or a reminder.
#[derive(Clone, Debug)]
pub enum Notice {
    Redraw(MessageRef, Screen),
    /// Deletes a message that a newer one has replaced.
    Remove(MessageRef),
    /// A new message that notifies `people`, with a link to the message that it is `about`.
    Ping {
        about: MessageRef,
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
