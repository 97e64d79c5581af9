//! The calls that answer one interaction.

use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::markup::Pictures;
use super::render::{self, PRIVATE};
use super::rest::{self, Call, Rest, id_of};
use crate::chat::{File, Input, InteractionId, MessageId, Refusal, Reply};
use crate::host::Registry;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

/// How a slow reply is deferred, which fixes what kind of reply it can then be.
#[derive(Clone, Copy, PartialEq)]
pub enum Deferral {
    Message {
        private: bool,
    },
    /// An edit of the clicked message, which shows nothing meanwhile.
    Update,
    /// Autocomplete cannot be deferred.
    Impossible,
}

pub struct Responder<'a> {
    pub rest: &'a Rest,
    pub application: u64,
    pub id: InteractionId,
    pub token: String,
    pub expires: Instant,
}

/// The message that Discord made of a reply.
pub struct Posted {
    pub message: MessageId,
    /// False for a follow-up, which the interaction's token does not edit.
    pub is_original: bool,
}

impl Deferral {
    /// Whether the reply can go in the message that the interaction's token now edits.
    pub fn is_filled_by(self, reply: &Reply) -> bool {
        match self {
            Deferral::Impossible => false,
            Deferral::Update => matches!(reply, Reply::Update(_)),
            // A mention in an edit notifies nobody.
            Deferral::Message { private } => private == is_private(reply) && !matches!(reply, Reply::Challenge(..)),
        }
    }
}

impl Responder<'_> {
    /// Says which message it became if `wants_id`.
    pub async fn respond(
        &self,
        deferral: Deferral,
        reply: &Reply,
        wants_id: bool,
        pictures: Arc<Pictures>,
    ) -> Result<Option<Posted>, rest::Error> {
        let (callback, data) = match reply {
            Reply::Suggest(suggestions) => (Callback::Suggestions, render::suggestions(suggestions)),
            _ if deferral == Deferral::Impossible => (Callback::Suggestions, render::suggestions(&[])),
            Reply::Form(id, form) => (Callback::Modal, render::modal(id, form)),
            Reply::Update(_) => (Callback::Update, body(reply, &pictures)),
            _ => (Callback::Message, body(reply, &pictures)),
        };
        let answer = self.call_back(callback, data, attachment(reply), wants_id).await?;
        Ok(posted(&answer["resource"]["message"], true))
    }

    pub async fn defer(&self, deferral: Deferral) -> Result<(), rest::Error> {
        let (callback, data) = match deferral {
            Deferral::Message { private } => {
                (Callback::DeferMessage, json!({ "flags": if private { PRIVATE } else { 0 } }))
            }
            Deferral::Update => (Callback::DeferUpdate, Value::Null),
            Deferral::Impossible => (Callback::Suggestions, render::suggestions(&[])),
        };
        self.call_back(callback, data, None, false).await.map(drop)
    }

    /// A deferral has fixed who sees its placeholder, so a reply for other people must replace it.
    pub async fn follow_up(
        &self,
        deferral: Deferral,
        reply: &Reply,
        pictures: Arc<Pictures>,
    ) -> Result<Option<Posted>, rest::Error> {
        let mut body = body(reply, &pictures);
        let original = format!("/webhooks/{}/{}/messages/@original", self.application, self.token);
        if deferral == Deferral::Impossible {
            return Ok(None);
        }
        let fills_placeholder = deferral.is_filled_by(reply);
        let call = if fills_placeholder {
            body.as_object_mut().map(|body| body.remove("flags"));
            Call::new(Method::PATCH, original)
        } else {
            if deferral != Deferral::Update {
                // A placeholder that lingers is better than a reply that is never sent.
                self.rest.send(Call::new(Method::DELETE, original)).await.ok();
            }
            Call::new(Method::POST, format!("/webhooks/{}/{}", self.application, self.token))
        };
        let message = self.rest.send(call.json(&body).file(attachment(reply))).await?;
        Ok(posted(&message, fills_placeholder))
    }

    async fn call_back(
        &self,
        callback: Callback,
        data: Value,
        file: Option<&File>,
        wants_id: bool,
    ) -> Result<Value, rest::Error> {
        let query = if wants_id { "?with_response=true" } else { "" };
        let mut body = json!({ "type": callback as u8 });
        if !data.is_null() {
            body["data"] = data;
        }
        let call = Call::new(Method::POST, format!("/interactions/{}/{}/callback{query}", self.id, self.token));
        self.rest.send(call.json(&body).file(file).until(self.expires)).await
    }
}

fn body(reply: &Reply, pictures: &Pictures) -> Value {
    let mut body = match reply {
        Reply::Public(screen) | Reply::Private(screen) | Reply::Update(screen) => render::message(screen, pictures),
        Reply::Challenge(screen, guest) => render::challenge(screen, guest, pictures),
        Reply::Attach(screen, file) => render::with_file(screen, file, pictures),
        Reply::Refuse(refusal) => render::refusal(refusal, pictures),
        Reply::Form(..) | Reply::Suggest(_) => {
            render::refusal(&Refusal::new("Parlor was busy. Press that again."), pictures)
        }
    };
    if is_private(reply) {
        body["flags"] = PRIVATE.into();
    }
    body
}

fn posted(message: &Value, is_original: bool) -> Option<Posted> {
    Some(Posted { message: MessageId(id_of(message)?), is_original })
}

pub fn deferral(input: &Input, features: &Registry) -> Deferral {
    match input {
        Input::Command { name, arguments } => {
            Deferral::Message { private: features.command(name).is_none_or(|command| command.is_private(arguments)) }
        }
        Input::Click(_) | Input::Submit(..) => Deferral::Update,
        Input::Typing { .. } => Deferral::Impossible,
    }
}

fn is_private(reply: &Reply) -> bool {
    !matches!(reply, Reply::Public(_) | Reply::Challenge(..) | Reply::Update(_))
}

fn attachment(reply: &Reply) -> Option<&File> {
    match reply {
        Reply::Attach(_, file) => Some(file),
        _ => None,
    }
}
