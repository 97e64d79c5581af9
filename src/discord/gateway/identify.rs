//! Discord's limits on starting gateway sessions. It resets the token of a bot that breaks the daily one.

use std::rc::Rc;
use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use tokio::sync::{Mutex, MutexGuard};
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::chat::{DAY, Shard};
use crate::discord::rest::{self, Call, Rest};
use crate::store::Store;

/// Discord asks for five seconds. The rest allows for the time from connecting to identifying.
const GAP: Duration = Duration::from_millis(5500);
const REFRESH_TIMEOUT: Duration = Duration::from_secs(2);
const TURN_RETRY: Duration = Duration::from_millis(250);

/// What Discord says about connecting.
pub struct Offer {
    url: String,
    pub shards: u32,
    /// How many shards may identify at once.
    concurrency: u32,
    /// How long to wait so that today's sessions last until they are renewed.
    wait: Duration,
}

pub struct IdentifyQueue {
    first_url: String,
    /// When each group of shards may next identify.
    groups: Vec<Mutex<Instant>>,
    /// Where turns are taken with any other processes.
    shared: Option<Rc<Mutex<Store>>>,
}

/// The right to identify. Dropping it unused lets the next shard go at once.
pub struct Turn<'a> {
    pub url: String,
    next: MutexGuard<'a, Instant>,
    shared: Option<(Rc<Mutex<Store>>, String)>,
}

impl Offer {
    pub async fn fetch(rest: &Rest) -> Result<Offer, rest::Error> {
        let answer = rest.attempt(&Call::new(Method::GET, "/gateway/bot".to_owned())).await?;
        let limit = &answer["session_start_limit"];
        let count = |value: &Value| value.as_u64().and_then(|count| u32::try_from(count).ok()).unwrap_or(1).max(1);
        Ok(Offer {
            url: answer["url"].as_str().ok_or(rest::Error::Strange)?.to_owned(),
            shards: count(&answer["shards"]),
            concurrency: count(&limit["max_concurrency"]),
            wait: rationed_wait(limit).unwrap_or_default(),
        })
    }
}

impl IdentifyQueue {
    pub fn new(offer: Offer, shared: Option<Store>) -> IdentifyQueue {
        let groups = (0..offer.concurrency.min(offer.shards)).map(|_| Mutex::new(Instant::now())).collect();
        IdentifyQueue { first_url: offer.url, groups, shared: shared.map(|store| Rc::new(Mutex::new(store))) }
    }

    pub async fn wait_for_turn(&self, rest: &Rest, shard: Shard) -> Turn<'_> {
        let group = shard.index as usize % self.groups.len();
        let next = self.groups[group].lock().await;
        sleep_until(*next).await;
        let url = self.wait_for_session(rest).await;
        let shared = self.shared.clone().map(|store| (store, format!("identify {group}")));
        if let Some((store, name)) = &shared {
            while !store.lock().await.take_turn(name, GAP).await.unwrap_or(false) {
                sleep(TURN_RETRY).await;
            }
        }
        Turn { url, next, shared }
    }

    /// Gives the gateway's address.
    async fn wait_for_session(&self, rest: &Rest) -> String {
        // The gateway may work while REST does not.
        let Ok(Ok(Offer { url, wait, .. })) = timeout(REFRESH_TIMEOUT, Offer::fetch(rest)).await else {
            return self.first_url.clone();
        };
        if !wait.is_zero() {
            tracing::warn!(
                ?wait,
                "few of today's gateway sessions are left, so the next must wait. Look for a crash loop"
            );
            sleep(wait).await;
        }
        url
    }
}

impl Turn<'_> {
    /// The gap counts from now, however long connecting took.
    pub fn mark_used(mut self) {
        *self.next = Instant::now() + GAP;
        if let Some((store, name)) = self.shared {
            spawn_local(async move { store.lock().await.end_turn(&name, GAP).await });
        }
    }
}

/// The last quarter of a day's sessions is spread over what remains of the day.
fn rationed_wait(limit: &Value) -> Option<Duration> {
    let (left, total) = (limit["remaining"].as_u64()?, limit["total"].as_u64()?);
    let until_renewed = Duration::from_millis(limit["reset_after"].as_u64()?).min(DAY);
    (left < total / 4).then(|| until_renewed.div_f64(left.max(1) as f64))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_last_sessions_of_a_day_are_made_to_last() {
        let wait = |left: u64| rationed_wait(&json!({ "remaining": left, "total": 1000, "reset_after": 3_600_000 }));
        assert_eq!(
            [250, 200, 1, 0].map(|left| wait(left).map(|wait| wait.as_secs())),
            [None, Some(18), Some(3600), Some(3600)]
        );
    }
}
