//! The task that owns the database. It takes whatever jobs are waiting and commits them together,
//! so a busy bot pays for one sync per batch.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::clock::Clock;
use super::error::{Error, Result};
use super::feature::{Context, Effects};
use super::job::{self, Job, JobResult, Response};
use super::message_queue::MessageQueues;
use super::signals::Signals;
use crate::chat::{InteractionId, Time};
use crate::store;

const BATCH: usize = 64;
/// A job that has waited this long is refused: its player has moved on.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
const UPTIME_INTERVAL: Duration = Duration::from_secs(5);
/// A longer gap between saves of the uptime was an outage, even if nothing reported one.
const LONGEST_UPTIME_GAP: Duration = Duration::from_secs(8);

pub struct QueuedJob {
    pub job: Job,
    pub queued: Instant,
    pub done: oneshot::Sender<Result<(JobResult, Response)>>,
}

pub struct Worker {
    cx: Context,
    clock: Arc<Clock>,
    signals: Arc<Signals>,
    message_queues: MessageQueues,
    uptime_saved: Time,
    is_first_commit: bool,
}

impl Worker {
    pub fn new(cx: Context, clock: Arc<Clock>, signals: Arc<Signals>) -> Worker {
        Worker {
            cx,
            clock,
            signals,
            message_queues: MessageQueues::default(),
            uptime_saved: Time(0),
            is_first_commit: true,
        }
    }

    /// Blocks its thread between commits, which are at least `commit_gap` apart unless a full batch is waiting.
    pub async fn run(mut self, mut queue: mpsc::Receiver<QueuedJob>, commit_gap: Duration) {
        let mut waiting = Vec::new();
        while queue.recv_many(&mut waiting, BATCH).await > 0 {
            let began = Instant::now();
            let (stale, batch) = waiting.drain(..).partition(|job| job.queued.elapsed() > LONGEST_WAIT);
            answer_busy(stale);
            self.commit_or_split(batch).await;
            if !commit_gap.is_zero() && queue.len() < BATCH {
                std::thread::sleep(commit_gap.saturating_sub(began.elapsed()));
            }
        }
        if let Err(error) = self.cx.store.close().await {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// If a batch fails, each of its jobs goes again alone and in order, so that one job's error spares the others.
    async fn commit_or_split(&mut self, batch: Vec<QueuedJob>) {
        let mut batches = vec![batch];
        while let Some(mut batch) = batches.pop() {
            let was_down = self.signals.was_down.swap(false, Ordering::Relaxed);
            let ids: Vec<_> =
                batch.iter().filter_map(|queued| Some(queued.job.request_needing_receipt()?.id)).collect();
            let seen = match self.cx.store.begin(&ids).await {
                Ok(seen) => seen,
                Err(error) => {
                    tracing::error!(%error, jobs = batch.len(), "the database is unavailable");
                    self.roll_back(true).await;
                    answer_busy(batch);
                    continue;
                }
            };
            match self.run_and_commit(&batch, seen, was_down).await {
                Ok(results) => batch.into_iter().zip(results).for_each(|(job, result)| self.deliver(job, result)),
                Err(error) => {
                    self.roll_back(was_down || matches!(error, Error::Store(store::Error::Database(_)))).await;
                    if batch.len() > 1 {
                        batches.extend(batch.into_iter().rev().map(|job| vec![job]));
                    } else if let Some(only) = batch.pop() {
                        tracing::error!(%error, job = only.job.describe(), "a job failed");
                        only.done.send(Err(error)).ok();
                    }
                }
            }
        }
    }

    async fn run_and_commit(
        &mut self,
        batch: &[QueuedJob],
        seen: HashSet<InteractionId>,
        was_down: bool,
    ) -> Result<Vec<(JobResult, Effects)>> {
        self.cx.now = self.clock.now();
        self.cx.received_until = Time(self.signals.received_until.load(Ordering::Relaxed));
        self.save_uptime(was_down).await?;
        if self.is_first_commit {
            // This release may be able to read what an earlier one set aside.
            self.cx.store.resume_timers().await?;
        }
        let jobs: Vec<&Job> = batch.iter().map(|queued| &queued.job).collect();
        let results = AssertUnwindSafe(job::run_batch(&mut self.cx, &jobs, seen)).catch_unwind().await;
        let results = results.map_err(|_| Error::Internal("a panic"))??;
        self.cx.store.commit().await?;
        self.is_first_commit = false;
        if results.iter().any(|(_, effects)| effects.has_erased) {
            self.cx.store.overwrite_deleted().await;
        }
        Ok(results)
    }

    /// The uptime is rolled back too, so the next batch must save it again.
    async fn roll_back(&mut self, was_down: bool) {
        self.cx.store.roll_back().await;
        self.uptime_saved = Time(0);
        self.signals.was_down.fetch_or(was_down, Ordering::Relaxed);
    }

    /// Brings the downtime up to date before any deadline is judged by it, and drops what has expired.
    async fn save_uptime(&mut self, was_down: bool) -> store::Result<()> {
        let now = self.cx.now;
        let is_time = was_down || now < self.uptime_saved || now.since(self.uptime_saved) >= UPTIME_INTERVAL;
        if is_time && matches!(*self.clock, Clock::Real) {
            let longest_gap = if was_down { Duration::ZERO } else { LONGEST_UPTIME_GAP };
            self.cx.downtime = self.cx.store.save_uptime(now, longest_gap).await?;
            self.cx.store.delete_old_receipts(now).await?;
            self.cx.limits.prune(now);
            self.message_queues.prune();
            self.uptime_saved = now;
        }
        Ok(())
    }

    fn deliver(&mut self, job: QueuedJob, (result, effects): (JobResult, Effects)) {
        let Effects { notices, tracked_reply, follow_up, message_queue, .. } = effects;
        if follow_up.is_some() {
            self.signals.timer_added.notify_one();
        }
        let ticket = message_queue.map(|key| self.message_queues.join(key));
        job.done.send(Ok((result, Response { notices, tracked_reply, follow_up, ticket, ..Response::default() }))).ok();
    }
}

fn answer_busy(batch: Vec<QueuedJob>) {
    for job in batch {
        job.done.send(Err(Error::Busy)).ok();
    }
}
