//! The clock, and the loop that wakes sessions as they fall due.

use std::collections::HashSet;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

use tokio::sync::{mpsc, watch};

use super::desk::{Answer, Job};
use super::worker::{Done, Failed};
use super::{Host, Outcome};
use crate::chat::{Reply, Time};
use crate::session::SessionId;

const SWEEP: usize = 64;
const MOST_AWAKE: usize = 512;
const SHORTEST_SLEEP: Duration = Duration::from_millis(5);
const LONGEST_SLEEP: Duration = Duration::from_secs(1);
/// Between looks at a timeout that waits for a sign of life.
const HEARING: Duration = Duration::from_millis(250);
/// Noon on 1 January 2026, UTC.
const SIMULATION_START: i64 = 1_767_268_800_000;

pub enum Watch {
    Real,
    Simulated(AtomicI64),
}

impl Watch {
    pub(super) fn simulated() -> Watch {
        Watch::Simulated(AtomicI64::new(SIMULATION_START))
    }

    pub fn now(&self) -> Time {
        match self {
            Watch::Real => Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(),
            Watch::Simulated(time) => Time(time.load(Ordering::Relaxed)),
        }
    }

    /// Moves a simulated clock forward.
    pub fn advance_to(&self, later: Time) {
        if let Watch::Simulated(time) = self {
            time.fetch_max(later.0, Ordering::Relaxed);
        }
    }
}

impl Host {
    /// Wakes sessions for as long as it is polled. Time spent offline is given back to players.
    pub async fn keep_time(
        &self,
        mut online: watch::Receiver<bool>,
        deliver: impl Fn(Outcome) + Clone + Send + 'static,
    ) {
        let (mut awake, (finish, mut finished)) = (HashSet::new(), mpsc::unbounded_channel());
        loop {
            while let Ok(id) = finished.try_recv() {
                awake.remove(&id);
            }
            let is_online = *online.borrow_and_update();
            self.shared.interrupted.fetch_or(!is_online, Ordering::Relaxed);
            let agenda = if is_online { self.agenda(awake.len() + SWEEP).await } else { Vec::new() };
            let now = self.watch().now();
            let mut sleep = LONGEST_SLEEP;
            for (id, due) in agenda {
                if due > now {
                    sleep = sleep.min(due.since(now));
                } else if awake.len() < MOST_AWAKE && awake.insert(id) {
                    let (host, deliver, finish) = (self.clone(), deliver.clone(), finish.clone());
                    tokio::spawn(async move {
                        match host.wake(id).await {
                            outcome if outcome.failed => tokio::time::sleep(LONGEST_SLEEP).await,
                            outcome => deliver(outcome),
                        }
                        finish.send(id).ok();
                    });
                }
            }
            tokio::time::sleep(SHORTEST_SLEEP).await;
            tokio::select! {
                () = tokio::time::sleep(sleep.saturating_sub(SHORTEST_SLEEP)) => {}
                () = self.shared.stirred.notified() => {}
                Ok(()) = online.changed() => {}
                Some(id) = finished.recv() => drop(awake.remove(&id)),
            }
        }
    }

    /// Says that every move made before `time` has arrived. No later deadline is enforced.
    pub fn heard(&self, time: Time) {
        self.shared.heard.store(time.0, Ordering::Relaxed);
    }

    /// Whether a timeout has waited for [`Host::heard`] since this was last asked.
    pub fn take_doubt(&self) -> bool {
        self.shared.doubt.swap(false, Ordering::Relaxed)
    }

    /// The sessions that fall due soonest, and when.
    pub async fn agenda(&self, limit: usize) -> Vec<(SessionId, Time)> {
        match self.submit(Job::Agenda(limit)).await {
            Ok(Done { answer: Answer::Agenda(agenda), .. }) => agenda,
            _ => Vec::new(),
        }
    }

    /// Does what is due in a session, or plays the computer's move there.
    pub async fn wake(&self, id: SessionId) -> Outcome {
        match self.try_wake(id).await {
            Ok(outcome) => outcome,
            Err(failed) => {
                if matches!(failed, Failed::Fault) {
                    self.submit(Job::Postpone(id)).await.ok();
                }
                Outcome { failed: true, ..Outcome::default() }
            }
        }
    }

    async fn try_wake(&self, id: SessionId) -> Result<Outcome, Failed> {
        let Done { answer, outcome } = self.submit(Job::Wake(id)).await?;
        if matches!(answer, Answer::Unheard) {
            self.shared.doubt.store(true, Ordering::Relaxed);
            tokio::time::sleep(HEARING).await;
        }
        let Answer::Turn(turn) = answer else { return Ok(outcome) };
        let step = turn.step;
        let mv = self.shared.thinker.choose(turn).await?;
        let done = self.submit(Job::ComputerMove(id, step, mv)).await?;
        if let Answer::Reply(Reply::Refuse(refusal)) = done.answer {
            tracing::error!(game = %id, reason = refusal.0.unstyled(), "the computer's move was refused");
            return Err(Failed::Fault);
        }
        Ok(done.outcome)
    }
}
