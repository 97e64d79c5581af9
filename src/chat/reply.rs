//! The reply to a request, and the way back to the message that it becomes.

use serde::{Deserialize, Serialize};

use super::{ControlId, Form, InteractionId, MessageId, Place, Screen, Text, sentence};
use crate::say;

/// Each request gets exactly one.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that everyone sees.
    Public(Screen),
    /// A new message that only the caller sees.
    Private(Screen),
    /// Replaces the message that holds the control.
    Update(Screen),
    /// Takes a click and shows nothing, so that the outbox can show many in one edit.
    Acknowledge,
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
    pub label: Text,
    pub value: String,
}

/// A message that Parlor posted, and the ways to reach it again.
#[derive(Clone, Debug, PartialEq)]
pub struct MessageRef {
    pub place: Place,
    pub message: Option<MessageId>,
    /// That of the latest interaction on it, unless that has expired.
    pub token: Option<ReplyToken>,
    /// Whether Parlor can reach the channel without a token.
    pub bot_can_post: bool,
}

/// A message that only one person sees. It can be edited for as long as the interaction's token lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrivateMessage {
    /// The latest whose reply it was.
    pub interaction: InteractionId,
    /// Unknown until it has been clicked.
    pub message: Option<MessageId>,
}

/// Lets a front end edit the reply to an interaction for a quarter of an hour.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplyToken {
    pub interaction: InteractionId,
    pub secret: String,
}

impl Reply {
    pub fn screen(&self) -> Option<&Screen> {
        match self {
            Reply::Public(screen) | Reply::Private(screen) | Reply::Update(screen) => Some(screen),
            Reply::Acknowledge | Reply::Refuse(_) | Reply::Form(..) | Reply::Suggest(_) => None,
        }
    }

    /// None if it has no portrait.
    pub fn without_portrait(&self) -> Option<Reply> {
        let screen = self.screen().filter(|screen| screen.portrait.is_some())?.clone().without_portrait();
        Some(match self {
            Reply::Public(_) => Reply::Public(screen),
            Reply::Update(_) => Reply::Update(screen),
            _ => Reply::Private(screen),
        })
    }
}

impl MessageRef {
    /// One that Parlor posted by itself.
    pub fn in_channel(place: Place, message: MessageId) -> MessageRef {
        MessageRef { place, message: Some(message), token: None, bot_can_post: true }
    }

    /// False until something has been posted.
    pub fn is_known(&self) -> bool {
        self.message.is_some() || self.token.is_some()
    }

    /// The same, with `earlier`'s token if it has none and that is the same message.
    pub fn or_token_of(&self, earlier: Option<&MessageRef>) -> MessageRef {
        let spare =
            earlier.filter(|earlier| earlier.message == self.message).and_then(|earlier| earlier.token.as_ref());
        MessageRef { token: self.token.as_ref().or(spare).cloned(), ..*self }
    }

    pub fn interaction(&self) -> Option<InteractionId> {
        self.token.as_ref().map(|token| token.interaction)
    }
}

impl Refusal {
    pub fn new(reason: impl Into<Text>) -> Refusal {
        Refusal(reason.into())
    }

    /// For a control that no release made, or that names something long gone.
    pub fn unknown_control() -> Refusal {
        Refusal::new(say!("common-unknown-control"))
    }
}

/// Errors read "a capture is available"; a refusal makes that a sentence.
impl<E: Into<Text>> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal(sentence(error))
    }
}
