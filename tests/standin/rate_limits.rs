//! Rate limits and their headers. The 50 a second is documented; 5 in 5 seconds for a channel is a community figure.

use std::collections::HashMap;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct RateLimits {
    pub are_on: bool,
    /// How many requests have had a 429.
    pub refused: usize,
    /// When each ends, and how many requests it has had.
    windows: HashMap<String, (Instant, i32)>,
}

#[derive(Default)]
pub struct Verdict {
    pub headers: Vec<(&'static str, String)>,
    /// In seconds, if it is refused.
    pub retry_after: Option<f64>,
}

impl RateLimits {
    pub fn judge(&mut self, route: &str) -> Verdict {
        let [method, kind, owner, ..] = route.split('/').collect::<Vec<_>>()[..] else { return Verdict::default() };
        if !self.are_on || matches!(kind, "webhooks" | "interactions") {
            return Verdict::default();
        }
        let (mut left, mut wait) = self.count("global".to_owned(), 50, 1);
        let mut headers = Vec::new();
        if left < 0 {
            headers.push(("x-ratelimit-global", "true".to_owned()));
        } else if kind == "channels" {
            (left, wait) = self.count(format!("{method}{owner}"), 5, 5);
            headers.push(("x-ratelimit-bucket", method.trim().to_owned()));
            headers.push(("x-ratelimit-remaining", left.max(0).to_string()));
            headers.push(("x-ratelimit-reset-after", wait.to_string()));
        }
        self.refused += usize::from(left < 0);
        Verdict { headers, retry_after: (left < 0).then_some(wait) }
    }

    fn count(&mut self, key: String, most: i32, seconds: u64) -> (i32, f64) {
        let now = Instant::now();
        let (ends, used) = self.windows.entry(key).or_insert((now, 0));
        if *ends <= now {
            (*ends, *used) = (now + Duration::from_secs(seconds), 0);
        }
        *used += 1;
        (most - *used, (*ends - now).as_secs_f64())
    }
}
