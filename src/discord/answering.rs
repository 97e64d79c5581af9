//! Answering each interaction exactly once, in time.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::Bot;
use super::arrivals::{Arrival, WINDOW};
use super::interaction::Incoming;
use super::responder::{Deferral, Posted, Responder, deferral};
use super::rest;
use crate::chat::{InteractionId, Language, MessageRef, Refusal, Reply, Request, Urgency};
use crate::host::{Outcome, Sent, Unfinished};
use crate::say;

/// An answer that is not ready by then is deferred, leaving a second for the network.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How long an answer waits for the computer's move. A later one is an edit of its own.
const COMPUTER_TIMEOUT: Duration = Duration::from_millis(500);
/// How long an answer waits for an earlier edit of the same message.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(1);
/// A client may revert an edit that follows another more closely than this.
const EDIT_GAP: Duration = Duration::from_secs(1);

impl Bot {
    pub(super) async fn answer(self: &Arc<Bot>, incoming: Incoming) {
        match incoming {
            Incoming::Request { request, is_pick } => self.answer_request(*request, is_pick).await,
            Incoming::Unreadable { id, token, deferral, language } => {
                tracing::warn!(%id, "an interaction could not be read");
                let responder = self.responder(id, token, Instant::now() + WINDOW, language);
                let apology = Refusal::new(say!("common-unreadable-request"));
                self.send_reply(&responder, deferral, None, &Reply::Refuse(apology), false).await.ok();
            }
        }
    }

    async fn answer_request(self: &Arc<Bot>, mut request: Request, is_pick: bool) {
        let began = Instant::now();
        let age = match self.arrivals.admit(request.id, began.into_std()) {
            Arrival::Fresh(age) => age,
            Arrival::Repeated => return,
            Arrival::Late(age) => {
                // It may have been a move that was made in time.
                let (shards, made) = (self.host.shards(), began.checked_sub(age).unwrap_or(began));
                shards.note_outage(shards.of(request.place.guild), made.into_std());
                return tracing::warn!(id = %request.id, "an interaction came too late to answer, and was ignored");
            }
        };
        request.made = self.host.clock().now() - age;
        let mut responder =
            self.responder(request.id, request.token.clone(), began + WINDOW - age, request.locales.client);
        let (deferral, source) = (deferral(&request.input, is_pick, self.host.features()), request.message_ref());
        let mut decided = pin!(async {
            let mut response = self.host.handle(request).await;
            timeout_at(began + COMPUTER_TIMEOUT.saturating_sub(age), response.include_computers_answer()).await.ok();
            if response.drawn.is_some() || matches!(response.reply, Some(Reply::Update(_))) {
                timeout(QUEUE_TIMEOUT, response.ticket.reach_front()).await.ok();
            }
            response
        });
        let (mut response, deferred) = match timeout_at(began + DEFER_AFTER.saturating_sub(age), &mut decided).await {
            Ok(response) => (response, None),
            Err(_) => {
                let (response, deferred) = tokio::join!(decided, responder.defer(deferral));
                (response, Some(deferred))
            }
        };
        let Some(reply) = &response.reply.take() else { return };
        responder.language = response.language;
        responder.lease_end = response.drawn.and_then(|drawn| self.lease_end(drawn));
        let was_deferred = deferred.is_some();
        let has_placeholder = matches!(deferred, Some(Ok(()))) && deferral.is_filled_by(reply);
        let wants_id = response.drawn.is_some_and(|drawn| drawn.is_post);
        let sent = self.send_reply(&responder, deferral, deferred, reply, wants_id).await;
        self.counters.answered(began.elapsed(), was_deferred, response.failed);
        let unfinished = response.unfinished.take().zip(sent.as_ref().ok().copied());
        let outcome = match sent {
            Ok(posted) if wants_id => posted.map(|Posted { message, is_original }| {
                let token = source.token.filter(|_| is_original);
                Outcome::Posted(MessageRef { message: Some(message), token, ..source })
            }),
            // An earlier edit that it did not wait for may yet land on top of it.
            Ok(_) => response.ticket.is_at_front().then_some(Outcome::Shown),
            Err(error) => {
                self.counters.undelivered();
                tracing::warn!(id = %responder.id, %error, "an answer was not delivered");
                if error.is_already_answered() {
                    self.second_process.note_already_answered();
                }
                if !has_placeholder {
                    self.host.forget_token(responder.id).await;
                }
                None
            }
        };
        if let Some(drawn) = response.drawn {
            self.outbox.edit_gaps.note_edit(drawn.subject());
            self.settle(drawn, outcome).await;
        }
        self.deliver(response.outbox);
        if let Some((unfinished, posted)) = unfinished {
            self.show_progress(&responder, posted, unfinished).await;
        }
    }

    /// Edits a reply until its thought is done. If it is cut off, the reply has a button that takes it up again.
    async fn show_progress(&self, responder: &Responder<'_>, posted: Option<Posted>, first: Box<Unfinished>) {
        let mut next = Some(first);
        while let Some(unfinished) = next.filter(|_| !*self.is_stopping.borrow()) {
            let (response, ()) = tokio::join!(self.host.go_on(unfinished), sleep(EDIT_GAP));
            let Some(reply) = &response.reply else { return };
            if let Err(error) = self.emoji.send(|pictures| responder.replace(posted, reply, pictures)).await {
                tracing::warn!(id = %responder.id, %error, "a reply could not be brought up to date");
            }
            next = response.unfinished;
        }
    }

    /// `deferred` is what came of the deferral, if one has been sent.
    async fn send_reply(
        &self,
        responder: &Responder<'_>,
        deferral: Deferral,
        deferred: Option<Result<(), rest::Error>>,
        reply: &Reply,
        wants_id: bool,
    ) -> Result<Option<Posted>, rest::Error> {
        let is_first = deferred.is_none() && !deferral.must_precede(reply);
        match deferred {
            Some(deferred) => deferred?,
            None if is_first => {}
            None => responder.defer(deferral).await?,
        }
        let send = async |reply: &Reply| match is_first {
            true => self.emoji.send(|pictures| responder.respond(deferral, reply, wants_id, pictures)).await,
            false => self.emoji.send(|pictures| responder.follow_up(deferral, reply, pictures)).await,
        };
        let sent = send(reply).await;
        match sent.as_ref().is_err_and(rest::Error::may_be_about_upload).then(|| reply.without_portrait()).flatten() {
            Some(plain) => send(&plain).await,
            None => sent,
        }
    }

    /// Strikes what a reply showed off the outbox. Without an outcome, or if that fails, the outbox shows it.
    async fn settle(self: &Arc<Bot>, drawn: Sent, outcome: Option<Outcome>) {
        // A drawing that is waiting may hold the clock, and must go with the reply that has made it needless.
        let is_alone = matches!(outcome, Some(Outcome::Shown)) && !self.outbox.is_drawing(drawn.subject());
        if is_alone && self.host.settle_if_prompt(drawn) {
            return;
        }
        let settled = match outcome {
            Some(outcome) => self.host.settle(drawn, outcome).await.ok(),
            None => None,
        };
        self.deliver(settled.map_or_else(|| vec![(drawn.subject(), Urgency::Turn)], |response| response.outbox));
    }

    fn responder(&self, id: InteractionId, token: String, expires: Instant, language: Language) -> Responder<'_> {
        Responder { rest: &self.rest, application: self.application, id, token, expires, language, lease_end: None }
    }
}
