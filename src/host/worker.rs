//! The task that owns the database. It takes whatever jobs are waiting and commits them together,
//! so a busy bot pays for one sync per batch.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tokio::sync::{Notify, mpsc, oneshot};

use super::clock::Clock;
use super::error::{Error, Result};
use super::feature::{Context, Effects};
use super::held_replies::NextDrawing;
use super::job::{self, Job, JobResult, Response};
use super::message_queue::MessageQueues;
use super::outbox::Sent;
use super::shards::{FrontEnd, Shards};
use super::uptime::Moment;
use crate::store;

const BATCH: usize = 64;
/// A job that has waited this long is refused: its player has moved on.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// How often a batch is run while other processes keep changing its rows first.
const MOST_ATTEMPTS: u32 = 6;

pub struct QueuedJob {
    pub job: Job,
    pub queued: Instant,
    pub done: oneshot::Sender<Result<(JobResult, Response)>>,
}

/// What the worker's thread, the scheduler and the front end share outside jobs.
pub struct Shared {
    pub clock: Clock,
    pub shards: Arc<Shards>,
    /// Wakes the scheduler for a timer that should not wait for its next look.
    pub timer_added: Notify,
}

pub struct Worker {
    cx: Context,
    shared: Arc<Shared>,
    message_queues: MessageQueues,
    shown_queue: mpsc::UnboundedReceiver<Sent>,
    /// Taken from that queue, and not yet committed.
    shown: Vec<Sent>,
    is_first_commit: bool,
    is_database_down: bool,
}

impl Worker {
    pub fn new(cx: Context, shared: Arc<Shared>, shown_queue: mpsc::UnboundedReceiver<Sent>) -> Worker {
        let (message_queues, shown) = Default::default();
        Worker { cx, shared, message_queues, shown_queue, shown, is_first_commit: true, is_database_down: false }
    }

    /// Blocks its thread between commits, which are at least `commit_gap` apart unless a full batch is waiting.
    pub async fn run(mut self, mut queue: mpsc::Receiver<QueuedJob>, commit_gap: Duration) {
        let mut waiting = Vec::new();
        while queue.recv_many(&mut waiting, BATCH).await > 0 {
            let began = Instant::now();
            let (stale, batch) = waiting.drain(..).partition(|job| job.queued.elapsed() > LONGEST_WAIT);
            self.answer_busy(stale);
            self.commit_or_split(batch).await;
            if !commit_gap.is_zero() && queue.len() < BATCH {
                std::thread::sleep(commit_gap.saturating_sub(began.elapsed()));
            }
        }
        if !self.shown_queue.is_empty() {
            // An empty batch strikes them off, so that the next start does not draw them again.
            self.commit_or_split(Vec::new()).await;
        }
        if let Err(error) = self.cx.store.close().await {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// If a batch fails, each of its jobs goes again alone and in order, so that one job's error spares the others.
    async fn commit_or_split(&mut self, batch: Vec<QueuedJob>) {
        let mut batches = vec![(batch, 1)];
        while let Some((mut batch, attempt)) = batches.pop() {
            let began = Instant::now();
            let error = match self.run_and_commit(&batch).await {
                Ok(results) => {
                    self.note_database(None);
                    batch.into_iter().zip(results).for_each(|(job, result)| self.deliver(job, result));
                    continue;
                }
                Err(error) => error,
            };
            self.cx.store.roll_back().await;
            self.cx.uptime.roll_back();
            if matches!(error, Error::Store(store::Error::Database(_) | store::Error::Unavailable(_))) {
                self.shared.shards.note_outage_everywhere(began);
            }
            match error {
                Error::Store(store::Error::Unavailable(_)) => {
                    self.note_database(Some(&error));
                    self.answer_busy(batch);
                }
                Error::Store(store::Error::Conflict(_)) if attempt < MOST_ATTEMPTS => {
                    batches.push((batch, attempt + 1))
                }
                _ if batch.len() > 1 => batches.extend(batch.into_iter().rev().map(|job| (vec![job], 1))),
                Error::Store(store::Error::Conflict(_)) => {
                    tracing::warn!(%error, "a job kept conflicting with another process");
                    self.answer_busy(batch);
                }
                error => {
                    if let Some(only) = batch.pop() {
                        tracing::error!(%error, job = only.job.describe(), "a job failed");
                        only.done.send(Err(error)).ok();
                    }
                }
            }
        }
    }

    /// Logs only a change, since every job meets the same fault.
    fn note_database(&mut self, fault: Option<&Error>) {
        match (std::mem::replace(&mut self.is_database_down, fault.is_some()), fault) {
            (false, Some(error)) => tracing::error!(%error, "the database is unavailable"),
            (true, None) => tracing::info!("the database is available again"),
            _ => {}
        }
    }

    async fn run_and_commit(&mut self, batch: &[QueuedJob]) -> Result<Vec<(JobResult, Effects)>> {
        self.cx.store.begin().await?;
        self.prepare().await?;
        let jobs: Vec<&Job> = batch.iter().map(|queued| &queued.job).collect();
        let results = AssertUnwindSafe(job::run_batch(&mut self.cx, &jobs, &self.shown)).catch_unwind().await;
        let results = results.map_err(|_| Error::Internal("a panic"))??;
        self.cx.store.commit().await?;
        self.cx.uptime.commit();
        self.shown.clear();
        self.is_first_commit = false;
        if results.iter().any(|(_, effects)| effects.has_erased) {
            self.cx.store.overwrite_deleted();
        }
        Ok(results)
    }

    /// Reads the time and saves the uptime for a batch, and now and then drops what has expired.
    async fn prepare(&mut self) -> store::Result<()> {
        let cx = &mut self.cx;
        cx.now = self.shared.clock.now();
        let now = Moment { wall: cx.now, monotonic: Instant::now() };
        if matches!(self.shared.clock, Clock::Real) && cx.uptime.begin_batch(&mut cx.store, now).await? {
            // If every process did this, their transactions would conflict.
            if cx.uptime.served().has(None) {
                cx.store.delete_old_receipts(cx.now);
            }
            cx.limits.prune(cx.now);
            cx.held_replies.prune();
            self.message_queues.prune();
        }
        if self.is_first_commit && self.shared.shards.front_end != FrontEnd::Maintenance {
            // This release may be able to read what an earlier one set aside.
            cx.store.resume_timers(None);
        }
        self.shown.extend(std::iter::from_fn(|| self.shown_queue.try_recv().ok()));
        Ok(())
    }

    fn deliver(&mut self, job: QueuedJob, (result, effects): (JobResult, Effects)) {
        let next_drawing = self.hold_reply(&effects);
        let Effects { outbox, drawn, follow_up, message_queues, reservation, awaited_shard, for_held_reply, .. } =
            effects;
        if let Some(drawing) = for_held_reply {
            self.cx.held_replies.pass_on(drawing);
        }
        if follow_up.is_some() {
            self.shared.timer_added.notify_one();
        }
        if let Some(shard) = awaited_shard {
            self.shared.shards.ask_for_heartbeat(shard);
        }
        let ticket = self.message_queues.join(&message_queues);
        let drawn = drawn.map(|(subject, entry)| Sent::of_reply(subject, &entry, effects.is_reply_timed));
        let delivered = match result {
            JobResult::Busy => Err(Error::Busy),
            result => Ok((
                result,
                Response {
                    language: effects.language,
                    outbox,
                    drawn,
                    follow_up,
                    ticket,
                    reservation,
                    next_drawing,
                    ..Response::default()
                },
            )),
        };
        job.done.send(delivered).ok();
    }

    /// A reply is held if its subject's timer is to fire at once. Either way, an earlier one must wait no longer.
    fn hold_reply(&mut self, effects: &Effects) -> Option<NextDrawing> {
        let (subject, entry) = effects.drawn.as_ref()?;
        self.cx.held_replies.release(*subject);
        let place = entry.drawn_on()?.place;
        let is_answered_now =
            effects.follow_up.is_some_and(|timer| timer.subject == *subject && timer.due <= self.cx.now);
        is_answered_now.then(|| self.cx.held_replies.hold(*subject, place))
    }

    /// A move may be among them, so the time since they were queued is downtime.
    fn answer_busy(&self, batch: Vec<QueuedJob>) {
        for job in batch {
            self.shared.shards.note_outage_everywhere(job.queued);
            job.done.send(Err(Error::Busy)).ok();
        }
    }
}
