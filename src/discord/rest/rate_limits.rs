//! Discord's rate limits, as its headers report them.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::Method;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;
use tokio::time::Instant;

use crate::chat::DAY;

/// Calls made with the bot's token stay under Discord's 50 a second.
const CALLS_A_SECOND: f64 = 45.0;
/// For a 429 that does not say.
const USUAL_WAIT: Duration = Duration::from_secs(1);

/// A route for one channel or one token, which has a limit of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bucket {
    route: String,
    owner: String,
}

pub struct RateLimits(Mutex<Known>);

struct Known {
    /// Discord's name for each route's limit. Routes with the same name share it.
    names: HashMap<String, String>,
    /// When each bucket that has run out fills again.
    empty_until: HashMap<Bucket, Instant>,
    /// When the next call with the bot's token may go.
    next_slot: Instant,
    pace: Duration,
}

impl Bucket {
    pub fn of(method: &Method, path: &str) -> Bucket {
        let segments: Vec<&str> = path.split('?').next().unwrap_or_default().split('/').skip(1).collect();
        let (kind, owner, rest) = match &segments[..] {
            [kind @ ("webhooks" | "interactions"), _, owner, rest @ ..] | [kind, owner, rest @ ..] => {
                (*kind, *owner, rest)
            }
            _ => (path, "", &[][..]),
        };
        let words = rest.iter().filter(|segment| segment.parse::<u64>().is_err());
        Bucket {
            route: words.fold(format!("{method} {kind}"), |route, word| route + "/" + word),
            owner: owner.to_owned(),
        }
    }
}

impl RateLimits {
    pub fn new() -> RateLimits {
        let (names, empty_until) = Default::default();
        RateLimits(Mutex::new(Known { names, empty_until, next_slot: Instant::now(), pace: pace(1, 1) }))
    }

    pub fn set_share(&self, own: u32, of: u32) {
        self.known().pace = pace(own, of);
    }

    /// None if it has room now.
    pub fn empty_until(&self, bucket: &Bucket) -> Option<Instant> {
        let known = self.known();
        known.empty_until.get(&known.named(bucket.clone())).copied().filter(|&until| until > Instant::now())
    }

    /// When a call with the bot's token may go.
    pub fn reserve_slot(&self) -> Instant {
        let mut known = self.known();
        let slot = known.next_slot.max(Instant::now());
        known.next_slot = slot + known.pace;
        slot
    }

    /// Takes in an answer's headers, and the body of a 429. Gives the time that a 429 says to wait.
    pub fn learn(
        &self,
        bucket: impl FnOnce() -> Bucket,
        headers: &HeaderMap,
        refusal: Option<&Value>,
    ) -> Option<Duration> {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let seconds = |name: &str| header(name).and_then(|value| value.parse().ok());
        // The body's figure has the fraction that the header rounds up.
        let told = refusal.map(|body| body["retry_after"].as_f64().or(seconds(RETRY_AFTER.as_str())));
        let told = told.map(|seconds| seconds.and_then(duration).unwrap_or(USUAL_WAIT));
        let refill = seconds("x-ratelimit-reset-after").filter(|_| seconds("x-ratelimit-remaining") == Some(0.0));
        let (wait, name) = (told.max(refill.and_then(duration)), header("x-ratelimit-bucket"));
        if wait.is_none() && name.is_none() {
            return None;
        }
        let (mut known, bucket, now) = (self.known(), bucket(), Instant::now());
        if let Some(name) = name {
            known.names.insert(bucket.route.clone(), name.to_owned());
        }
        match wait {
            Some(wait)
                if refusal.is_some_and(|body| body["global"] == true) || header("x-ratelimit-global").is_some() =>
            {
                known.next_slot = known.next_slot.max(now + wait);
            }
            Some(wait) => {
                if known.empty_until.len() == known.empty_until.capacity() {
                    known.empty_until.retain(|_, until| *until > now);
                }
                let bucket = known.named(bucket);
                known.empty_until.insert(bucket, now + wait);
            }
            None => {}
        }
        told
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Known {
    fn named(&self, bucket: Bucket) -> Bucket {
        Bucket { route: self.names.get(&bucket.route).cloned().unwrap_or(bucket.route), ..bucket }
    }
}

/// A process has the part of the global limit that it has of the shards. Rounding down keeps every second within it.
fn pace(own: u32, of: u32) -> Duration {
    let calls = CALLS_A_SECOND * f64::from(own.max(1)) / f64::from(of.max(1));
    Duration::from_secs(1).div_f64(if calls < 1.0 { calls } else { calls.floor() })
}

fn duration(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(DAY.as_secs_f64())).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn headers(name: &'static str, remaining: &'static str) -> HeaderMap {
        let pairs =
            [("x-ratelimit-bucket", name), ("x-ratelimit-remaining", remaining), ("x-ratelimit-reset-after", "60.5")];
        pairs.into_iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn shares_of_the_global_limit_add_up_to_no_more_than_it() {
        assert_eq!([(1, 1), (1, 2), (2, 6), (1, 90)].map(|(own, of)| pace(own, of).as_millis()), [22, 45, 66, 2000]);
    }

    #[test]
    fn an_empty_bucket_stops_its_own_channel_on_the_routes_that_share_it() {
        let limits = RateLimits::new();
        let is_empty = |method: Method, path: &str| limits.empty_until(&Bucket::of(&method, path)).is_some();
        limits.learn(|| Bucket::of(&Method::DELETE, "/channels/2/messages/7"), &headers("edits", "4"), None);
        assert!(!is_empty(Method::DELETE, "/channels/2/messages/7"));
        limits.learn(|| Bucket::of(&Method::PATCH, "/channels/1/messages/8"), &headers("edits", "0"), None);
        assert!(
            is_empty(Method::PATCH, "/channels/1/messages/9") && is_empty(Method::DELETE, "/channels/1/messages/9")
        );
        assert!(!is_empty(Method::PATCH, "/channels/2/messages/8") && !is_empty(Method::POST, "/channels/1/messages"));

        let token = || Bucket::of(&Method::POST, "/webhooks/5/one");
        let told = limits.learn(token, &HeaderMap::new(), Some(&json!({ "retry_after": 30.25 })));
        assert_eq!(told, Some(Duration::from_millis(30_250)));
        assert!(is_empty(Method::POST, "/webhooks/5/one") && !is_empty(Method::POST, "/webhooks/5/another"));
        limits.learn(token, &HeaderMap::new(), Some(&json!({ "retry_after": 90, "global": true })));
        assert!(limits.reserve_slot() > Instant::now() + Duration::from_secs(60));
    }
}
