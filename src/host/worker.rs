//! The task that owns the database. It takes whatever jobs are waiting and commits them together,
//! so a busy bot pays for one sync per batch.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::Instant;

use super::desk::{Answer, Desk, Effects, Job};
use super::lanes::Lanes;
use super::{Outcome, Shared, Watch};
use crate::chat::Time;
use crate::store;

const BATCH: usize = 64;
/// A job that has waited this long is refused: its player has moved on.
const STALE: Duration = Duration::from_secs(8);
const HEARTBEAT: Duration = Duration::from_secs(5);
/// A longer silence between heartbeats was an outage, even if nothing reported one.
const TOLERANCE: Duration = Duration::from_secs(8);

pub struct Envelope {
    pub job: Job,
    pub queued: Instant,
    pub done: oneshot::Sender<Result<Done, Failed>>,
}

pub struct Done {
    pub answer: Answer,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug)]
pub enum Failed {
    Busy,
    Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("no transaction could begin: {0}")]
    Locked(store::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("a panic")]
    Panic,
}

struct Worker {
    desk: Desk,
    lanes: Lanes,
    shared: Arc<Shared>,
    last_beat: Time,
}

/// On a thread of its own, where SQLite's answers do not wait behind the front end's work.
pub(super) fn spawn(desk: Desk, queue: mpsc::Receiver<Envelope>, shared: Arc<Shared>, gap: Duration) -> JoinHandle<()> {
    spawn_blocking(move || Handle::current().block_on(run(desk, queue, shared, gap)))
}

async fn run(desk: Desk, mut queue: mpsc::Receiver<Envelope>, shared: Arc<Shared>, gap: Duration) {
    let mut worker = Worker { desk, lanes: Lanes::default(), shared, last_beat: Time(0) };
    let mut waiting = Vec::new();
    while queue.recv_many(&mut waiting, BATCH).await > 0 {
        let began = Instant::now();
        let (stale, batch) = waiting.drain(..).partition(|envelope| envelope.queued.elapsed() > STALE);
        fail(stale, Failed::Busy);
        worker.work(batch).await;
        if !gap.is_zero() && queue.len() < BATCH {
            std::thread::sleep(gap.saturating_sub(began.elapsed()));
        }
    }
    if let Err(error) = worker.desk.store.close().await {
        tracing::warn!(%error, "the database did not close cleanly");
    }
}

impl Worker {
    async fn work(&mut self, batch: Vec<Envelope>) {
        let mut batches = vec![batch];
        while let Some(batch) = batches.pop() {
            let interrupted = self.shared.interrupted.swap(false, Ordering::Relaxed);
            let fault = match self.transact(&batch, interrupted).await {
                Ok(answers) => {
                    batch.into_iter().zip(answers).for_each(|(envelope, answer)| self.deliver(envelope, answer));
                    continue;
                }
                Err(fault) => fault,
            };
            self.desk.store.roll_back().await;
            // The heartbeat was rolled back too. If the database is at fault, nobody could move meanwhile.
            self.last_beat = Time(0);
            let is_outage = matches!(fault, Fault::Locked(_) | Fault::Store(store::Error::Database(_)));
            self.shared.interrupted.fetch_or(interrupted || is_outage, Ordering::Relaxed);
            match (&fault, &batch[..]) {
                (Fault::Locked(_), _) => {
                    tracing::error!(%fault, jobs = batch.len(), "the database is unavailable");
                    fail(batch, Failed::Busy);
                }
                (_, [] | [_]) => {
                    tracing::error!(%fault, job = batch.first().map(|only| only.job.describe()), "a job failed");
                    fail(batch, Failed::Fault);
                }
                // One job's fault is not the others': each goes again alone, in order.
                _ => batches.extend(batch.into_iter().rev().map(|envelope| vec![envelope])),
            }
        }
    }

    async fn transact(&mut self, batch: &[Envelope], interrupted: bool) -> Result<Vec<(Answer, Effects)>, Fault> {
        self.desk.store.begin().await.map_err(Fault::Locked)?;
        self.desk.moment.now = self.shared.watch.now();
        self.desk.heard = Time(self.shared.heard.load(Ordering::Relaxed));
        self.beat(interrupted).await?;
        let mut answers: Vec<(Answer, Effects)> = Vec::with_capacity(batch.len());
        for envelope in batch {
            let answer = AssertUnwindSafe(self.desk.run(&envelope.job)).catch_unwind().await;
            answers.push(answer.map_err(|_| Fault::Panic)??);
        }
        self.desk.store.commit().await?;
        if answers.iter().any(|(_, effects)| effects.scrub) {
            self.desk.store.scrub().await;
        }
        Ok(answers)
    }

    /// Brings the downtime up to date before any deadline is judged by it.
    async fn beat(&mut self, interrupted: bool) -> store::Result<()> {
        let now = self.desk.moment.now;
        let is_time = interrupted || now < self.last_beat || now.since(self.last_beat) >= HEARTBEAT;
        if is_time && matches!(self.shared.watch, Watch::Real) {
            let tolerance = if interrupted { Duration::ZERO } else { TOLERANCE };
            self.desk.moment.downtime = self.desk.store.beat(now, tolerance).await?;
            self.desk.limits.prune(now);
            self.lanes.prune();
            self.last_beat = now;
        }
        Ok(())
    }

    fn deliver(&mut self, envelope: Envelope, (answer, effects): (Answer, Effects)) {
        let Effects { notices, board, computer, lane, .. } = effects;
        if computer.is_some() {
            self.shared.stirred.notify_one();
        }
        let ticket = lane.map(|lane| self.lanes.enter(lane));
        let outcome = Outcome { notices, board, computer, ticket, ..Outcome::default() };
        envelope.done.send(Ok(Done { answer, outcome })).ok();
    }
}

fn fail(batch: Vec<Envelope>, failed: Failed) {
    for envelope in batch {
        envelope.done.send(Err(failed)).ok();
    }
}
