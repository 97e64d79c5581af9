//! The few threads on which the computer thinks, so that nothing else waits for it.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::error::{Error, Result};
use crate::search::Budget;

const THREADS: u32 = 2;
const LEAST_TIME: Duration = Duration::from_millis(5);
const MOST_ADVICE_WAITING: u32 = 32;

/// Slow work that stops when its budget is spent.
pub type SlowWork<T> = Box<dyn FnOnce(&Budget) -> T + Send>;

pub struct Computer {
    threads: Semaphore,
    /// Advice takes at most one thread, so that a review never holds up a move.
    advice_thread: Semaphore,
    moves_waiting: AtomicU32,
    advice_waiting: AtomicU32,
    /// Budgets count work instead of time, so that the same seed gives the same moves.
    repeatable: bool,
}

impl Computer {
    pub fn new(repeatable: bool) -> Computer {
        let (moves_waiting, advice_waiting) = Default::default();
        Computer {
            threads: Semaphore::new(THREADS as usize),
            advice_thread: Semaphore::new(1),
            moves_waiting,
            advice_waiting,
            repeatable,
        }
    }

    /// `time` includes the wait for a thread, and is shared with the moves that are waiting behind this one.
    pub async fn think_of_move<T: Send + 'static>(&self, time: Duration, think: SlowWork<T>) -> Result<T> {
        let asked = Instant::now();
        let (_thread, behind) = wait_for_permit(&self.threads, &self.moves_waiting).await;
        self.run(time, time.saturating_sub(asked.elapsed()) / (1 + behind.div_ceil(THREADS)), think).await
    }

    /// The same for a hint or a review, which is refused when too many are waiting.
    pub async fn think_of_advice<T: Send + 'static>(&self, time: Duration, think: SlowWork<T>) -> Result<T> {
        if self.advice_waiting.load(Ordering::Relaxed) >= MOST_ADVICE_WAITING {
            return Err(Error::Busy);
        }
        let asked = Instant::now();
        let (_advice_thread, behind) = wait_for_permit(&self.advice_thread, &self.advice_waiting).await;
        let _thread = self.threads.acquire().await;
        self.run(time, time.saturating_sub(asked.elapsed()) / (1 + behind), think).await
    }

    async fn run<T: Send + 'static>(&self, wanted: Duration, available: Duration, think: SlowWork<T>) -> Result<T> {
        let repeatable = self.repeatable;
        let thought = tokio::task::spawn_blocking(move || {
            let started = Instant::now();
            let timed = || Budget::timed(available.max(LEAST_TIME), move || started.elapsed());
            think(&if repeatable { Budget::counted(wanted / 4) } else { timed() })
        });
        thought.await.map_err(|panic| {
            tracing::error!(%panic, "the computer failed to think");
            Error::Internal("the computer panicked")
        })
    }
}

/// Waits for a permit, and says how many others are still waiting.
async fn wait_for_permit<'a>(permits: &'a Semaphore, waiting: &AtomicU32) -> (impl Sized + use<'a>, u32) {
    waiting.fetch_add(1, Ordering::Relaxed);
    let permit = permits.acquire().await;
    (permit, waiting.fetch_sub(1, Ordering::Relaxed) - 1)
}
