//! Taking turns to send: the most urgent first, within the rate limits, and gently while Discord is failing.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, sleep_until};

use crate::chat::Urgency;
use crate::discord::rest::{Bucket, Call, Rest};

const MOST_BY_TOKEN: usize = 32;
/// Enough to use the global limit on a slow link. With more, a drawing would grow old waiting for that limit.
const MOST_BY_CHANNEL: usize = 16;
const RETRY_PACE: Duration = Duration::from_millis(100);

pub struct Turns {
    by_token: Queue,
    by_channel: Queue,
    /// One call at a time goes to a bucket, so that each knows from the last whether there is room.
    buckets: std::sync::Mutex<HashMap<Bucket, Weak<Queue>>>,
    retries: Mutex<()>,
    is_discord_failing: AtomicBool,
}

/// A call that could not go when it was drawn.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    bucket: Bucket,
    is_by_token: bool,
}

/// The right to make one call.
pub struct Turn {
    _slot: Option<OwnedSemaphorePermit>,
    held: Option<(Wanted, Arc<Queue>, Option<OwnedSemaphorePermit>)>,
}

/// A semaphore that serves the more urgent first. The less urgent wait their turn to join the more urgent's queue, one
/// at a time, so they still get a turn in each round.
struct Queue {
    permits: Arc<Semaphore>,
    entrances: [Mutex<()>; Urgency::ALL.len() - 1],
}

impl Turns {
    pub fn new() -> Turns {
        let (buckets, retries, is_discord_failing) = Default::default();
        let (by_token, by_channel) = (Queue::new(MOST_BY_TOKEN), Queue::new(MOST_BY_CHANNEL));
        Turns { by_token, by_channel, buckets, retries, is_discord_failing }
    }

    /// Without `wanted`, the turn is good only for a call by token.
    pub async fn wait(&self, rest: &Rest, wanted: Option<Wanted>, urgency: Urgency) -> Turn {
        let Some(wanted) = wanted else { return Turn { _slot: self.by_token.acquire(urgency).await, held: None } };
        let queue = self.queue_for(&wanted.bucket);
        let permit = queue.acquire(urgency).await;
        while let Some(until) = rest.empty_until(&wanted.bucket) {
            sleep_until(until).await;
        }
        let slots = if wanted.is_by_token { &self.by_token } else { &self.by_channel };
        Turn { _slot: slots.acquire(urgency).await, held: Some((wanted, queue, permit)) }
    }

    /// However large the backlog, a Discord that is down gets only a few retries a second.
    pub async fn wait_to_retry(&self) {
        let _only_one = self.retries.lock().await;
        if self.is_discord_failing.load(Ordering::Relaxed) {
            sleep(RETRY_PACE).await;
        }
    }

    pub fn set_discord_failing(&self, is_failing: bool) {
        self.is_discord_failing.store(is_failing, Ordering::Relaxed);
    }

    fn queue_for(&self, bucket: &Bucket) -> Arc<Queue> {
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, queue| queue.strong_count() > 0);
        }
        let queue = buckets.get(bucket).and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(Queue::new(1)));
        buckets.insert(bucket.clone(), Arc::downgrade(&queue));
        queue
    }
}

impl Turn {
    /// What to wait for, if this turn is not good for the call.
    pub fn check(&self, rest: &Rest, call: &Call) -> Result<(), Wanted> {
        let wanted = Wanted { bucket: call.bucket(), is_by_token: call.is_by_token() };
        let is_held = self.held.as_ref().is_some_and(|(held, ..)| *held == wanted);
        let is_free = wanted.is_by_token && rest.empty_until(&wanted.bucket).is_none();
        if is_held || is_free { Ok(()) } else { Err(wanted) }
    }
}

impl Queue {
    fn new(permits: usize) -> Queue {
        Queue { permits: Arc::new(Semaphore::new(permits)), entrances: Default::default() }
    }

    async fn acquire(&self, urgency: Urgency) -> Option<OwnedSemaphorePermit> {
        let mut entered = Vec::new();
        for entrance in self.entrances[..urgency as usize].iter().rev() {
            entered.push(entrance.lock().await);
        }
        Arc::clone(&self.permits).acquire_owned().await.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn the_urgent_overtake_a_backlog_of_the_less_urgent() {
        use Urgency::{News, Tidying, Turn};
        let (queue, served) = (Queue::new(1), std::sync::Mutex::new(Vec::new()));
        let busy = queue.acquire(Turn).await;
        let waiting = [Tidying, Tidying, Tidying, News, News, Turn, Turn].map(async |urgency| {
            let _permit = queue.acquire(urgency).await;
            served.lock().unwrap().push(urgency);
        });
        tokio::join!(biased; join_all(waiting), async { drop(busy) });
        assert_eq!(*served.lock().unwrap(), [Tidying, Turn, Turn, News, News, Tidying, Tidying]);
    }
}
