//! Fires timers as they fall due.

use std::collections::HashSet;
use std::time::Duration;

use tokio::sync::mpsc;

use super::error::{Error, Result};
use super::feature::{ComputerTurn, TimerResult};
use super::handle::Host;
use super::job::{Job, JobResult, Response};
use super::threads::in_background;
use crate::chat::Time;
use crate::store::Timer;

/// How many timers one look may start.
const TIMERS_A_LOOK: usize = 64;
const MOST_FIRING: usize = 512;
const SHORTEST_SLEEP: Duration = Duration::from_millis(5);
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

impl Host {
    /// Fires timers for as long as it is polled.
    pub async fn run_scheduler(&self, deliver: impl Fn(Response) + Clone + Send + 'static) {
        let (mut firing, (finish, mut finished)) = (HashSet::new(), mpsc::unbounded_channel());
        loop {
            while let Ok(subject) = finished.try_recv() {
                firing.remove(&subject);
            }
            let timers = self.next_timers(self.clock().now() + LONGEST_SLEEP, firing.len() + TIMERS_A_LOOK).await;
            let now = self.clock().now();
            let mut sleep = LONGEST_SLEEP;
            for timer in timers {
                if timer.due > now {
                    sleep = sleep.min(timer.due.since(now));
                } else if firing.len() < MOST_FIRING && firing.insert(timer.subject) {
                    let (host, deliver, finish) = (self.clone(), deliver.clone(), finish.clone());
                    tokio::spawn(async move {
                        match host.fire(timer).await {
                            response if response.failed => tokio::time::sleep(LONGEST_SLEEP).await,
                            response => deliver(response),
                        }
                        finish.send(timer.subject).ok();
                    });
                }
            }
            tokio::time::sleep(SHORTEST_SLEEP).await;
            tokio::select! {
                () = tokio::time::sleep(sleep.saturating_sub(SHORTEST_SLEEP)) => {}
                () = self.shared.timer_added.notified() => {}
                Some(subject) = finished.recv() => drop(firing.remove(&subject)),
            }
        }
    }

    /// Those that are due by a time, soonest first.
    pub async fn next_timers(&self, until: Time, limit: usize) -> Vec<Timer> {
        match self.run(Job::ListTimers { until, limit }).await {
            Ok((JobResult::Timers(timers), _)) => timers,
            _ => Vec::new(),
        }
    }

    /// Does nothing if the timer has been cancelled or put off since it was listed.
    pub async fn fire(&self, timer: Timer) -> Response {
        match self.try_fire(timer).await {
            Ok(response) => response,
            Err(error) => {
                if !matches!(error, Error::Busy) {
                    tracing::warn!(subject = %timer.subject, %error, "a timer failed, and will be tried in a minute");
                    self.run(Job::PostponeTimer(timer)).await.ok();
                }
                Response { failed: true, ..Response::default() }
            }
        }
    }

    async fn try_fire(&self, timer: Timer) -> Result<Response> {
        let (result, response) = self.run(Job::FireTimer(timer)).await?;
        let task = match result {
            JobResult::Timer(TimerResult::Think(ComputerTurn { opponent, time, think })) => {
                let task = self.threads.moves.reserve(opponent).think(time, think).await?;
                task.ok_or(Error::Internal("the computer found no move"))?
            }
            JobResult::Timer(TimerResult::Prepare(prepare)) => in_background(prepare).await?,
            _ => return Ok(response),
        };
        Ok(self.run(Job::Task(task)).await?.1)
    }
}
