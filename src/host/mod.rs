//! Routes a request: load, decide, commit, and only then reply. Also keeps time.

mod admin;
mod boards;
mod clicks;
mod commands;
mod desk;
mod game_commands;
mod help;
mod lanes;
mod leaderboard;
mod limits;
mod lookup;
mod new_games;
mod pets;
mod privacy;
mod results;
mod roll;
mod suggestions;
mod tabletops;
#[cfg(test)]
mod tests;
mod thinker;
mod timekeeping;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::time::Duration;

use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::JoinHandle;
use tokio::time::Instant;

pub use commands::{COMMANDS, command};
pub use lanes::Ticket;
pub use timekeeping::Watch;

use self::desk::{Answer, Desk, Job};
use self::thinker::Thinker;
use self::worker::{Done, Envelope, Failed};
use crate::chance::Chance;
use crate::chat::{Landing, Notice, Refusal, Reply, Request, Time, UserId};
pub use crate::session::SessionId;
use crate::store::Store;

/// Jobs waiting beyond this are told that Parlor is busy, which keeps memory and delay bounded.
const QUEUE: usize = 1024;

/// A handle on the one task that owns the database.
#[derive(Clone)]
pub struct Host {
    jobs: mpsc::Sender<Envelope>,
    shared: Arc<Shared>,
}

pub struct Setup {
    /// Parlor's own account: challenging it means the computer.
    pub bot: UserId,
    /// Actions per user in ten seconds; 0 turns off every rate limit.
    pub rate_limit: u32,
    /// Makes chance and thinking repeatable, and the clock simulated.
    pub seed: Option<u64>,
    /// The least time from one commit to the next, in which jobs gather to share a sync.
    pub commit_gap: Duration,
}

/// What a front end must deliver, in this order. It has been committed.
#[derive(Default)]
pub struct Outcome {
    /// None for a request that was delivered before, and for what nobody asked for.
    pub reply: Option<Reply>,
    pub notices: Vec<Notice>,
    /// The reply is this session's new board: tell [`Host::posted`] where it lands.
    pub board: Option<SessionId>,
    /// The computer is to move in this session.
    pub computer: Option<(SessionId, Time)>,
    /// Hold it until the reply and any redraws are out.
    pub ticket: Option<Ticket>,
    /// Parlor was too busy, or failed.
    pub failed: bool,
}

struct Shared {
    watch: Watch,
    thinker: Thinker,
    /// Something has fallen due sooner than the clock expected.
    stirred: Notify,
    /// Moves could not be taken at some point since the last heartbeat.
    interrupted: AtomicBool,
    /// Every move made before this time has arrived.
    heard: AtomicI64,
    /// A timeout is waiting for `heard` to pass its deadline.
    doubt: AtomicBool,
}

impl Setup {
    /// For one person at a time, who has nobody to share a commit with.
    pub fn local(bot: UserId, seed: Option<u64>) -> Setup {
        Setup { bot, rate_limit: 0, seed, commit_gap: Duration::ZERO }
    }
}

impl Host {
    /// The task ends, and closes the store, once every handle is dropped.
    pub fn start(store: Store, setup: &Setup) -> (Host, JoinHandle<()>) {
        let shared = Arc::new(Shared {
            watch: if setup.seed.is_some() { Watch::simulated() } else { Watch::Real },
            thinker: Thinker::new(setup.seed.is_some()),
            stirred: Notify::new(),
            interrupted: AtomicBool::new(true),
            heard: AtomicI64::new(i64::MAX),
            doubt: AtomicBool::new(false),
        });
        let desk = Desk::new(store, setup, setup.seed.map_or_else(Chance::fresh, Chance::seeded));
        let (jobs, queue) = mpsc::channel(QUEUE);
        let worker = worker::spawn(desk, queue, Arc::clone(&shared), setup.commit_gap);
        (Host { jobs, shared }, worker)
    }

    pub async fn handle(&self, request: Request) -> Outcome {
        let (answer, mut outcome) = match self.submit(Job::Request(Box::new(request))).await {
            Ok(Done { answer, outcome }) => (answer, outcome),
            Err(failed) => return failed.into(),
        };
        outcome.reply = match answer {
            Answer::Reply(reply) => Some(reply),
            Answer::Advice(advice) => {
                // Thinking takes seconds, so the game does not wait for it, and its board is drawn afterwards.
                drop(outcome);
                let hinted = advice.hinted;
                let advised = self.shared.thinker.advise(advice).await;
                outcome = match hinted {
                    Some(session) => self.upkeep(Job::Redraw(session)).await,
                    None => Outcome::default(),
                };
                match advised {
                    Ok(screen) => Some(Reply::Private(screen)),
                    Err(failed) => return Outcome { notices: outcome.notices, ..failed.into() },
                }
            }
            Answer::Nothing | Answer::Unheard | Answer::Agenda(_) | Answer::Turn(_) => None,
        };
        outcome
    }

    /// If this fails, the next click says where the board is.
    pub async fn posted(&self, session: SessionId, landing: Landing) -> Outcome {
        self.upkeep(Job::Posted(session, landing)).await
    }

    /// Whether the database can be locked for writing.
    pub async fn is_healthy(&self) -> bool {
        self.submit(Job::Agenda(0)).await.is_ok()
    }

    pub fn queued(&self) -> usize {
        QUEUE - self.jobs.capacity()
    }

    pub fn watch(&self) -> &Watch {
        &self.shared.watch
    }

    async fn upkeep(&self, job: Job) -> Outcome {
        self.submit(job).await.map(|done| done.outcome).unwrap_or_default()
    }

    async fn submit(&self, job: Job) -> Result<Done, Failed> {
        let (sender, done) = oneshot::channel();
        self.jobs.try_send(Envelope { job, queued: Instant::now(), done: sender }).map_err(|_| Failed::Busy)?;
        done.await.unwrap_or(Err(Failed::Fault))
    }
}

impl From<Failed> for Outcome {
    fn from(failed: Failed) -> Outcome {
        let apology = match failed {
            Failed::Busy => "Parlor is busy just now, so nothing was changed. Try again in a moment.",
            Failed::Fault => {
                "Sorry, something went wrong on Parlor's side, and nothing was changed. Try again in a moment."
            }
        };
        Outcome { reply: Some(Reply::Refuse(Refusal::new(apology))), failed: true, ..Outcome::default() }
    }
}
