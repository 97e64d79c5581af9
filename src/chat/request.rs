//! One thing that a person did, whichever front end they did it in.

use super::{
    Arguments, ChannelId, ControlId, GuildId, InteractionId, Language, MessageId, MessageRef, ReplyToken, Time, UserId,
    UserText,
};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: InteractionId,
    /// By Parlor's clock. It may have waited since, which is not the person's doing.
    pub made: Time,
    pub person: Person,
    pub place: Place,
    /// The channel that holds `place`, if that is a thread.
    pub parent: Option<ChannelId>,
    pub permissions: Permissions,
    pub locales: Locales,
    /// Lets the front end edit its answer for the next quarter of an hour.
    pub token: String,
    /// The public message that holds the control that was used.
    pub message: Option<MessageId>,
    /// The message that holds it, whether public or private.
    pub any_message: Option<MessageId>,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command {
        name: String,
        arguments: Arguments,
    },
    /// A command still being typed, at the option `focus`.
    Typing {
        name: String,
        arguments: Arguments,
        focus: String,
    },
    Click(ControlId),
    /// A form's answers, with the control that opened it.
    Submit(ControlId, Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: UserId,
    /// As shown in this server.
    pub name: UserText,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// The languages that Discord reports. English stands in for one that Parlor lacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locales {
    pub client: Language,
    pub server: Language,
}

/// What the caller, and Parlor, may do in the place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Permissions {
    pub manages_server: bool,
    /// The caller has Manage Messages.
    pub moderates: bool,
    /// Parlor can post a message of its own, and so ping.
    pub bot_can_post: bool,
    /// Nobody else can see the answer: a DM with Parlor, or a server that hides outside apps.
    pub replies_are_private: bool,
    /// Parlor is here only by way of somebody's own account.
    pub is_user_install: bool,
}

impl Request {
    /// The message that holds the control, or else the reply, with this request's token to reach it.
    pub fn message_ref(&self) -> MessageRef {
        MessageRef {
            place: self.place,
            message: self.message,
            token: Some(ReplyToken { interaction: self.id, secret: self.token.clone() }),
            bot_can_post: self.permissions.bot_can_post,
        }
    }

    /// Whether the control is on a message from before that interaction. Ids rise with time.
    ///
    /// A restored backup issues ids again, so such a control was drawn for something else that had the same id.
    pub fn control_predates(&self, interaction: InteractionId) -> bool {
        self.any_message.is_some_and(|message| message.0 < interaction.0)
    }
}

impl Person {
    /// Stands for a name that is missing, in any language.
    pub const NAMELESS: &str = "?";

    pub fn human(id: UserId, name: &str) -> Person {
        Person { id, name: UserText::new(name), is_bot: false }
    }
}
