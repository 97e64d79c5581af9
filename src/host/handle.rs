//! What a front end holds: a way to queue jobs for the worker and wait for their results.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::{JoinHandle, spawn_blocking};

use super::clock::Clock;
use super::error::{Error, Result};
use super::feature::{Context, Registry, ServerEvent};
use super::job::{Job, JobResult, Response};
use super::outbox::Sent;
use super::rate_limits::RateLimits;
use super::shards::{FrontEnd, Shards};
use super::threads::Threads;
use super::uptime::Uptime;
use super::worker::{QueuedJob, Shared, Worker};
use crate::chance::Chance;
use crate::chat::{Shard, Time, UserId};
use crate::store::{Connector, Store};

/// Jobs waiting beyond this are told that Parlor is busy, which keeps memory and delay bounded.
const QUEUE: usize = 1024;
/// Half of the ids that one millisecond has.
const OUTBOX_ID_OFFSETS: i64 = 1 << 21;

#[derive(Clone)]
pub struct Host {
    jobs: mpsc::Sender<QueuedJob>,
    features: &'static Registry,
    pub(super) shared: Arc<Shared>,
    pub(super) threads: Arc<Threads>,
    pub(super) connector: Connector,
    /// Replies that were shown promptly, for the worker to strike off.
    pub(super) shown: mpsc::UnboundedSender<Sent>,
}

pub struct HostSettings {
    pub front_end: FrontEnd,
    /// Parlor's own account: challenging it means the computer.
    pub bot: UserId,
    /// How to reach whoever runs it.
    pub contact: Option<String>,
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
        HostSettings {
            front_end: FrontEnd::Terminal,
            bot,
            contact: None,
            rate_limit: 0,
            seed,
            commit_gap: Duration::ZERO,
        }
    }
}

impl Host {
    /// The worker ends, and closes the store, once every `Host` is dropped.
    pub fn start(store: Store, features: &'static Registry, settings: HostSettings) -> (Host, JoinHandle<()>) {
        let HostSettings { front_end, bot, contact, rate_limit, seed, commit_gap } = settings;
        let ((jobs, queue), (shown, shown_queue)) = (mpsc::channel(QUEUE), mpsc::unbounded_channel());
        let shared = Arc::new(Shared {
            clock: if seed.is_some() { Clock::simulated() } else { Clock::Real },
            shards: Arc::new(Shards::new(front_end)),
            timer_added: Notify::new(),
        });
        let threads = Arc::new(Threads::new(seed.is_some()));
        let host = Host { jobs, features, shared, threads, connector: store.connector(), shown };
        let (shared, threads) = (Arc::clone(&host.shared), Arc::clone(&host.threads));
        // On a thread of its own, the worker does not wait behind the front end's work.
        let worker = spawn_blocking(move || {
            let cx = Context {
                outbox_id_offset: if store.is_shared() { rand::random_range(0..OUTBOX_ID_OFFSETS) } else { 0 },
                store,
                now: shared.clock.now(),
                acted_at: shared.clock.now(),
                uptime: Uptime::new(Arc::clone(&shared.shards)),
                chance: seed.map_or_else(Chance::fresh, Chance::seeded),
                limits: RateLimits::new(rate_limit),
                features,
                bot,
                contact,
                threads,
                effects: Default::default(),
                batch: Default::default(),
                held_replies: Default::default(),
                last_outbox_id: 0,
            };
            Handle::current().block_on(Worker::new(cx, shared, shown_queue).run(queue, commit_gap));
        });
        (host, worker)
    }

    /// Tells every feature where Parlor is installed.
    pub async fn report(&self, event: ServerEvent) -> Result<()> {
        self.run(Job::Server(event)).await.map(drop)
    }

    /// Says that the shard's events from before `time` have all been passed on. Nobody loses on a later deadline.
    pub fn set_received_until(&self, shard: Shard, time: Instant) {
        self.shards().set_received_until(shard, time);
        self.shared.timer_added.notify_one();
    }

    /// Whether the database can be locked for writing.
    pub async fn is_healthy(&self) -> bool {
        self.run(Job::ListTimers { until: Time(0), limit: 0 }).await.is_ok()
    }

    pub fn queued(&self) -> usize {
        QUEUE - self.jobs.capacity()
    }

    pub fn clock(&self) -> &Clock {
        &self.shared.clock
    }

    pub fn shards(&self) -> &Arc<Shards> {
        &self.shared.shards
    }

    pub fn features(&self) -> &'static Registry {
        self.features
    }

    pub(super) async fn run(&self, job: Job) -> Result<(JobResult, Response)> {
        let (queued, (done, result)) = (Instant::now(), oneshot::channel());
        if self.jobs.try_send(QueuedJob { job, queued, done }).is_err() {
            self.shards().note_outage_everywhere(queued);
            return Err(Error::Busy);
        }
        result.await.unwrap_or(Err(Error::Internal("the worker has stopped")))
    }
}
