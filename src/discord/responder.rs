//! The calls that answer one interaction.

use std::sync::Arc;

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::markup::Pictures;
use super::render::{self, Body, PRIVATE};
use super::rest::{self, Call, Rest, id_of};
use super::upload::{self, Upload};
use crate::chat::{Input, InteractionId, Language, MessageId, Refusal, Reply};
use crate::host::Registry;
use crate::say;

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

#[derive(Serialize)]
struct CallbackBody {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Body>,
}

/// How a slow reply is deferred, which fixes what kind of reply it can then be.
#[derive(Clone, Copy, PartialEq)]
pub enum Deferral {
    Message {
        private: bool,
    },
    /// An edit of the clicked message, which shows nothing meanwhile.
    Update,
    /// The same for a pick from a menu, but as an edit that changes nothing. Until its message is edited, a menu keeps
    /// showing the pick, and picking it again sends nothing.
    ClearPick,
    /// Autocomplete cannot be deferred.
    Impossible,
}

pub struct Responder<'a> {
    pub rest: &'a Rest,
    pub application: u64,
    pub id: InteractionId,
    pub token: String,
    pub expires: Instant,
    pub language: Language,
    /// After this, another process may have drawn something newer than a late reply would.
    pub lease_end: Option<std::time::Instant>,
}

/// The message that Discord made of a reply.
#[derive(Clone, Copy)]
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
            Deferral::Update | Deferral::ClearPick => matches!(reply, Reply::Update(_) | Reply::Acknowledge),
            Deferral::Message { private } => private == is_private(reply),
        }
    }

    /// Whether it must be sent even if the reply is ready in time.
    pub fn must_precede(self, reply: &Reply) -> bool {
        match reply {
            Reply::Acknowledge => true,
            Reply::Update(_) | Reply::Form(..) => false,
            _ => self == Deferral::ClearPick,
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
            Reply::Suggest(suggestions) => (Callback::Suggestions, render::suggestions(suggestions, self.language)),
            _ if deferral == Deferral::Impossible => (Callback::Suggestions, render::suggestions(&[], self.language)),
            Reply::Form(id, form) => (Callback::Modal, render::modal(id, form, self.language)),
            Reply::Update(_) => (Callback::Update, body(reply, self.language, true, &pictures)),
            _ => (Callback::Message, body(reply, self.language, false, &pictures)),
        };
        let answer = self.call_back(callback, Some(data), upload::of(reply.screen()).await.as_ref(), wants_id).await?;
        Ok(posted(&answer["resource"]["message"], true))
    }

    pub async fn defer(&self, deferral: Deferral) -> Result<(), rest::Error> {
        let (callback, data) = match deferral {
            Deferral::Message { private } => {
                (Callback::DeferMessage, Some(json!({ "flags": if private { PRIVATE } else { 0 } }).into()))
            }
            Deferral::Update => (Callback::DeferUpdate, None),
            Deferral::ClearPick => (Callback::Update, Some(render::no_change())),
            Deferral::Impossible => (Callback::Suggestions, Some(render::suggestions(&[], self.language))),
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
        let original = format!("/webhooks/{}/{}/messages/@original", self.application, self.token);
        if deferral == Deferral::Impossible || matches!(reply, Reply::Acknowledge) {
            return Ok(None);
        }
        let fills_placeholder = deferral.is_filled_by(reply);
        let call = if fills_placeholder {
            Call::new(Method::PATCH, original)
        } else {
            if matches!(deferral, Deferral::Message { .. }) {
                // A placeholder that lingers is better than a reply that is never sent.
                self.rest.send(Call::new(Method::DELETE, original)).await.ok();
            }
            Call::new(Method::POST, format!("/webhooks/{}/{}", self.application, self.token))
        };
        let body = body(reply, self.language, fills_placeholder, &pictures);
        let file = upload::of(reply.screen()).await;
        let message = self.rest.send(call.json(&body).file(file.as_ref()).within_lease(self.lease_end)).await?;
        Ok(posted(&message, fills_placeholder))
    }

    /// Puts a screen in place of the first reply. A refusal follows it instead.
    pub async fn replace(
        &self,
        first: Option<Posted>,
        reply: &Reply,
        pictures: Arc<Pictures>,
    ) -> Result<(), rest::Error> {
        let webhook = format!("/webhooks/{}/{}", self.application, self.token);
        let call = match first.filter(|first| !first.is_original) {
            _ if reply.screen().is_none() => Call::new(Method::POST, webhook),
            Some(follow_up) => Call::new(Method::PATCH, format!("{webhook}/messages/{}", follow_up.message)),
            None => Call::new(Method::PATCH, format!("{webhook}/messages/@original")),
        };
        self.rest.send(call.json(&body(reply, self.language, reply.screen().is_some(), &pictures))).await.map(drop)
    }

    async fn call_back(
        &self,
        callback: Callback,
        data: Option<Body>,
        file: Option<&Upload>,
        wants_id: bool,
    ) -> Result<Value, rest::Error> {
        let query = if wants_id { "?with_response=true" } else { "" };
        let body = CallbackBody { r#type: callback as u8, data };
        let call = Call::new(Method::POST, format!("/interactions/{}/{}/callback{query}", self.id, self.token));
        self.rest.send(call.json(&body).file(file).until(self.expires)).await
    }
}

/// An edit cannot change who sees a message.
fn body(reply: &Reply, language: Language, is_edit: bool, pictures: &Pictures) -> Body {
    let mut body = match (reply, reply.screen()) {
        (_, Some(screen)) if is_edit => render::edit(screen, language, pictures),
        (_, Some(screen)) => render::message(screen, language, pictures),
        (Reply::Refuse(refusal), None) => render::refusal(refusal, language, pictures),
        (_, None) => render::refusal(&Refusal::new(say!("common-press-again")), language, pictures),
    };
    if is_private(reply) && !is_edit {
        body.fields["flags"] = (body.fields["flags"].as_u64().unwrap_or(0) | PRIVATE).into();
    }
    body
}

fn posted(message: &Value, is_original: bool) -> Option<Posted> {
    Some(Posted { message: MessageId(id_of(message)?), is_original })
}

pub fn deferral(input: &Input, is_pick: bool, features: &Registry) -> Deferral {
    match input {
        Input::Command { name, arguments } => {
            Deferral::Message { private: features.command(name).is_none_or(|command| command.is_private(arguments)) }
        }
        Input::Click(control) if features.replies_privately(control) => Deferral::Message { private: true },
        Input::Click(_) if is_pick => Deferral::ClearPick,
        Input::Click(_) | Input::Submit(..) => Deferral::Update,
        Input::Typing { .. } => Deferral::Impossible,
    }
}

fn is_private(reply: &Reply) -> bool {
    !matches!(reply, Reply::Public(_) | Reply::Update(_))
}
