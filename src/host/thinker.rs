//! The bounded pool on which the computer thinks, off the async threads.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use super::worker::Failed;
use crate::chance::Chance;
use crate::chat::Screen;
use crate::games::{Level, Position};
use crate::search::Budget;
use crate::session::SessionId;

const THREADS: u32 = 2;
/// Each a little under the promised 1 s and 3 s, which include committing the move.
const MOVE_TIME: Duration = Duration::from_millis(900);
const EXPERT_TIME: Duration = Duration::from_millis(2800);
const LEAST_TIME: Duration = Duration::from_millis(5);
const MOST_ADVICE_WAITING: u32 = 32;

pub struct Thinker {
    threads: Semaphore,
    /// Advice takes at most one thread, so that a review never holds up a move.
    adviser: Semaphore,
    moves_waiting: AtomicU32,
    advice_waiting: AtomicU32,
    repeatable: bool,
}

pub struct Turn {
    pub step: u32,
    pub level: Level,
    pub game: Position,
    pub chance: Chance,
}

/// A hint or a review.
pub struct Advice {
    /// Counted from when it is asked for.
    pub time: Duration,
    /// The game whose board has yet to say that a hint was used.
    pub hinted: Option<SessionId>,
    pub think: Box<dyn FnOnce(&Budget) -> Screen + Send>,
}

impl Thinker {
    pub fn new(repeatable: bool) -> Thinker {
        let (moves_waiting, advice_waiting) = Default::default();
        Thinker {
            threads: Semaphore::new(THREADS as usize),
            adviser: Semaphore::new(1),
            moves_waiting,
            advice_waiting,
            repeatable,
        }
    }

    pub async fn choose(&self, Turn { level, game, mut chance, .. }: Turn) -> Result<String, Failed> {
        let asked = Instant::now();
        let (_thread, behind) = queue(&self.threads, &self.moves_waiting).await;
        let full = if level == Level::Expert { EXPERT_TIME } else { MOVE_TIME };
        let time = full.saturating_sub(asked.elapsed()) / (1 + behind.div_ceil(THREADS));
        let decision = self.run(full, time, move |budget| game.choose(level, budget, &mut chance)).await?;
        decision.map(|decision| decision.mv).ok_or(Failed::Fault)
    }

    pub async fn advise(&self, advice: Advice) -> Result<Screen, Failed> {
        if self.advice_waiting.load(Ordering::Relaxed) >= MOST_ADVICE_WAITING {
            return Err(Failed::Busy);
        }
        let asked = Instant::now();
        let (_adviser, behind) = queue(&self.adviser, &self.advice_waiting).await;
        let _thread = self.threads.acquire().await;
        self.run(advice.time, advice.time.saturating_sub(asked.elapsed()) / (1 + behind), advice.think).await
    }

    /// `time` is what the load leaves of `full`.
    async fn run<T: Send + 'static>(
        &self,
        full: Duration,
        time: Duration,
        think: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Failed> {
        let repeatable = self.repeatable;
        let thought = tokio::task::spawn_blocking(move || {
            let started = Instant::now();
            let timed = || Budget::timed(time.max(LEAST_TIME), move || started.elapsed());
            think(&if repeatable { Budget::counted(full / 4) } else { timed() })
        });
        thought.await.map_err(|panic| {
            tracing::error!(%panic, "the computer failed to think");
            Failed::Fault
        })
    }
}

/// Waits for a permit, and says how many others are still waiting.
async fn queue<'a>(permits: &'a Semaphore, waiting: &AtomicU32) -> (impl Sized + use<'a>, u32) {
    waiting.fetch_add(1, Ordering::Relaxed);
    let permit = permits.acquire().await;
    (permit, waiting.fetch_sub(1, Ordering::Relaxed) - 1)
}
