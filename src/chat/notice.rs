//! What Parlor sends besides its replies: after a computer's move, a timeout or a reply that was lost.

use super::{Key, Language, MessageRef, Person, Screen, Text};

#[derive(Clone, Debug)]
pub enum Notice {
    /// The screen goes on the first of these messages that exists, or else on a new one if there is a `reply`.
    Draw {
        screen: Box<Screen>,
        /// A reply that was to be a new message, and may never have been posted.
        reply: Option<MessageRef>,
        message: Option<MessageRef>,
    },
    /// Deletes a message that a newer one has replaced.
    Remove(MessageRef),
    Ping(Ping),
}

/// A new message that notifies `people`, with a link to the message that it is `about`.
#[derive(Clone, Debug)]
pub struct Ping {
    pub about: MessageRef,
    pub people: Vec<Person>,
    pub text: Text,
    pub link_label: Key,
    pub language: Language,
    /// It is for one person, who has asked for their pings by DM.
    pub is_direct: bool,
}

/// The order in which a backlog is sent. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Somebody's turn is waiting for it.
    Turn = 0,
    News = 1,
    /// A small correction, or a removal.
    Tidying = 2,
}

impl Urgency {
    pub const ALL: [Urgency; 3] = [Urgency::Turn, Urgency::News, Urgency::Tidying];
}
