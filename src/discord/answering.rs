//! Answering each interaction exactly once, in time.

use std::pin::pin;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::arrivals::{Arrival, WINDOW};
use super::rest::{self, Call, id_of};
use super::{Bot, render};
use crate::chat::{File, Input, InteractionId, Landing, MessageId, Notice, Post, Refusal, Reply, Request, Screen};
use crate::host::{self, Outcome};

/// An answer that is not ready by then is deferred, leaving a second for the network.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How long an answer waits for an earlier edit of the same message.
const LANE_PATIENCE: Duration = Duration::from_secs(1);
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

/// What a late answer has promised to be.
#[derive(Clone, Copy, PartialEq)]
enum Promise {
    Message {
        private: bool,
    },
    Silence,
    /// Autocomplete cannot be deferred.
    Nothing,
}

/// One interaction's side of the conversation.
struct Line<'a> {
    bot: &'a Bot,
    id: InteractionId,
    token: String,
    expires: Instant,
}

impl Bot {
    pub(super) async fn answer(&self, request: Request) {
        let began = Instant::now();
        let age = match self.arrivals.admit(request.id, self.host.watch().now()) {
            Arrival::Fresh(age) => age,
            Arrival::Repeated => return,
            Arrival::Late => {
                return tracing::warn!(id = %request.id, "an interaction came too late to answer, and was ignored");
            }
        };
        let line = Line { bot: self, id: request.id, token: request.token.clone(), expires: began + WINDOW - age };
        let (promise, source) = (promise(&request.input), request.post());
        let mut decided = pin!(async {
            let mut outcome = self.host.handle(request).await;
            if let Some(ticket) = &mut outcome.ticket {
                ticket.wait(LANE_PATIENCE).await;
            }
            outcome
        });
        let (mut outcome, deferred) = match timeout_at(began + DEFER_AFTER.saturating_sub(age), &mut decided).await {
            Ok(outcome) => (outcome, false),
            Err(_) => (tokio::join!(decided, line.defer(promise)).0, true),
        };
        let Some(reply) = outcome.reply.take() else { return };
        let sent = match deferred {
            true => line.follow_up(promise, &reply).await,
            false => line.respond(promise, &reply, outcome.board.is_some()).await,
        };
        self.counters.answered(began.elapsed(), deferred, outcome.failed);
        match sent {
            Ok(Some(landing)) => self.note_board(&mut outcome, landing).await,
            Ok(None) => {}
            Err(error) => {
                self.counters.undelivered();
                tracing::warn!(id = %line.id, %error, "an answer was not delivered");
                fall_back(&mut outcome, reply, source);
            }
        }
        self.announce(outcome).await;
    }

    async fn note_board(&self, outcome: &mut Outcome, landing: Landing) {
        let Some(session) = outcome.board else { return };
        let Outcome { notices: redraws, ticket, .. } = self.host.posted(session, landing).await;
        if !redraws.is_empty() {
            outcome.notices.extend(redraws);
            outcome.ticket = ticket;
        }
        for notice in &mut outcome.notices {
            if let Notice::Ping { board, .. } = notice {
                board.message = Some(landing.message);
            }
        }
    }
}

impl Line<'_> {
    /// Says where it landed if `wants_id`.
    async fn respond(&self, promise: Promise, reply: &Reply, wants_id: bool) -> Result<Option<Landing>, rest::Error> {
        let (callback, data) = match reply {
            Reply::Suggest(suggestions) => (Callback::Suggestions, render::suggestions(suggestions)),
            _ if promise == Promise::Nothing => (Callback::Suggestions, render::suggestions(&[])),
            Reply::Form(id, form) => (Callback::Modal, render::modal(id, form)),
            Reply::Update(_) => (Callback::Update, self.body(reply)),
            _ => (Callback::Message, self.body(reply)),
        };
        let answer = self.call_back(callback, data, attachment(reply), wants_id).await?;
        Ok(self.landing(&answer["resource"]["message"], true))
    }

    async fn defer(&self, promise: Promise) {
        let (callback, data) = match promise {
            Promise::Message { private } => {
                (Callback::DeferMessage, json!({ "flags": if private { PRIVATE } else { 0 } }))
            }
            Promise::Silence => (Callback::DeferUpdate, Value::Null),
            Promise::Nothing => (Callback::Suggestions, render::suggestions(&[])),
        };
        if let Err(error) = self.call_back(callback, data, None, false).await {
            tracing::warn!(id = %self.id, %error, "a deferral was not delivered");
        }
    }

    /// A deferral has fixed who sees its placeholder, so a reply for other eyes replaces it.
    async fn follow_up(&self, promise: Promise, reply: &Reply) -> Result<Option<Landing>, rest::Error> {
        let mut body = self.body(reply);
        let original = format!("/webhooks/{}/{}/messages/@original", self.bot.application, self.token);
        let fills_placeholder = match promise {
            Promise::Nothing => return Ok(None),
            Promise::Silence => matches!(reply, Reply::Update(_)),
            // A mention in an edit notifies nobody.
            Promise::Message { private } => private == is_private(reply) && !matches!(reply, Reply::Challenge(..)),
        };
        let call = if fills_placeholder {
            body.as_object_mut().map(|body| body.remove("flags"));
            Call::new(Method::PATCH, original)
        } else {
            if promise != Promise::Silence {
                self.bot.rest.send(Call::new(Method::DELETE, original)).await?;
            }
            Call::new(Method::POST, format!("/webhooks/{}/{}", self.bot.application, self.token))
        };
        let message = self.bot.rest.send(call.json(&body).file(attachment(reply))).await?;
        Ok(self.landing(&message, fills_placeholder))
    }

    fn landing(&self, message: &Value, is_original: bool) -> Option<Landing> {
        Some(Landing { interaction: self.id, message: MessageId(id_of(message)?), is_original })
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

fn promise(input: &Input) -> Promise {
    match input {
        Input::Command { name, arguments } => {
            Promise::Message { private: host::command(name).is_none_or(|command| command.is_private(arguments)) }
        }
        Input::Click(_) | Input::Submit(..) => Promise::Silence,
        Input::Typing { .. } => Promise::Nothing,
    }
}

/// What was committed must still be shown: on the clicked message, or on the board that a new one
/// was to replace. The interaction's token died with its answer.
fn fall_back(outcome: &mut Outcome, reply: Reply, source: Post) {
    let (screen, is_update): (Screen, bool) = match reply {
        Reply::Update(screen) => (screen, true),
        Reply::Public(screen) | Reply::Challenge(screen, _) => (screen, false),
        _ => return,
    };
    for notice in &mut outcome.notices {
        match notice {
            Notice::Remove(old) => *notice = Notice::Redraw(old.clone(), screen.clone()),
            Notice::Ping { board, .. } if board.token == source.token => board.token = None,
            Notice::Ping { .. } | Notice::Redraw(..) => {}
        }
    }
    if is_update {
        outcome.notices.insert(0, Notice::Redraw(Post { token: None, ..source }, screen));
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
