//! What a front end holds: a way to queue jobs for the worker and wait for their results.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::Instant;

use super::clock::Clock;
use super::computer::Computer;
use super::error::{Error, Result};
use super::feature::{Advice, Answer, Context, Registry};
use super::job::{Job, JobResult, Response};
use super::rate_limits::RateLimits;
use super::signals::Signals;
use super::worker::{QueuedJob, Worker};
use crate::chance::Chance;
use crate::chat::{PostedMessage, Reply, Request, Time, UserId};
use crate::store::{Store, Subject};

/// Jobs waiting beyond this are told that Parlor is busy, which keeps memory and delay bounded.
const QUEUE: usize = 1024;

#[derive(Clone)]
pub struct Host {
    jobs: mpsc::Sender<QueuedJob>,
    features: &'static Registry,
    clock: Arc<Clock>,
    pub(super) computer: Arc<Computer>,
    pub(super) signals: Arc<Signals>,
}

pub struct HostSettings {
    /// Parlor's own account: challenging it means the computer.
    pub bot: UserId,
    /// Actions per user in ten seconds; 0 turns off every rate limit.
    pub rate_limit: u32,
    /// Makes chance and thinking repeatable, and the clock simulated.
    pub seed: Option<u64>,
    /// The least time from one commit to the next, in which jobs gather to share a sync.
    pub commit_gap: Duration,
}

impl HostSettings {
    /// For one person at a time, who has nobody to share a commit with.
    pub fn local(bot: UserId, seed: Option<u64>) -> HostSettings {
        HostSettings { bot, rate_limit: 0, seed, commit_gap: Duration::ZERO }
    }
}

impl Host {
    /// The worker ends, and closes the store, once every `Host` is dropped.
    pub fn start(store: Store, features: &'static Registry, settings: &HostSettings) -> (Host, JoinHandle<()>) {
        let HostSettings { bot, rate_limit, seed, commit_gap } = *settings;
        let (jobs, queue) = mpsc::channel(QUEUE);
        let clock = Arc::new(if seed.is_some() { Clock::simulated() } else { Clock::Real });
        let computer = Arc::new(Computer::new(seed.is_some()));
        let host = Host { jobs, features, clock, computer, signals: Arc::default() };
        let (clock, signals) = (Arc::clone(&host.clock), Arc::clone(&host.signals));
        // On a thread of its own, the worker does not wait behind the front end's work.
        let worker = spawn_blocking(move || {
            let chance = seed.map_or_else(Chance::fresh, Chance::seeded);
            let cx = Context::new(store, features, bot, chance, RateLimits::new(rate_limit));
            Handle::current().block_on(Worker::new(cx, clock, signals).run(queue, commit_gap));
        });
        (host, worker)
    }

    pub async fn handle(&self, request: Request) -> Response {
        match self.run(Job::Request(Box::new(request))).await {
            Ok((JobResult::Answer(Answer::Reply(reply)), response)) => Response { reply: Some(reply), ..response },
            Ok((JobResult::Answer(Answer::Advice(advice)), Response { notices, ticket, .. })) => {
                // Thinking takes seconds, and the message's other edits must not wait for it.
                drop(ticket);
                let mut response = self.advise(advice).await;
                response.notices.splice(..0, notices);
                response
            }
            Ok((_, response)) => response,
            Err(error) => error.into(),
        }
    }

    /// Says which message a tracked reply became.
    pub async fn posted(&self, subject: Subject, message: PostedMessage) -> Response {
        self.run_background_job(Job::Posted(subject, message)).await
    }

    /// Says that every move made before `time` has arrived. Nobody loses on a deadline after that time.
    pub fn set_received_until(&self, time: Time) {
        self.signals.received_until.store(time.0, Ordering::Relaxed);
    }

    /// Whether a timeout has waited for [`Host::set_received_until`] since this was last asked.
    pub fn take_awaiting_heartbeat(&self) -> bool {
        self.signals.awaiting_heartbeat.swap(false, Ordering::Relaxed)
    }

    /// Whether the database can be locked for writing.
    pub async fn is_healthy(&self) -> bool {
        self.run(Job::ListTimers(0)).await.is_ok()
    }

    pub fn queued(&self) -> usize {
        QUEUE - self.jobs.capacity()
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn features(&self) -> &'static Registry {
        self.features
    }

    pub(super) async fn run(&self, job: Job) -> Result<(JobResult, Response)> {
        let (done, result) = oneshot::channel();
        self.jobs.try_send(QueuedJob { job, queued: Instant::now(), done }).map_err(|_| Error::Busy)?;
        result.await.unwrap_or(Err(Error::Internal("the worker has stopped")))
    }

    async fn advise(&self, Advice { time, think, afterwards }: Advice) -> Response {
        let screen = self.computer.think_of_advice(time, think).await;
        let response = match afterwards {
            Some(task) => self.run_background_job(Job::Task(task)).await,
            None => Response::default(),
        };
        match screen {
            Ok(screen) => Response { reply: Some(Reply::Private(screen)), ..response },
            Err(error) => Response { notices: response.notices, ..error.into() },
        }
    }

    /// Nobody is waiting to be told of a failure, which the worker has logged.
    async fn run_background_job(&self, job: Job) -> Response {
        self.run(job).await.map(|(_, response)| response).unwrap_or_default()
    }
}
