//! Keeping one shard connected, and telling the host whether it is.
//!
//! A dead connection looks open until a heartbeat goes unanswered, and Discord asks for one only every 41 seconds. So
//! the supervisor sends its own: regularly, and before anybody loses on time.

use std::cell::RefCell;
use std::collections::HashSet;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::Gateway;
use super::connection::{Connection, Resumable, Signal, Start};
use super::events::News;
use super::identify::Turn;
use super::session::Session;
use crate::chat::{GuildId, Shard};
use crate::discord::backoff::backoff;
use crate::discord::{Bot, Error};
use crate::host::ServerEvent;

/// For connecting and identifying, and for resuming.
const READY_TIMEOUT: Duration = Duration::from_secs(10);
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(10);
/// Heartbeats then use at most half of what Discord lets a connection send.
const SHORTEST_HEARTBEAT_GAP: Duration = Duration::from_secs(1);
/// With no acknowledgement for this long the shard is down, since a click would be too late to answer.
const SILENCE: Duration = Duration::from_secs(3);
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(10);
const CHECK_INTERVAL: Duration = Duration::from_millis(200);
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_secs(16);
/// A session that lasted this long is replaced without a back-off.
const HEALTHY_SESSION: Duration = Duration::from_secs(30);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const REPORT_RETRY: Duration = Duration::from_secs(1);

pub struct Supervisor<'a> {
    bot: &'a Arc<Bot>,
    shard: Shard,
    resumable: &'a RefCell<Option<Resumable>>,
    reports: mpsc::UnboundedSender<Report>,
    /// Each session lists these and then announces them again, which need not be saved.
    servers: HashSet<GuildId>,
    is_up: bool,
    /// A heartbeat went unanswered, and none has been answered since, in this session or another.
    is_silent: bool,
    last_heard: Instant,
}

pub enum Ending {
    Close,
    /// Discord keeps a session's events for a while, unless it is closed.
    LeaveOpen,
}

enum Report {
    Server(ServerEvent),
    ReceivedUntil(Instant),
}

impl<'a> Supervisor<'a> {
    /// `resumable` is any session to begin with, and is kept up to date.
    pub async fn run(
        gateway: &'a Gateway,
        shard: Shard,
        resumable: &'a RefCell<Option<Resumable>>,
        ending: oneshot::Receiver<Ending>,
    ) -> Result<(), Error> {
        let (bot, (reports, to_pass_on)) = (&gateway.bot, mpsc::unbounded_channel());
        let (servers, last_heard) = (HashSet::new(), Instant::now());
        let supervisor =
            Supervisor { bot, shard, resumable, reports, servers, is_up: false, is_silent: false, last_heard };
        let mut passing_on = pin!(pass_on(bot, shard, to_pass_on));
        let ended = tokio::select! {
            biased;
            ended = supervisor.keep_connected(gateway, ending) => ended,
            () = &mut passing_on => return Ok(()),
        };
        timeout(CLOSE_TIMEOUT, passing_on).await.ok();
        ended
    }

    async fn keep_connected(mut self, gateway: &Gateway, mut ending: oneshot::Receiver<Ending>) -> Result<(), Error> {
        let (bot, shard, mut failures) = (self.bot, self.shard, 0);
        loop {
            let inherited = self.resumable.borrow().clone();
            let is_inherited = inherited.is_some();
            let (start, turn) = match inherited {
                Some(session) => {
                    bot.arrivals.trust_clock(bot.host.clock().now(), Instant::now());
                    (Start::Resume(session), None)
                }
                None => {
                    let next_turn = async {
                        sleep(backoff(failures, FIRST_BACKOFF, LONGEST_BACKOFF)).await;
                        gateway.queue.wait_for_turn(&bot.rest, shard).await
                    };
                    let turn = tokio::select! { turn = next_turn => turn, _ = &mut ending => return Ok(()) };
                    (Start::Identify(turn.url.clone()), Some(turn))
                }
            };
            let began = Instant::now();
            let cause = match Connection::new(shard, start, &gateway.token) {
                Some(connection) => {
                    let mut session = Session::new(connection, turn);
                    tokio::select! {
                        cause = self.watch(&mut session) => cause?,
                        ending = &mut ending => {
                            if let Ok(Ending::Close) = ending {
                                timeout(CLOSE_TIMEOUT, session.connection.close()).await.ok();
                            }
                            return Ok(());
                        }
                    }
                }
                None => "the gateway's address is not a URL".to_owned(),
            };
            self.resumable.take();
            self.set_up(false);
            tracing::warn!(shard = shard.index, cause, "the gateway session ended; connecting again");
            failures = if is_inherited || began.elapsed() >= HEALTHY_SESSION { 0 } else { failures + 1 };
        }
    }

    /// Gives the reason why the session must be replaced.
    async fn watch(&mut self, session: &mut Session<'_>) -> Result<String, Error> {
        let mut checks = interval(CHECK_INTERVAL);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            // Without the lease, it must not resume a session that another process may have taken up. A connection that
            // it still has stays, so that people are told when the database is down.
            let may_listen = session.connecting_since.is_none() || self.bot.host.shards().is_served(self.shard);
            tokio::select! {
                signal = session.connection.next(), if may_listen => match signal? {
                    Signal::News(news) => self.hear(news, session),
                    Signal::Interrupted(cause) if session.connecting_since.is_none() => {
                        tracing::info!(shard = self.shard.index, cause, "resuming the gateway session");
                        (session.connecting_since, session.unanswered_since) = (Some(Instant::now()), None);
                    }
                    Signal::Interrupted(cause) | Signal::Ended(cause) => return Ok(cause),
                },
                _ = checks.tick() => {
                    if let Some(cause) = self.check(session) {
                        return Ok(cause.to_owned());
                    }
                }
            }
        }
    }

    fn hear(&mut self, news: News, session: &mut Session) {
        self.resumable.replace(session.connection.resumable());
        match news {
            News::Hello => session.turn.take().into_iter().for_each(Turn::mark_used),
            News::HeartbeatAcknowledged => {
                if let Some(sent) = session.unanswered_since.take() {
                    (self.is_silent, self.last_heard) = (false, sent);
                    self.reports.send(Report::ReceivedUntil(sent)).ok();
                }
            }
            News::Interaction(incoming) => {
                let bot = Arc::clone(self.bot);
                tokio::spawn(async move { bot.answer(*incoming).await });
            }
            News::Resumed => {
                tracing::info!(shard = self.shard.index, "resumed");
                // It may have resumed between two checks, and what it replayed may have come too late.
                self.bot.host.shards().note_outage(self.shard, self.last_heard);
                self.note_ready(session);
            }
            News::Server(ServerEvent::Added(guild)) if !self.servers.insert(guild) => {}
            News::Server(event) => {
                match &event {
                    ServerEvent::Listed(_, guilds) => {
                        tracing::info!(shard = self.shard.index, servers = guilds.len(), "connected to Discord");
                        self.servers = guilds.iter().copied().collect();
                        self.note_ready(session);
                    }
                    ServerEvent::Removed(guild) => drop(self.servers.remove(guild)),
                    ServerEvent::Added(_) | ServerEvent::UsedThroughUserInstall(_) => {}
                }
                self.reports.send(Report::Server(event)).ok();
            }
        }
    }

    fn note_ready(&mut self, session: &mut Session) {
        (session.connecting_since, session.unanswered_since) = (None, None);
        session.send_heartbeat();
        self.set_up(!self.is_silent);
    }

    /// Sends any heartbeat that is due. Gives the cause if a step has timed out.
    fn check(&mut self, session: &mut Session) -> Option<&'static str> {
        let is_over = |since: Option<Instant>, limit: Duration| since.is_some_and(|since| since.elapsed() >= limit);
        if is_over(session.connecting_since, READY_TIMEOUT) {
            return Some("it was not ready in time");
        }
        if is_over(session.unanswered_since, HEARTBEAT_TIMEOUT) {
            return Some("its heartbeats went unanswered");
        }
        let is_ready = session.connecting_since.is_none();
        self.is_silent |= is_over(session.unanswered_since, SILENCE);
        self.set_up(is_ready && !self.is_silent);
        let since_heartbeat = session.last_heartbeat.elapsed();
        let is_due = || {
            since_heartbeat >= HEARTBEAT_INTERVAL
                || self.is_silent
                || self.bot.host.shards().take_wants_heartbeat(self.shard)
        };
        if since_heartbeat >= SHORTEST_HEARTBEAT_GAP && is_ready && is_due() {
            session.send_heartbeat();
        }
        None
    }

    fn set_up(&mut self, is_up: bool) {
        let shards = self.bot.host.shards();
        match (std::mem::replace(&mut self.is_up, is_up), is_up) {
            (false, true) => {
                self.last_heard = Instant::now();
                shards.set_up(self.shard);
            }
            (true, false) => {
                tracing::warn!(shard = self.shard.index, "lost the gateway; its servers' clocks are stopped");
                shards.set_down(self.shard, self.last_heard);
            }
            _ => {}
        }
    }
}

/// In order, and until each is saved, so that no timer acts on a heartbeat before the events that came ahead of it.
async fn pass_on(bot: &Bot, shard: Shard, mut reports: mpsc::UnboundedReceiver<Report>) {
    while let Some(report) = reports.recv().await {
        match report {
            Report::Server(event) => {
                while bot.host.report(event.clone()).await.is_err() {
                    sleep(REPORT_RETRY).await;
                }
            }
            Report::ReceivedUntil(time) => bot.host.set_received_until(shard, time),
        }
    }
}
