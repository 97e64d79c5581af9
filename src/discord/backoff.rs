//! How long to wait before trying again.

use std::time::Duration;

/// Nothing before the first failure. It then doubles with each, less up to a quarter so that retries spread out.
pub fn backoff(failures: u32, first: Duration, longest: Duration) -> Duration {
    let Some(doublings) = failures.checked_sub(1) else { return Duration::ZERO };
    first.saturating_mul(2_u32.saturating_pow(doublings)).min(longest).mul_f64(rand::random_range(0.75..=1.0))
}
