//! Answering each interaction exactly once, in time.

use std::pin::pin;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::arrivals::{Arrival, WINDOW};
use super::rest::{self, Call, id_of};
use super::{Bot, render};
use crate::chat::{
    File, Input, InteractionId, MessageId, MessageRef, Notice, PostedMessage, Refusal, Reply, Request, Screen,
};
use crate::host::{Registry, Response};

/// An answer that is not ready by then is deferred, leaving a second for the network.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How long an answer waits for an earlier edit of the same message.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(1);
const PRIVATE: u8 = 1 << 6;
const ALREADY_ANSWERED: i64 = 40060;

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
enum Deferral {
    Message {
        private: bool,
    },
    /// An edit of the clicked message, which shows nothing meanwhile.
    Update,
    /// Autocomplete cannot be deferred.
    Impossible,
}

/// Makes the calls that answer one interaction.
struct Responder<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: String,
    expires: Instant,
}

impl Bot {
    pub(super) async fn answer(&self, request: Request) {
        let began = Instant::now();
        let age = match self.arrivals.admit(request.id, self.host.clock().now()) {
            Arrival::Fresh(age) => age,
            Arrival::Repeated => return,
            Arrival::Late => {
                return tracing::warn!(id = %request.id, "an interaction came too late to answer, and was ignored");
            }
        };
        let responder =
            Responder { bot: self, id: request.id, token: request.token.clone(), expires: began + WINDOW - age };
        let (deferral, source) = (deferral(&request.input, self.host.features()), request.message_ref());
        let mut decided = pin!(async {
            let mut response = self.host.handle(request).await;
            if let Some(ticket) = &mut response.ticket {
                ticket.wait(QUEUE_TIMEOUT).await;
            }
            response
        });
        let (mut response, deferred) = match timeout_at(began + DEFER_AFTER.saturating_sub(age), &mut decided).await {
            Ok(response) => (response, false),
            Err(_) => (tokio::join!(decided, responder.defer(deferral)).0, true),
        };
        let Some(reply) = response.reply.take() else { return };
        let sent = match deferred {
            true => responder.follow_up(deferral, &reply).await,
            false => responder.respond(deferral, &reply, response.tracked_reply.is_some()).await,
        };
        self.counters.answered(began.elapsed(), deferred, response.failed);
        match sent {
            Ok(Some(posted)) => self.report_posted(&mut response, posted).await,
            Ok(None) => {}
            Err(error) => {
                self.counters.undelivered();
                tracing::warn!(id = %responder.id, %error, "an answer was not delivered");
                redraw_instead(&mut response, reply, source);
            }
        }
        self.send_notices(response).await;
    }

    async fn report_posted(&self, response: &mut Response, posted: PostedMessage) {
        let Some(subject) = response.tracked_reply else { return };
        let Response { notices: redraws, ticket, .. } = self.host.posted(subject, posted).await;
        if !redraws.is_empty() {
            response.notices.extend(redraws);
            response.ticket = ticket;
        }
        for notice in &mut response.notices {
            if let Notice::Ping { about, .. } = notice {
                about.message = Some(posted.message);
            }
        }
    }
}

impl Responder<'_> {
    /// Says which message it became if `wants_id`.
    async fn respond(
        &self,
        deferral: Deferral,
        reply: &Reply,
        wants_id: bool,
    ) -> Result<Option<PostedMessage>, rest::Error> {
        let (callback, data) = match reply {
            Reply::Suggest(suggestions) => (Callback::Suggestions, render::suggestions(suggestions)),
            _ if deferral == Deferral::Impossible => (Callback::Suggestions, render::suggestions(&[])),
            Reply::Form(id, form) => (Callback::Modal, render::modal(id, form)),
            Reply::Update(_) => (Callback::Update, self.body(reply)),
            _ => (Callback::Message, self.body(reply)),
        };
        let answer = self.call_back(callback, data, attachment(reply), wants_id).await?;
        Ok(self.posted(&answer["resource"]["message"], true))
    }

    async fn defer(&self, deferral: Deferral) {
        let (callback, data) = match deferral {
            Deferral::Message { private } => {
                (Callback::DeferMessage, json!({ "flags": if private { PRIVATE } else { 0 } }))
            }
            Deferral::Update => (Callback::DeferUpdate, Value::Null),
            Deferral::Impossible => (Callback::Suggestions, render::suggestions(&[])),
        };
        if let Err(error) = self.call_back(callback, data, None, false).await {
            tracing::warn!(id = %self.id, %error, "a deferral was not delivered");
        }
    }

    /// A deferral has fixed who sees its placeholder, so a reply for other people must replace it.
    async fn follow_up(&self, deferral: Deferral, reply: &Reply) -> Result<Option<PostedMessage>, rest::Error> {
        let mut body = self.body(reply);
        let original = format!("/webhooks/{}/{}/messages/@original", self.bot.application, self.token);
        let fills_placeholder = match deferral {
            Deferral::Impossible => return Ok(None),
            Deferral::Update => matches!(reply, Reply::Update(_)),
            // A mention in an edit notifies nobody.
            Deferral::Message { private } => private == is_private(reply) && !matches!(reply, Reply::Challenge(..)),
        };
        let call = if fills_placeholder {
            body.as_object_mut().map(|body| body.remove("flags"));
            Call::new(Method::PATCH, original)
        } else {
            if deferral != Deferral::Update {
                self.bot.rest.send(Call::new(Method::DELETE, original)).await?;
            }
            Call::new(Method::POST, format!("/webhooks/{}/{}", self.bot.application, self.token))
        };
        let message = self.bot.rest.send(call.json(&body).file(attachment(reply))).await?;
        Ok(self.posted(&message, fills_placeholder))
    }

    fn posted(&self, message: &Value, is_original: bool) -> Option<PostedMessage> {
        Some(PostedMessage { interaction: self.id, message: MessageId(id_of(message)?), is_original })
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
        match self.bot.rest.send(call.json(&body).file(file).until(self.expires)).await {
            // An attempt took effect, though its answer was lost.
            Err(error) if error.has_code(ALREADY_ANSWERED) => Ok(Value::Null),
            answer => answer,
        }
    }

    fn body(&self, reply: &Reply) -> Value {
        let pictures = self.bot.pictures();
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
}

fn deferral(input: &Input, features: &Registry) -> Deferral {
    match input {
        Input::Command { name, arguments } => {
            Deferral::Message { private: features.command(name).is_none_or(|command| command.is_private(arguments)) }
        }
        Input::Click(_) | Input::Submit(..) => Deferral::Update,
        Input::Typing { .. } => Deferral::Impossible,
    }
}

/// What was committed must still be shown: on the clicked message, or on the message that a new one
/// was to replace. An interaction's token stops working if it gets no reply.
fn redraw_instead(response: &mut Response, reply: Reply, source: MessageRef) {
    let (screen, is_update): (Screen, bool) = match reply {
        Reply::Update(screen) => (screen, true),
        Reply::Public(screen) | Reply::Challenge(screen, _) => (screen, false),
        _ => return,
    };
    for notice in &mut response.notices {
        match notice {
            Notice::Remove(old) => *notice = Notice::Redraw(old.clone(), screen.clone()),
            Notice::Ping { about, .. } if about.token == source.token => about.token = None,
            Notice::Ping { .. } | Notice::Redraw(..) => {}
        }
    }
    if is_update {
        response.notices.insert(0, Notice::Redraw(MessageRef { token: None, ..source }, screen));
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
