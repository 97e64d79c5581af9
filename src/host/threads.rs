//! The few threads for slow work, shared fairly between people.
//!
//! Nobody holds all of a pool's threads. Somebody who still finds none free cuts one search short, once that has had
//! its shortest turn.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

use super::error::{Error, Result, refuse};
use crate::chat::UserId;
use crate::say;
use crate::search::Budget;

const LEAST_TIME: Duration = Duration::from_millis(5);
/// What a node counts for where work is counted instead of timed.
const MICROS_A_NODE: u64 = 4;
/// Requests that one person, and everybody together, may have running or waiting in a pool.
const MOST_EACH: u32 = 3;
const MOST_IN_ALL: u32 = 64;

/// Slow work that stops when its budget is spent.
pub type SlowWork<T> = Box<dyn FnOnce(&Budget) -> T + Send>;

/// A pool for each kind of work, so that a review never holds up a move.
pub struct Threads {
    pub moves: Pool,
    pub advice: Pool,
    pub reads: Pool,
}

pub struct Pool {
    everybody: Arc<Limit>,
    people: Mutex<HashMap<UserId, Weak<Limit>>>,
    threads_each: u32,
    shortest_turn: Duration,
    /// Budgets count work instead of time, so that the same seed gives the same moves.
    is_repeatable: bool,
}

/// One piece of work's place in a pool.
pub struct Reservation {
    own: Arc<Limit>,
    everybody: Arc<Limit>,
    shortest_turn: Duration,
    is_repeatable: bool,
}

struct Limit {
    threads: u32,
    permits: Semaphore,
    /// Running or waiting.
    reserved: AtomicU32,
    waiting: AtomicU32,
    /// How many of those waiting have no search stopping for them yet.
    stops_wanted: AtomicU32,
}

impl Threads {
    pub fn new(is_repeatable: bool) -> Threads {
        let pool = |threads: u32, threads_each: u32, shortest_turn: Duration| Pool {
            everybody: Arc::new(Limit::new(threads)),
            people: Mutex::default(),
            threads_each,
            shortest_turn,
            is_repeatable,
        };
        Threads {
            moves: pool(3, 2, Duration::from_millis(150)),
            // Long advice comes in parts of a second, each of which takes its turn.
            advice: pool(3, 1, Duration::MAX),
            reads: pool(2, 1, Duration::MAX),
        }
    }
}

impl Pool {
    /// For work that must be done however much is waiting.
    pub fn reserve(&self, user: UserId) -> Reservation {
        let mut people = self.people.lock().unwrap_or_else(PoisonError::into_inner);
        people.retain(|_, limit| limit.strong_count() > 0);
        let own = people.get(&user).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Limit::new(self.threads_each)));
        people.insert(user, Arc::downgrade(&own));
        own.reserved.fetch_add(1, Relaxed);
        self.everybody.reserved.fetch_add(1, Relaxed);
        let Pool { shortest_turn, is_repeatable, .. } = *self;
        Reservation { own, everybody: Arc::clone(&self.everybody), shortest_turn, is_repeatable }
    }

    /// For a request, which can be refused.
    pub fn try_reserve(&self, user: UserId) -> Result<Reservation> {
        let reservation = self.reserve(user);
        if reservation.own.reserved.load(Relaxed) > MOST_EACH {
            return refuse(say!("common-too-many-requests", most = MOST_EACH));
        }
        if self.everybody.reserved.load(Relaxed) > MOST_IN_ALL {
            return Err(Error::Busy);
        }
        Ok(reservation)
    }
}

impl Reservation {
    /// `time` includes the wait for a thread, and is shared with whatever is waiting behind this.
    pub async fn think<T: Send + 'static>(&self, time: Duration, think: SlowWork<T>) -> Result<T> {
        let (asked, limits) = (Instant::now(), [Arc::clone(&self.own), Arc::clone(&self.everybody)]);
        let Reservation { shortest_turn, is_repeatable, .. } = *self;
        self.run(move || {
            if is_repeatable {
                return think(&Budget::counted_at(time, MICROS_A_NODE));
            }
            let rounds = limits.iter().map(|limit| limit.waiting.load(Relaxed).div_ceil(limit.threads)).max();
            let available = (time.saturating_sub(asked.elapsed()) / (1 + rounds.unwrap_or(0))).max(LEAST_TIME);
            let (started, is_cut_short) = (Instant::now(), Cell::new(false));
            think(&Budget::timed(available, move || {
                let elapsed = started.elapsed();
                if !is_cut_short.get() && elapsed >= shortest_turn {
                    is_cut_short.set(limits.iter().any(|limit| limit.take_stop()));
                }
                if is_cut_short.get() { elapsed.max(available) } else { elapsed }
            }))
        })
        .await
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _permits = (self.own.acquire().await, self.everybody.acquire().await);
        tokio::task::spawn_blocking(work).await.map_err(|panic| {
            tracing::error!(%panic, "slow work failed");
            Error::Internal("slow work panicked")
        })
    }
}

/// It gets a thread of its own, because a thread that has given up its priority cannot have it back.
pub async fn in_background<T: Send + 'static>(work: Box<dyn FnOnce() -> T + Send>) -> Result<T> {
    let (done, result) = oneshot::channel();
    let run = move || {
        // Elsewhere, the call would lower the whole process.
        #[cfg(target_os = "linux")]
        rustix::process::setpriority_process(None, 19).ok();
        done.send(work()).ok();
    };
    std::thread::Builder::new().spawn(run).map_err(|_| Error::Internal("no thread could be started"))?;
    result.await.map_err(|_| Error::Internal("slow work panicked"))
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.own.reserved.fetch_sub(1, Relaxed);
        self.everybody.reserved.fetch_sub(1, Relaxed);
    }
}

impl Limit {
    fn new(threads: u32) -> Limit {
        let (reserved, waiting, stops_wanted) = Default::default();
        Limit { threads, permits: Semaphore::new(threads as usize), reserved, waiting, stops_wanted }
    }

    async fn acquire(&self) -> Option<SemaphorePermit<'_>> {
        if let Ok(permit) = self.permits.try_acquire() {
            return Some(permit);
        }
        self.waiting.fetch_add(1, Relaxed);
        self.stops_wanted.fetch_add(1, Relaxed);
        let permit = self.permits.acquire().await;
        let others = self.waiting.fetch_sub(1, Relaxed) - 1;
        self.stops_wanted.fetch_min(others, Relaxed);
        permit.ok()
    }

    /// True if the caller is to stop, and give its thread to somebody who is waiting.
    fn take_stop(&self) -> bool {
        self.stops_wanted.fetch_update(Relaxed, Relaxed, |wanted| wanted.checked_sub(1)).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::JoinHandle;

    use super::*;
    use crate::chat::HOUR;

    /// Gives a search once it has begun. It thinks for an hour, or until the sender is dropped, and says which.
    async fn endless(pool: &Pool, user: u64) -> (oneshot::Sender<()>, JoinHandle<bool>) {
        let (reservation, (began, has_begun), (go_on, mut stop)) =
            (pool.reserve(UserId(user)), oneshot::channel(), oneshot::channel::<()>());
        let think = move |budget: &Budget| {
            began.send(()).unwrap();
            while !budget.is_spent() && stop.try_recv() == Err(oneshot::error::TryRecvError::Empty) {
                std::thread::sleep(Duration::from_millis(1));
            }
            budget.is_spent()
        };
        let search = tokio::spawn(async move { reservation.think(HOUR, Box::new(think)).await.unwrap() });
        has_begun.await.unwrap();
        (go_on, search)
    }

    /// How many of these people's searches are cut short so that `newcomer` can think.
    async fn cut_short(pool: &Pool, thinking: &[u64], newcomer: u64) -> usize {
        let mut searches = Vec::new();
        for &user in thinking {
            searches.push(endless(pool, user).await);
        }
        pool.reserve(UserId(newcomer)).think(HOUR, Box::new(|_| ())).await.unwrap();
        let mut count = 0;
        for (go_on, search) in searches {
            drop(go_on);
            count += usize::from(search.await.unwrap());
        }
        count
    }

    #[tokio::test]
    async fn nobody_waits_for_a_long_search_to_end() {
        let Threads { moves, advice, .. } = Threads::new(false);
        assert_eq!(cut_short(&moves, &[1, 1], 2).await, 0, "one person cannot take every thread");
        assert_eq!(cut_short(&moves, &[1, 2, 3], 4).await, 1);
        assert_eq!(cut_short(&moves, &[1, 1], 1).await, 1);
        assert_eq!(cut_short(&advice, &[1, 2], 3).await, 0);
    }

    #[tokio::test]
    async fn one_persons_requests_leave_room_for_other_peoples() {
        let pool = Threads::new(false).advice;
        let _running = endless(&pool, 0).await;
        let mut held: Vec<_> = (1..MOST_EACH).map(|_| pool.try_reserve(UserId(0)).unwrap()).collect();
        assert!(matches!(pool.try_reserve(UserId(0)), Err(Error::Refused(_))));
        held.extend((MOST_EACH..MOST_IN_ALL).map(|user| pool.try_reserve(UserId(user.into())).unwrap()));
        assert!(matches!(pool.try_reserve(UserId(1)), Err(Error::Busy)));
        held.swap_remove(0);
        assert!(pool.try_reserve(UserId(0)).is_ok());
    }
}
