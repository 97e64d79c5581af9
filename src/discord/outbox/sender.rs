//! Sending one subject's notices, one at a time, each drawn afresh for every attempt.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use super::routes::{Reached, Route, are_interchangeable, routes};
use super::turns::{Turn, Wanted};
use crate::chat::{ChannelId, DAY, MINUTE, Notice, Urgency};
use crate::discord::backoff::backoff;
use crate::discord::markup::Pictures;
use crate::discord::upload;
use crate::discord::{Bot, rest};
use crate::host::{self, Delivery, Outcome, Sent};
use crate::store::Subject;

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// Short, because a board must heal within seconds of Discord's return.
const LONGEST_BACKOFF: Duration = Duration::from_secs(4);
/// A fault that has lasted this long is not passing, and must not hold a clock for ever.
const GIVE_UP_AFTER: Duration = DAY;

pub struct Sender<'a> {
    bot: &'a Bot,
    subject: Subject,
    /// Changes when the subject has a new entry.
    added: &'a mut watch::Receiver<Urgency>,
    urgency: Urgency,
    progress: Progress,
    has_more: bool,
}

/// What has been learnt while trying to send one notice.
#[derive(Default)]
struct Progress {
    wanted: Option<Wanted>,
    /// The routes that will never work.
    refused: Vec<Route>,
    /// For a ping by DM, once Discord has said.
    dm_channel: Option<ChannelId>,
    failures: u32,
    failing_since: Option<Instant>,
    retry_at: Option<Instant>,
}

impl<'a> Sender<'a> {
    pub fn new(bot: &'a Bot, subject: Subject, added: &'a mut watch::Receiver<Urgency>) -> Sender<'a> {
        let urgency = *added.borrow_and_update();
        Sender { bot, subject, added, urgency, progress: Progress::default(), has_more: true }
    }

    /// Until the subject has nothing left.
    pub async fn run(mut self) {
        while self.has_more {
            let (bot, urgency, wanted) = (self.bot, self.urgency, self.progress.wanted.take());
            let retry_at = self.progress.retry_at.take();
            let next_turn = async {
                if let Some(time) = retry_at {
                    sleep_until(time).await;
                    bot.outbox.turns.wait_to_retry().await;
                }
                bot.outbox.turns.wait(&bot.rest, wanted, urgency).await
            };
            let turn = tokio::select! {
                turn = next_turn => turn,
                // The new entry may be more urgent, or have a way through that is free.
                Ok(()) = self.added.changed() => {
                    self.urgency = urgency.min(*self.added.borrow());
                    continue;
                }
            };
            match bot.host.next_delivery(self.subject).await {
                Ok(None) => return,
                // In a box, it takes no memory in the tasks that are only waiting.
                Ok(Some(delivery)) => Box::pin(self.attempt(delivery, turn)).await,
                Err(host::Error::Internal(_)) => self.progress.retry_at = Some(Instant::now() + MINUTE),
                Err(_) => self.progress.retry_at = Some(Instant::now() + LONGEST_BACKOFF),
            }
        }
    }

    async fn attempt(&mut self, Delivery { notice, urgency, sent, mut ticket }: Delivery, turn: Turn) {
        self.urgency = urgency;
        let is_drawing = matches!(notice, Notice::Draw { .. });
        self.bot.outbox.set_drawing(self.subject, is_drawing);
        if ticket.reach_front().now_or_never().is_none() {
            // What becomes of the edit ahead may change what is left to send, and where.
            drop(turn);
            return ticket.reach_front().await;
        }
        if let Some(end) = self.bot.outbox.edit_gaps.end_of(self.subject).filter(|_| is_drawing) {
            drop((turn, ticket));
            return sleep_until(end).await;
        }
        let Some(route) = self.choose_route(&notice) else {
            self.bot.counters.undelivered();
            let was_tried = !self.progress.refused.is_empty();
            return self.settle(sent, if was_tried { Outcome::Refused } else { Outcome::Unreachable }).await;
        };
        if let Err(wanted) = turn.check(&self.bot.rest, &route.call()) {
            self.progress.wanted = Some(wanted);
            return;
        }
        let began = Instant::now();
        let answer = self.call(&route, &notice, sent).await;
        drop(turn);
        // A rejected bot token is not the players' doing either.
        let is_passing =
            |error: &rest::Error| error.is_passing() || error.status() == Some(401) && !route.call().is_by_token();
        self.bot.outbox.turns.set_discord_failing(answer.as_ref().is_err_and(is_passing));
        match answer.map(|message| route.reached(&message)) {
            Ok(Reached::Target(outcome)) => {
                if is_drawing {
                    self.bot.outbox.edit_gaps.note_edit(self.subject);
                }
                self.settle(sent, outcome).await;
            }
            Ok(Reached::DmChannel(channel)) => self.progress.dm_channel = Some(channel),
            Ok(Reached::SomethingElse) => self.progress.refused.push(route),
            Err(error)
                if is_passing(&error) && self.progress.failing_since.get_or_insert(began).elapsed() < GIVE_UP_AFTER =>
            {
                tracing::debug!(subject = %self.subject, %error, "a notice will be sent again");
                self.progress.failures += 1;
                self.progress.retry_at = Some(began + backoff(self.progress.failures, FIRST_BACKOFF, LONGEST_BACKOFF));
            }
            Err(error) => {
                // A deleted message, an expired token or somebody's closed DMs are everyday.
                if !matches!(error.status(), Some(401 | 404)) && !error.is_dm_closed() {
                    tracing::warn!(subject = %self.subject, %error, "a notice was not delivered");
                }
                self.progress.refused.push(route);
            }
        }
    }

    fn choose_route(&self, notice: &Notice) -> Option<Route> {
        let is_refused =
            |route: &Route| self.progress.refused.iter().any(|it| it.method == route.method && it.path == route.path);
        let mut open: Vec<Route> = routes(notice, self.bot.application, self.progress.dm_channel)
            .into_iter()
            .filter(|route| !is_refused(route))
            .collect();
        let skipped = if are_interchangeable(notice) { self.progress.failures as usize } else { 0 };
        skipped.checked_rem(open.len()).map(|index| open.swap_remove(index))
    }

    async fn call(&self, route: &Route, notice: &Notice, sent: Sent) -> Result<serde_json::Value, rest::Error> {
        let file = &upload::of(route.screen(notice).as_deref()).await;
        let call = |pictures: Arc<Pictures>| async move {
            let body = route.body(notice, sent, &pictures);
            let call = body.iter().fold(route.call(), |call, body| call.json(body));
            self.bot.rest.attempt(&call.file(file.as_ref()).within_lease(self.bot.lease_end(sent))).await
        };
        self.bot.emoji.send(call).await
    }

    /// If this were given up, the notice would be sent a second time.
    async fn settle(&mut self, sent: Sent, outcome: Outcome) {
        self.progress = Progress::default();
        loop {
            match self.bot.host.settle(sent, outcome.clone()).await {
                Ok(response) => {
                    self.has_more = !response.outbox.is_empty();
                    return;
                }
                Err(host::Error::Internal(_)) => sleep(MINUTE).await,
                Err(_) => sleep(FIRST_BACKOFF).await,
            }
        }
    }
}
